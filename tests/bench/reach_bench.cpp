// How far the solver reaches in a second, on every core: under all rules, and on the small boards.
#include "bench/bench.hpp"
#include "engine/columns.hpp"
#include "engine/opponent.hpp"
#include "support/games.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "text/game.hpp"

namespace connectx::test {
namespace {

/// With an empty table, and its book not yet loaded.
Solver freshSolver() {
    Solver solver(shippedBook);
    solver.use(Threads::onAllCores());
    return solver;
}

void countProvenRules() {
    std::mt19937 random(1);
    int proven = 0;
    for (const Rules& rules : Rules::all()) {
        proven +=
            freshSolver().solve(randomGame(random, rules, 2), Budget{}.withSeconds(1)).isExact() ? 1 : 0;
    }
    report("Rule sets proven within 1 s after two random discs",
           fmt::format("{} of {}", proven, Rules::all().size()), "250");
}

/// On random positions with each number of discs up to 12. A search is cut off after 3 s.
void timeOpenings(const Rules& rules) {
    std::mt19937 random(2);
    std::vector<double> analyses;
    std::vector<double> moves;
    for (int round = 0; round < 26; ++round) {
        const Game game = randomGame(random, rules, round % 13);
        if (game.isOver()) {
            continue;
        }
        const auto timed = [](const auto& search) {
            Solver solver = freshSolver();
            const double start = steadySeconds();
            search(solver, Budget{}.withSeconds(3));
            return (steadySeconds() - start) * 1000;
        };
        analyses.push_back(timed([&](Solver& solver, const Budget& budget) {
            ColumnScores scores = unknownScores(game);
            solveColumns(solver, game, budget, scores);
        }));
        moves.push_back(timed([&](Solver& solver, const Budget& budget) {
            (void)chooseMove(game, Level::MASTER, round, solver, budget);
        }));
    }
    reportTimes("All columns: " + text::describe(rules), analyses, "1 s");
    reportTimes("Master's move: " + text::describe(rules), moves, "3 s");
}

} // namespace

void benchReach() {
    countProvenRules();
    for (const Rules& rules : Rules::all()) {
        if (isMasterPerfect(rules) || (rules.winLength() == 4 && rules.cells() <= 42)) {
            timeOpenings(rules);
        }
    }
}

} // namespace connectx::test
