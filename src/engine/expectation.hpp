// The result to expect from every column: proven where the time allows, and otherwise estimated.
#pragma once

#include "engine/estimate.hpp"

namespace connectx {

/// From 0 to 100, as expectedResult(); nothing for a full column. It takes `seconds`, unless every column is
/// proven or `stop` interrupts sooner. The game must not be over.
[[nodiscard]] Estimates expectedResults(Solver& solver, const Game& game, double seconds,
                                        const Budget& stop = {});

} // namespace connectx
