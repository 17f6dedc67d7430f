// The computer's two decisions under the swap rule. `strength` is a Skill's: 100 for beginner, and 500 for
// master. The weaker it is, the more often it just guesses.
#pragma once

#include "engine/solver.hpp"

namespace connectx {

/// The first disc: one that leaves neither side a win, or else the slowest win.
[[nodiscard]] int chooseEvenOpening(const Rules& rules, int strength, std::uint64_t seed, Solver& solver,
                                    const Budget& stop = {});

/// Whether to take the one disc of `game`, which is right if it is the better side.
[[nodiscard]] bool wantsSwap(const Game& game, int strength, std::uint64_t seed, Solver& solver,
                             const Budget& stop = {});

} // namespace connectx
