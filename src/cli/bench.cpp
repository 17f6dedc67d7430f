// connectx-cli bench: times the solver on files of positions, beside any other solvers.
#include "cli/commands.hpp"
#include "cli/line_protocol.hpp"
#include "cli/other_solver.hpp"
#include "cli/solving.hpp"
#include "cli/terminal.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"

#include <fmt/core.h>

#include <iostream>

namespace connectx {
namespace {

double secondsSince(SteadyClock::time_point start) {
    return std::chrono::duration<double>(SteadyClock::now() - start).count();
}

std::vector<PositionLine> readPositions(const std::string& name, const Rules& rules, int limit) {
    std::ifstream file = openFile(name);
    LineReader lines(file);
    std::vector<PositionLine> positions;
    try {
        for (std::optional<std::string> line; std::ssize(positions) < limit && (line = lines.next());) {
            if (const std::optional<PositionLine> position = readPositionLine(*line, rules)) {
                positions.push_back(*position);
            }
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}, line {}: {}", name, lines.lineNumber(), error.what()));
    }
    if (positions.empty()) {
        throw InputError(name + " holds no positions");
    }
    return positions;
}

/// Returns whether every score was right: as the file has it, or else as our solver found it.
bool benchFile(const Flags& flags, const std::string& name) {
    std::vector<PositionLine> positions =
        readPositions(name, flags.rules(), flags.number("--limit", 1, 1'000'000).value_or(1'000'000));
    const auto count = static_cast<double>(positions.size());
    std::cout << fmt::format("{}: {}\n", printable(name), counted(std::ssize(positions), "position"))
              << std::flush;

    int wrong = 0;
    std::string input;
    const auto start = SteadyClock::now();
    Solver solver = solverFor(flags);
    {
        ProgressLine progress;
        for (std::size_t index = 0; index < positions.size(); ++index) {
            progress.update([&](double) { return progressBar(index, positions.size()); });
            const int score = solver.solve(positions[index].game).lower;
            positions[index].score = positions[index].score.value_or(score);
            wrong += positions[index].score == score ? 0 : 1;
            input += moveString(positions[index].game.moves()) + '\n';
        }
    }
    const double ours = secondsSince(start);
    const auto nodes = static_cast<double>(solver.nodes());
    std::cout << fmt::format("  {:10.4f} ms a position, {} wrong: ConnectX ({}), {:.0f} nodes a position, "
                             "{:.1f} million a second",
                             ours * 1000 / count, wrong, availableKernels().front().name, nodes / count,
                             nodes / ours / 1e6)
              << std::endl;

    for (const std::string& command : flags.all("--against")) {
        const auto otherStart = SteadyClock::now();
        const std::vector<std::optional<int>> scores = askOtherSolver(command, input);
        const double theirs = secondsSince(otherStart);
        int theirWrong = 0;
        for (std::size_t index = 0; index < positions.size(); ++index) {
            theirWrong += index < scores.size() && scores[index] == positions[index].score ? 0 : 1;
        }
        std::cout << fmt::format(
                         "  {:10.4f} ms a position, {} wrong: {}, whole process, {:.2f} times as long",
                         theirs * 1000 / count, theirWrong, printable(command), theirs / ours)
                  << std::endl;
        wrong += theirWrong;
    }
    return wrong == 0;
}

int bench(const Flags& flags) {
    if (!flags.has("FILE")) {
        throw UsageError("name at least one FILE of positions");
    }
    bool allRight = true;
    for (const std::string& name : flags.all("FILE")) {
        allRight = benchFile(flags, name) && allRight;
    }
    if (!allRight) {
        throw std::runtime_error("some scores were wrong or missing");
    }
    return STATUS_OK;
}

} // namespace

Program benchCommand() {
    return {
        "bench", "Time the solver on files of positions, and check their scores",
        withBookFlags({{"FILE", "", "Positions, one a line, with or without scores", true},
                       {"--limit", "N", "Use the first N positions of each file"},
                       {"--against", "COMMAND", "Also time a solver that speaks the line protocol", true}}),
        bench};
}

} // namespace connectx
