// What the commands that use the solver share: its flags, and a line of progress.
#pragma once

#include "engine/solver.hpp"
#include "system/clock.hpp"
#include "system/flags.hpp"

namespace connectx {

/// --no-book, --book and --threads, added to `others`.
[[nodiscard]] std::vector<Flag> withBookFlags(std::vector<Flag> others);
[[nodiscard]] Flag timeFlag();
[[nodiscard]] Flag threadsFlag();

/// Every core that the process may use, unless --threads says otherwise.
[[nodiscard]] Threads threadsOf(const Flags& flags);

/// A solver with the book and the threads that the flags ask for. A bad book is reported on standard error.
[[nodiscard]] Solver solverFor(const Flags& flags);

/// A line on standard error that is rewritten in place and erased at the end. It shows only on a
/// terminal, and only once the work has taken a while.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { erase(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Calls `text`, with the seconds so far, only when the line is due to be redrawn.
    void update(const std::function<std::string(double)>& text);

    /// Makes room for other output. The next update() brings the line back.
    void erase();

    /// A budget of `seconds`, if given, that shows the solver's nodes on this line.
    [[nodiscard]] Budget watching(const Solver& solver, std::optional<double> seconds);

private:
    double start = steadySeconds();
    double nextUpdate = 0.5;
    bool shown = false;
};

[[nodiscard]] std::string progressBar(std::size_t done, std::size_t total);

/// The score, or "?" if it is not proven.
[[nodiscard]] std::string scoreText(Bounds score);

} // namespace connectx
