// What each column is worth, in words for people.
#pragma once

#include "engine/columns.hpp"

#include <string>

namespace connectx {

struct ColumnLabel {
    enum Kind { WAITING, FULL, WIN, DRAW, LOSS, ESTIMATE };

    Kind kind = WAITING;
    /// "Win", "Draw", "Loss" or "Full" for what is proven. An estimate ends in "?" and never says so.
    std::string word;
    /// The winner's own moves until the end, if that is proven too; otherwise 0.
    int moves = 0;
    /// Proven to be at least as good as every other column.
    bool isBest = false;

    /// "Win 13".
    [[nodiscard]] std::string text() const { return moves > 0 ? word + ' ' + std::to_string(moves) : word; }
};

using Analysis = std::vector<ColumnLabel>;

/// Calls `onProgress` with every improvement, and ends by itself on any board. The game must not be over.
void analyse(Solver& solver, const Game& game, const Budget& stop,
             const std::function<void(const Analysis&)>& onProgress);

} // namespace connectx
