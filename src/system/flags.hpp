// The command line of both programs: declaring flags, reading their values, and exit statuses.
#pragma once

#include "import/reader.hpp"
#include "match/lineup.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace connectx {

inline constexpr int STATUS_OK = 0;
inline constexpr int STATUS_FAILED = 1;
inline constexpr int STATUS_BAD_FLAGS = 2;

/// A flag with a bad value. Ends the program with STATUS_BAD_FLAGS.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A flag ("--rows") or a positional argument ("FILE"). A flag without `valueName` is a switch.
struct Flag {
    std::string name;
    std::string valueName;
    std::string help;
    bool repeats = false;
};

[[nodiscard]] Flag levelFlag(const std::string& name);
[[nodiscard]] Flag seedFlag();

/// --first, which readOptions() passes on.
[[nodiscard]] Flag firstFlag();

/// --p1 or --p2, which bots/seats.hpp reads.
[[nodiscard]] Flag whoFlag(Seat seat);

/// The flags that were given. Every reader throws UsageError, naming the allowed values.
class Flags {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    explicit Flags(Values given) : values(std::move(given)) {}

    [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] std::optional<int> number(const std::string& name, int low, int high) const;
    [[nodiscard]] int requiredNumber(const std::string& name, int low, int high) const;

    [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
    [[nodiscard]] std::optional<double> seconds(const std::string& name) const;
    [[nodiscard]] Level level(const std::string& name) const;

    /// --seed, or without it a new seed each time.
    [[nodiscard]] std::uint64_t seed() const;

    /// --rows, --cols and --win, with the defaults for those not given.
    [[nodiscard]] Rules rules() const;

    /// The same flags, --zero-based and --first, as what is known about a game's text.
    [[nodiscard]] ReadOptions readOptions() const;

private:
    Values values;
};

/// A program, or one command of it. All take --rows, --cols, --win, --help and --version.
struct Program {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
    std::function<int(const Flags&)> run;
};

/// Reads the command line and runs `program`, or the one of `commands` that it names. An exception
/// becomes one line on standard error. Returns the exit status.
int runProgram(int argc, const char* const* argv, const Program& program,
               const std::vector<Program>& commands = {});

} // namespace connectx
