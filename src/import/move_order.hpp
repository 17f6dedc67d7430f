// Finds an order of moves that leads to a board.
#pragma once

#include "base/input_error.hpp"

#include <connectx/game.hpp>

#include <variant>

namespace connectx {

enum class NoOrder {
    BOTH_HAVE_LINES,
    /// Some line was complete before the last move, whichever that was.
    LINE_TOO_EARLY,
    /// The discs cannot have been dropped in turn.
    IMPOSSIBLE,
    /// The search used up its work, and an order may exist.
    GAVE_UP
};

[[nodiscard]] inline InputFault faultOf(NoOrder why) {
    constexpr std::array FAULTS{InputFault::BOTH_HAVE_LINES, InputFault::LINE_TOO_EARLY, InputFault::NO_ORDER,
                                InputFault::ORDER_NOT_FOUND};
    return FAULTS.at(static_cast<int>(why));
}

/// A game that ends on `board`, where PLAYER_1 has as many discs as PLAYER_2 or one more. The work is
/// bounded, and the same board always gives the same answer.
[[nodiscard]] std::variant<Game, NoOrder> orderMoves(const Board& board);

/// Whether the player has a winning line anywhere.
[[nodiscard]] bool hasLine(const Board& board, int player);

} // namespace connectx
