// What can be seen one move ahead.
#include "engine/tactics.hpp"

#include "engine/shape.hpp"

namespace connectx {

Tactics::Tactics(const Game& game) {
    const Shape<Word128> shape(game.rules());
    const Position<Word128> position = shape.positionOf(game);
    const Word128 playable = shape.playable(position.taken);
    const Word128 theirThreats = shape.threats(position.theirs(), position.taken);
    const auto columnsOf = [&](Word128 cells) {
        std::vector<int> columns;
        for (int rank = 0; rank < shape.columns; ++rank) {
            if ((cells & playable & shape.column(shape.columnByRank(rank))) != 0) {
                columns.push_back(shape.columnByRank(rank));
            }
        }
        return columns;
    };
    open = columnsOf(playable);
    wins = columnsOf(shape.threats(position.own, position.taken));
    blocks = columnsOf(theirThreats);
    safe = columnsOf(shape.safeMoves(position.taken, theirThreats));
}

} // namespace connectx
