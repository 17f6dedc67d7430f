// What can be seen one move ahead.
#pragma once

#include <connectx/game.hpp>

#include <vector>

namespace connectx {

/// Columns of a game that is not over, each list from the middle outwards.
struct Tactics {
    explicit Tactics(const Game& game);

    std::vector<int> open;
    /// The player to move wins there at once.
    std::vector<int> wins;
    /// The opponent would win there at once.
    std::vector<int> blocks;
    /// After a disc there, the opponent cannot win at once.
    std::vector<int> safe;
};

} // namespace connectx
