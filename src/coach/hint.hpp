// The best column, and a true reason for it.
#pragma once

#include "engine/solver.hpp"

#include <string>

namespace connectx {

struct Hint {
    int column = 0;
    /// Follows "Column 4", as in "wins now", "blocks" or "wins in 9".
    std::string reason;

    [[nodiscard]] std::string text() const { return "Column " + std::to_string(column + 1) + ' ' + reason; }
};

/// The game must not be over.
[[nodiscard]] Hint findHint(Solver& solver, const Game& game, const Budget& stop = {});

} // namespace connectx
