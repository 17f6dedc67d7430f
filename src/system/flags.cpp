// Reads command lines with CLI11. Values stay text until asked for, so the messages are ours.
#include "system/flags.hpp"

#include "base/strings.hpp"
#include "engine/book.hpp"
#include "text/distance.hpp"
#include "text/faults.hpp"
#include "text/input.hpp"
#include "text/usage.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <iostream>
#include <random>

namespace connectx {
namespace {

using Values = Flags::Values;

void declare(CLI::App& app, const Program& program, Values& values) {
    std::vector<Flag> flags = program.flags;
    flags.push_back({"--rows", "N", text::FLAG_ROWS()});
    flags.push_back({"--cols", "N", text::FLAG_COLS()});
    flags.push_back({"--win", "N", text::FLAG_WIN()});
    for (const Flag& flag : flags) {
        const auto keep = [&values, name = flag.name](const std::string& value) {
            values[name].push_back(value);
        };
        if (flag.name.starts_with("--") && flag.valueName.empty()) {
            app.add_flag_callback(
                   flag.name, [keep] { keep(""); }, flag.help)
                ->disable_flag_override();
        } else if (flag.repeats) {
            app.add_option(flag.name, flag.help)
                ->each(keep)
                ->take_all()
                ->allow_extra_args(!flag.name.starts_with("--"))
                ->type_name(flag.valueName);
        } else {
            app.add_option_function<std::string>(flag.name, keep, flag.help)->type_name(flag.valueName);
        }
    }
    app.set_version_flag("--version", "ConnectX " CONNECTX_VERSION);
    app.allow_extras();
}

std::string namesOf(const std::vector<Program>& commands) {
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const Program& command : commands) {
        names.push_back(command.name);
    }
    return text::listed(names);
}

int parseAndRun(int argc, const char* const* argv, const Program& program,
                const std::vector<Program>& commands) {
    Values values;
    CLI::App app(program.summary, program.name);
    declare(app, program, values);
    app.require_subcommand(0, 1);
    for (const Program& command : commands) {
        declare(*app.add_subcommand(command.name, command.summary), command, values);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        throw UsageError(text::SEE_HELP(error.what()));
    }

    const auto chosen = std::find_if(commands.begin(), commands.end(), [&](const Program& command) {
        return app.got_subcommand(command.name);
    });
    std::vector<std::string> extras = app.remaining(true);
    std::erase(extras, "--");
    if (chosen == commands.end() && !commands.empty()) {
        throw UsageError(extras.empty() ? text::NO_COMMAND(namesOf(commands))
                                        : text::NOT_A_COMMAND(inQuotes(extras[0]), namesOf(commands)));
    }
    if (!extras.empty()) {
        throw UsageError(text::UNEXPECTED_ARGUMENT(inQuotes(extras[0])));
    }
    return (commands.empty() ? program : *chosen).run(Flags(values));
}

} // namespace

Flag levelFlag(const std::string& name) {
    return {name, "LEVEL", text::LEVEL_WORDS()};
}

Flag seedFlag() {
    return {"--seed", "N", text::FLAG_SEED()};
}

Flag firstFlag() {
    return {"--first", "SYMBOL", text::FLAG_FIRST()};
}

Flag whoFlag(Seat seat) {
    return {fmt::format("--p{}", numberOf(seat)), "WHO",
            text::FLAG_WHO(numberOf(seat), text::PLAYER_WORDS())};
}

std::optional<std::string> Flags::text(const std::string& name) const {
    return has(name) ? std::optional(values.at(name).back()) : std::nullopt;
}

std::optional<int> Flags::number(const std::string& name, int low, int high) const {
    try {
        return has(name) ? std::optional(parseInRange(name, *text(name), low, high)) : std::nullopt;
    } catch (const InputError& error) {
        throw UsageError(text::describe(error));
    }
}

int Flags::requiredNumber(const std::string& name, int low, int high) const {
    if (const std::optional<int> value = number(name, low, high)) {
        return *value;
    }
    throw UsageError(text::NUMBER_NEEDED(name, low, high));
}

std::vector<std::string> Flags::all(const std::string& name) const {
    return has(name) ? values.at(name) : std::vector<std::string>{};
}

std::optional<double> Flags::seconds(const std::string& name) const {
    const std::optional<std::string> given = text(name);
    if (!given) {
        return std::nullopt;
    }
    char* end = nullptr;
    const double value = std::strtod(given->c_str(), &end);
    if (*end != '\0' || !(value > 0 && value <= 1e7)) {
        throw UsageError(text::NOT_SECONDS(name, inQuotes(*given)));
    }
    return value;
}

Level Flags::level(const std::string& name) const {
    const std::optional<std::string> word = text(name);
    if (const std::optional<Level> named = levelNamed(lowerCase(word.value_or("")))) {
        return *named;
    }
    throw UsageError(word ? text::NOT_A_LEVEL(name, text::LEVEL_WORDS(), inQuotes(*word))
                          : text::LEVEL_NEEDED(name, text::LEVEL_WORDS()));
}

std::uint64_t Flags::seed() const {
    const std::optional<std::string> given = text("--seed");
    if (!given) {
        return std::random_device()();
    }
    std::uint64_t value = 0;
    const char* end = given->data() + given->size();
    if (const auto [stop, error] = std::from_chars(given->data(), end, value);
        error != std::errc{} || stop != end) {
        throw UsageError(text::NOT_A_SEED(inQuotes(*given)));
    }
    return value;
}

Rules Flags::rules() const {
    const Rules defaults;
    const int rows = number("--rows", MIN_SIDE, MAX_SIDE).value_or(defaults.rows());
    const int columns = number("--cols", MIN_SIDE, MAX_SIDE).value_or(defaults.columns());
    return {rows, columns,
            number("--win", MIN_WIN_LENGTH, std::max(rows, columns)).value_or(defaults.winLength())};
}

ReadOptions Flags::readOptions() const {
    const std::optional<int> rows = number("--rows", MIN_SIDE, MAX_SIDE);
    const std::optional<int> columns = number("--cols", MIN_SIDE, MAX_SIDE);
    const int longest = std::max(rows.value_or(MAX_SIDE), columns.value_or(MAX_SIDE));
    return {rows, columns, number("--win", MIN_WIN_LENGTH, longest), has("--zero-based"), text("--first")};
}

int runProgram(int argc, const char* const* argv, const Program& program,
               const std::vector<Program>& commands) {
    std::signal(SIGXFSZ, SIG_IGN); // a write past `ulimit -f` then fails, as on a full disk
    const auto fail = [&](const std::string& cause, int status) {
        std::cerr << program.name << ": " << printable(cause) << '\n';
        return status;
    };
    try {
        const int status = parseAndRun(argc, argv, program, commands);
        return std::cout.flush() ? status : fail(text::OUTPUT_CLOSED(), STATUS_FAILED);
    } catch (const UsageError& error) {
        return fail(error.what(), STATUS_BAD_FLAGS);
    } catch (const InputError& error) {
        return fail(text::describe(error), STATUS_FAILED);
    } catch (const BookError& error) {
        return fail(text::describe(error), STATUS_FAILED);
    } catch (const net::NetError& error) {
        return fail(text::describe(error.fault), STATUS_FAILED);
    } catch (const std::bad_alloc&) {
        return fail(text::OUT_OF_MEMORY(), STATUS_FAILED);
    } catch (const std::exception& error) {
        return fail(error.what(), STATUS_FAILED);
    }
}

} // namespace connectx
