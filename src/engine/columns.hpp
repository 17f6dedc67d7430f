// The scores of all the columns of a position.
#pragma once

#include "engine/solver.hpp"

namespace connectx {

/// For the player to move; nothing for a full column.
using ColumnScores = std::vector<std::optional<Bounds>>;

[[nodiscard]] ColumnScores unknownScores(const Game& game);

/// Narrows `scores` in rounds of growing effort, so that a hard column never holds up an easy one.
/// `budget.nodes` is the most for one column in one round. Calls `onProgress` after each change.
void solveColumns(Solver& solver, const Game& game, const Budget& budget, ColumnScores& scores,
                  const std::function<void()>& onProgress = {});

} // namespace connectx
