// How a game that was really played was lost, read off its last moves.
#pragma once

#include "coach/threats.hpp"

#include <connectx/game.hpp>

namespace connectx {

struct Downfall {
    /// What the loser's last move came to.
    enum class Cause {
        NO_BLOCK,
        /// It opened the winning cell, and was not forced to.
        GIFT,
        DOUBLE_THREAT,
        STACKED_THREATS,
        NO_SAFE_MOVES
    };

    Threat decider;
    /// The number of the move that made that threat.
    int madeOn;
    Cause cause;
};

/// Nothing unless a line won the game, and its last two moves come after the `startingDiscs`.
[[nodiscard]] std::optional<Downfall> downfallOf(const Game& game, int startingDiscs = 0);

} // namespace connectx
