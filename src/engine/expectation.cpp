// Shares the time between the solver and the judge.
#include "engine/expectation.hpp"

#include "engine/reach.hpp"

namespace connectx {
namespace {

/// The solver goes first, with more of the time the more likely it is to finish.
double shareForProofs(const Game& game) {
    if (isMasterPerfect(game.rules())) {
        return 0.9;
    }
    return isWithinReach(game) || game.rules().winLength() >= 6 ? 0.5 : 0.1;
}

} // namespace

Estimates expectedResults(Solver& solver, const Game& game, double seconds, const Budget& stop) {
    const Budget budget = stop.withSeconds(seconds);
    ColumnScores scores = unknownScores(game);
    solveColumns(solver, game, budget.withSeconds(seconds * shareForProofs(game)), scores);
    Estimates estimates = estimateMoves(game, undecidedColumns(scores), budget);
    // The judge stops early when it sees every column to the end, and then a proof is near.
    if (!undecidedColumns(scores).empty() && !budget.isInterrupted()) {
        solveColumns(solver, game, budget, scores);
    }
    for (std::size_t column = 0; column < scores.size(); ++column) {
        if (scores[column]) {
            estimates[column] = expectedResult(*scores[column], estimates[column].value_or(50));
        }
    }
    return estimates;
}

} // namespace connectx
