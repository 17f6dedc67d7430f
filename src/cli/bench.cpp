// connectx-cli bench: times the solver on files of positions, beside any other solvers.
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/line_protocol.hpp"
#include "cli/other_solver.hpp"
#include "cli/solving.hpp"
#include "cli/terminal.hpp"
#include "notation/record.hpp"
#include "system/clock.hpp"
#include "system/files.hpp"
#include "text/input.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

namespace connectx {
namespace {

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
        throw std::runtime_error(text::BAD_LINE_OF_FILE(name, lines.lineNumber(), text::describe(error)));
    }
    if (positions.empty()) {
        throw std::runtime_error(text::NO_POSITIONS(name));
    }
    return positions;
}

/// Returns whether every score was right: as the file has it, or else as our solver found it.
bool benchFile(const Flags& flags, const std::string& name) {
    std::vector<PositionLine> positions =
        readPositions(name, flags.rules(), flags.number("--limit", 1, 1'000'000).value_or(1'000'000));
    const auto count = static_cast<double>(positions.size());
    std::cout << text::positionsIn(printable(name), std::ssize(positions)) << std::endl;

    int wrong = 0;
    std::string input;
    const double start = steadySeconds();
    Solver solver = solverFor(flags);
    {
        ProgressLine progress;
        for (std::size_t index = 0; index < positions.size(); ++index) {
            progress.update([&](double seconds) {
                return text::POSITIONS_DONE(progressBar(index, positions.size()), index, positions.size(),
                                            static_cast<int>(seconds));
            });
            const int score = solver.solve(positions[index].game).lower;
            positions[index].score = positions[index].score.value_or(score);
            wrong += positions[index].score == score ? 0 : 1;
            input += moveString(positions[index].game.moves()) + '\n';
        }
    }
    const double ours = steadySeconds() - start;
    const auto nodes = static_cast<double>(solver.nodes());
    const auto timeOfEach = [&](double seconds) { return fmt::format("{:12.4f}", seconds * 1000 / count); };
    std::cout << text::OUR_TIME(timeOfEach(ours), wrong, availableKernels().front().name,
                                std::llround(nodes / count), fmt::format("{:.1f}", nodes / ours / 1e6))
              << std::endl;

    for (const std::string& command : flags.all("--against")) {
        const double otherStart = steadySeconds();
        const std::vector<std::optional<int>> scores = askOtherSolver(command, input);
        const double theirs = steadySeconds() - otherStart;
        int theirWrong = 0;
        for (std::size_t index = 0; index < positions.size(); ++index) {
            theirWrong += index < scores.size() && scores[index] == positions[index].score ? 0 : 1;
        }
        std::cout << text::THEIR_TIME(timeOfEach(theirs), theirWrong, printable(command),
                                      fmt::format("{:.2f}", theirs / ours))
                  << std::endl;
        wrong += theirWrong;
    }
    return wrong == 0;
}

int bench(const Flags& flags) {
    if (!flags.has("FILE")) {
        throw UsageError(text::BENCH_FILE_NEEDED());
    }
    bool allRight = true;
    for (const std::string& name : flags.all("FILE")) {
        allRight = benchFile(flags, name) && allRight;
    }
    if (!allRight) {
        throw std::runtime_error(text::WRONG_SCORES());
    }
    return STATUS_OK;
}

} // namespace

Program benchCommand() {
    return {"bench", text::ABOUT_BENCH(),
            withBookFlags({{"FILE", "", text::FLAG_BENCH_FILES(), true},
                           {"--limit", "N", text::FLAG_LIMIT()},
                           {"--against", "COMMAND", text::FLAG_AGAINST(), true}}),
            bench};
}

} // namespace connectx
