// Master's moves and the estimates, beside the truth.
#include "bench/arena.hpp"
#include "engine/estimate.hpp"
#include "engine/tactics.hpp"
#include "support/forecasts.hpp"
#include "support/process.hpp"

#include <sstream>

namespace connectx::test {
namespace {

/// Four random discs, and then medium's moves, which leave many games open.
std::optional<Game> playedTo(int discs, const Rules& rules, std::mt19937& random, Solver& solver) {
    Game game = randomGame(random, rules, 4);
    while (!game.isOver() && game.moveCount() < discs) {
        game.play(chooseMove(game, Level::MEDIUM, random(), solver));
    }
    return game.isOver() || !Tactics(game).wins.empty() ? std::nullopt : std::optional(game);
}

/// The positions are those of medium's games against itself.
double secondsToEstimate(int positions, const Rules& rules, std::mt19937& random, Solver& solver) {
    double seconds = 0;
    for (Game game(rules); positions > 0; --positions) {
        const double start = steadySeconds();
        std::ignore = estimatePosition(game, {QUICK_ESTIMATE_NODES});
        seconds += steadySeconds() - start;
        game.play(chooseMove(game, Level::MEDIUM, random(), solver));
        game = game.isOver() ? Game(rules) : game;
    }
    return seconds;
}

} // namespace

void benchThinking() {
    std::mt19937 random(5);
    Solver solver;
    Arena arena;
    const Player master = arena.level(Level::MASTER);
    for (const Rules& rules : {Rules(7, 8, 4), Rules(8, 8, 4), Rules(7, 8, 5), Rules(8, 8, 6),
                               Rules(10, 10, 4), Rules(10, 10, 5), Rules(10, 10, 6), Rules(10, 10, 8)}) {
        // The network is slowest on an empty board, and the solver joins in later.
        arena.times.clear();
        for (const int discs : {0, 8, rules.cells() - 44}) {
            std::optional<Game> game = discs == 0 ? std::optional(Game(rules)) : std::nullopt;
            while (!game) {
                game = playedTo(discs, rules, random, solver);
            }
            master.move(*game, random);
        }
        reportTimes("A move of master: " + text::describe(rules), arena.times, "3 s");
        if (rules.cells() == 100) {
            report("Quick estimates of 100 positions: " + text::describe(rules),
                   fmt::format("{:.2f} s", secondsToEstimate(100, rules, random, solver)), "1.5 s");
        }
    }
}

void benchOpenings() {
    const char* folder = std::getenv("POSITIONS");
    const Words lines = linesOf(folder != nullptr ? readFile(std::string(folder) + "/openings-7x8.txt") : "");
    if (lines.empty()) {
        report("Openings", "not measured: POSITIONS has no openings-7x8.txt", "");
        return;
    }
    constexpr Rules RULES(7, 8, 4);
    Process estimator({CLI_PROGRAM, "estimate", "--rows", "7", "--cols", "8"});
    Solver solver;
    std::vector<Forecast> forecasts;
    int kept = 0;
    int asked = 0;
    for (std::size_t index = 0; index < lines.size(); index += settingOr("EVERY", 1)) {
        std::istringstream truth(lines[index]);
        std::string moves;
        truth >> moves;
        estimator.send(moves + '\n');
        std::istringstream answer(estimator.readLine().value().substr(moves.size()));
        std::vector<int> results;
        for (int score = 0, expected = 0; truth >> score && answer >> expected;) {
            results.push_back(resultOfScore(score));
            forecasts.push_back({expected, results.back()});
        }
        const int column = chooseMove(gameOf(moves, RULES), Level::MASTER, index, solver);
        kept += results.at(column) == std::ranges::max(results) ? 1 : 0;
        ++asked;
    }
    report("Master keeps the best outcome", fmt::format("{:.1f}% of {}", 100.0 * kept / asked, asked), "95%");
    report("The variance that `estimate` explains", fmt::format("{:.2f}", varianceExplained(forecasts)),
           "0.8");
    report("Its bands", describeBands(forecasts), "within 6");
}

} // namespace connectx::test
