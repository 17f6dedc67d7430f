// Notes, from a search of at most four discs.
#include "coach/notes.hpp"

#include "engine/shape.hpp"

namespace connectx {
namespace {

class Foresight {
public:
    using Place = Position<Word128>;

    explicit Foresight(const Game& game) : shape(game.rules()), start(shape.positionOf(game)) {}

    [[nodiscard]] Word128 landing(Place place, int column) const {
        return shape.playable(place.taken) & shape.column(column);
    }

    [[nodiscard]] Place after(Place place, int column) const { return place.after(landing(place, column)); }

    /// The columns with room that pass `test`.
    template <class Test>
    [[nodiscard]] std::vector<int> columnsWhere(Place place, const Test& test) const {
        std::vector<int> columns;
        for (int column = 0; column < shape.columns; ++column) {
            if (landing(place, column) != 0 && test(column)) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    /// The cells where the player to move wins at once.
    [[nodiscard]] Word128 winningCells(Place place) const {
        return shape.threats(place.own, place.taken) & shape.playable(place.taken);
    }

    /// Whether the player to move can force a win within `moves` of their own.
    [[nodiscard]] bool winsWithin(Place place, int moves) const {
        return winningCells(place) != 0 ||
               (moves > 1 && !columnsWhere(place, [&](int column) {
                                  return losesWithin(after(place, column), moves - 1);
                              }).empty());
    }

    /// Whether the player to move cannot keep the other from winning within `moves` of the other's.
    /// Within one move, that is a trap.
    [[nodiscard]] bool losesWithin(Place place, int moves) const {
        return place.taken != shape.board && winningCells(place) == 0 && defences(place, moves).empty();
    }

    /// The columns after which the other player cannot force a win within `moves` of theirs.
    [[nodiscard]] std::vector<int> defences(Place place, int moves) const {
        return columnsWhere(place, [&](int column) { return !winsWithin(after(place, column), moves); });
    }

    Shape<Word128> shape;
    Place start;
};

} // namespace

NotedMove noteOn(const Game& before, int column) {
    const Foresight sight(before);
    const Foresight::Place start = sight.start;
    const Word128 cell = sight.landing(start, column);
    const Foresight::Place next = start.after(cell);

    if (const Word128 wins = sight.winningCells(start); (wins & cell) != 0) {
        return {Note::WINS};
    } else if (wins != 0) {
        return {Note::MISSED_WIN, sight.columnsWhere(start, [&](int other) {
                    return (wins & sight.shape.column(other)) != 0;
                })};
    }
    if (const Word128 replies = sight.winningCells(next); replies != 0) {
        if (std::vector<int> safe = sight.defences(start, 1); !safe.empty()) {
            return {(replies & ~sight.shape.column(column)) != 0 ? Note::MISSED_BLOCK : Note::GIFT,
                    std::move(safe)};
        }
    }
    if (std::vector<int> traps = sight.columnsWhere(
            start, [&](int other) { return sight.losesWithin(sight.after(start, other), 1); });
        !traps.empty() && !sight.losesWithin(next, 2)) {
        return {Note::MISSED_TRAP, std::move(traps)};
    }
    if (sight.winsWithin(next, 2)) {
        if (std::vector<int> safe = sight.defences(start, 2); !safe.empty()) {
            return {Note::ALLOWS_TRAP, std::move(safe)};
        }
    }
    if (sight.losesWithin(next, 1)) {
        return {Note::TRAP};
    }
    return {(sight.shape.threats(start.theirs(), start.taken) & cell) != 0 ? Note::BLOCKS : Note::NONE};
}

std::vector<int> defendingColumns(const Game& game, int moves) {
    const Foresight sight(game);
    return sight.defences(sight.start, moves);
}

Bounds scoreInSight(const Game& game) {
    const Foresight sight(game);
    for (const int moves : {1, 2}) {
        if (sight.winsWithin(sight.start, moves)) {
            const int score = sight.shape.winScore(game.moveCount() + 2 * moves - 2);
            return {score, score};
        }
        if (sight.losesWithin(sight.start, moves)) {
            const int score = -sight.shape.winScore(game.moveCount() + 2 * moves - 1);
            return {score, score};
        }
    }
    return {};
}

} // namespace connectx
