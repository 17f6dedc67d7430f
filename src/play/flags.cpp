// Reads command lines with CLI11. Values stay text until asked for, so the messages are ours.
#include "play/flags.hpp"

#include "notation/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace connectx {
namespace {

using Values = std::map<std::string, std::string>;

void declare(CLI::App& app, const Program& program, Values& values) {
    std::vector<Flag> flags = program.flags;
    flags.push_back({"--rows", "N", "Rows, 4 to 10 (default 6)"});
    flags.push_back({"--cols", "N", "Columns, 4 to 10 (default 7)"});
    flags.push_back({"--win", "N", "Discs in a row to win, 3 up to the longer side (default 4)"});
    for (const Flag& flag : flags) {
        const auto keep = [&values, name = flag.name](const std::string& value) { values[name] = value; };
        if (flag.name.starts_with("--") && flag.valueName.empty()) {
            app.add_flag_callback(
                   flag.name, [keep] { keep(""); }, flag.help)
                ->disable_flag_override();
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
    return fmt::format("{}", fmt::join(names, ", "));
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
        throw UsageError(fmt::format("{} (see --help)", error.what()));
    }

    const auto chosen = std::find_if(commands.begin(), commands.end(), [&](const Program& command) {
        return app.got_subcommand(command.name);
    });
    std::vector<std::string> extras = app.remaining(true);
    std::erase(extras, "--");
    if (chosen == commands.end() && !commands.empty()) {
        throw UsageError(
            fmt::format("{}; the commands are {}",
                        extras.empty() ? "no command given" : inQuotes(extras[0]) + " is not a command",
                        namesOf(commands)));
    }
    if (!extras.empty()) {
        throw UsageError(fmt::format("unexpected argument {} (see --help)", inQuotes(extras[0])));
    }
    return (commands.empty() ? program : *chosen).run(Flags(values));
}

} // namespace

std::optional<std::string> Flags::text(const std::string& name) const {
    return has(name) ? std::optional(values.at(name)) : std::nullopt;
}

std::optional<int> Flags::number(const std::string& name, int low, int high) const {
    try {
        return has(name) ? std::optional(parseInRange(name, values.at(name), low, high)) : std::nullopt;
    } catch (const InputError& error) {
        throw UsageError(error.what());
    }
}

int Flags::requiredNumber(const std::string& name, int low, int high) const {
    if (const std::optional<int> value = number(name, low, high)) {
        return *value;
    }
    throw UsageError(fmt::format("{} is needed: {} to {}", name, low, high));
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
    return {rows, columns, number("--win", MIN_WIN_LENGTH, longest), has("--zero-based")};
}

int runProgram(int argc, const char* const* argv, const Program& program,
               const std::vector<Program>& commands) {
    const auto fail = [&](const std::string& cause, int status) {
        std::cerr << program.name << ": " << printable(cause) << '\n';
        return status;
    };
    try {
        const int status = parseAndRun(argc, argv, program, commands);
        return std::cout.flush() ? status : fail("cannot write to standard output", STATUS_FAILED);
    } catch (const UsageError& error) {
        return fail(error.what(), STATUS_BAD_FLAGS);
    } catch (const std::bad_alloc&) {
        return fail("out of memory", STATUS_FAILED);
    } catch (const std::exception& error) {
        return fail(error.what(), STATUS_FAILED);
    }
}

} // namespace connectx
