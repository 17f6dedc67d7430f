// The handicap for a weaker player: warnings before a bad move, and a few good moves a game.
#pragma once

#include "engine/solver.hpp"

namespace connectx {

inline constexpr int TIPS_A_GAME = 3;

enum class Caution { NONE, MISSES_WIN, LOSES_AT_ONCE, ALLOWS_TRAP };

/// What is wrong with a legal move, if another move would avoid it.
[[nodiscard]] Caution cautionOn(const Game& game, int column);

/// A move worth pointing out, since some that get no caution are worse: it forces a win within four moves, or
/// keeps the opponent from doing so. The game must not be over.
[[nodiscard]] std::optional<int> findTip(Solver& solver, const Game& game, const Budget& stop = {});

} // namespace connectx
