// What a move did, as far as two moves of each side show. It needs no solver, so it is known on every board.
#pragma once

#include "engine/score.hpp"

namespace connectx {

/// A move's note is the first of these that holds. docs/command-line.md defines them.
enum class Note { WINS, MISSED_WIN, MISSED_BLOCK, GIFT, MISSED_TRAP, ALLOWS_TRAP, TRAP, BLOCKS, NONE };

struct NotedMove {
    Note note = Note::NONE;
    /// If the note is a mistake: the columns that do what the move failed to do, from left to right.
    std::vector<int> instead = {};
};

/// The move must be legal.
[[nodiscard]] NotedMove noteOn(const Game& before, int column);

/// The columns after which the opponent cannot force a win within `moves` of their own. The game must not be
/// over, and the player to move must have no win at once.
[[nodiscard]] std::vector<int> defendingColumns(const Game& game, int moves);

/// What the same short look proves of the score of a game that is not over.
[[nodiscard]] Bounds scoreInSight(const Game& game);

} // namespace connectx
