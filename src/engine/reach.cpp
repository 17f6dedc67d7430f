// The limits of the solver's reach.
#include "engine/reach.hpp"

namespace connectx {
namespace {

/// Whether the score of the empty board is at hand. Columns cost more than rows.
bool isSolved(const Rules& rules) {
    return rules.winLength() == 4 && rules.cells() <= (rules.columns() <= 7 ? 50 : 42);
}

} // namespace

bool isMasterPerfect(const Rules& rules) {
    // With ten columns a proof can take longer than anyone would wait.
    return isSolved(rules) && rules.columns() < 10;
}

bool needsBook(const Rules& rules) {
    return isSolved(rules) && rules.cells() > 30;
}

bool isWithinReach(const Game& game) {
    return game.rules().cells() - game.moveCount() <= 44;
}

} // namespace connectx
