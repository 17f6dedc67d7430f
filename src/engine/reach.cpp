// The limits of the solver's reach.
#include "engine/reach.hpp"

namespace connectx {

bool isMasterPerfect(const Rules& rules) {
    // Columns cost more than rows. On 4x10 and 7x7 a proof can take longer than anyone would wait.
    return rules.winLength() == 4 && rules.columns() < 10 &&
           rules.cells() <= (rules.columns() <= 6 ? 50 : 42);
}

bool needsBook(const Rules& rules) {
    return (isMasterPerfect(rules) && rules.cells() > 30) || rules == Rules(7, 7, 4);
}

bool isWithinReach(const Game& game) {
    return game.rules().cells() - game.moveCount() <= 44;
}

} // namespace connectx
