// Whose turn it is, according to the words around a board.
#pragma once

#include "import/symbols.hpp"

#include <array>

namespace connectx {

struct StatedTurn {
    enum class Kind {
        NONE,
        /// The words seem to tell, but not in a way that is understood, or they contradict each other.
        UNCLEAR,
        /// "O to play", "next_player: 2".
        TO_MOVE,
        /// "O went first".
        STARTED,
        /// The side follows from who moved last, from a mark, or from X being Player 1. That is too weak to
        /// refuse a board for.
        IMPLIED
    };

    Kind kind = Kind::NONE;
    /// An index into the sides, from TO_MOVE on. With even counts, it is the side that started.
    int side = 0;
};

/// `caption` is plainText(), and the board has `discs` discs in all.
[[nodiscard]] StatedTurn statedTurn(std::string_view caption, const std::array<Symbol, 2>& sides, int discs);

} // namespace connectx
