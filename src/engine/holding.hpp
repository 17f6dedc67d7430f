// Proves that one player, the attacker, cannot win, by searching only a strip of columns. With long lines
// that settles draws which no search of the whole board could.
//
// Outside the strip the defender plays by rote, with one of two pairings. Covering answers each move on top
// of it. Following up pairs the cells from the top, as in follow_up.hpp, and needs an even number of them. A
// line is exposed if it is upright, or has a cell in the bottom row or on a disc of the attacker; no other
// can win. docs/engine.md has the proof, under "Long lines".
#pragma once

#include "engine/strip_game.hpp"

#include <list>
#include <optional>

namespace connectx {

enum class Attacker { MOVER, WAITER };

class Holding {
public:
    /// Shorter lines are too many to hold.
    static constexpr int SHORTEST_LINE = 5;

    /// The game must not be over. Nodes are counted on `nodeMeter`, which may throw OutOfBudget. It and
    /// `boardShape` must outlive this.
    Holding(const Shape<Word128>& boardShape, Position<Word128> position, Attacker who, Meter& nodeMeter);

    /// Goes on for about that many nodes. Returns true if the attacker is proven unable to win.
    [[nodiscard]] bool prove(std::uint64_t nodes);

    /// Whether every strip has failed, which proves nothing.
    [[nodiscard]] bool isHopeless() const { return games.empty() && !hasStripsLeft(); }

private:
    [[nodiscard]] bool hasStripsLeft() const;

    /// Sets up the next strips, narrowest first, until enough take turns.
    void replenish();

    /// Nothing if the attacker has an exposed line that the defender cannot reach from the next strip.
    [[nodiscard]] std::optional<StripGame::Setting> nextSetting() const;

    const Shape<Word128>& shape;
    bool attackerMoves;
    Word128 attacker;
    Word128 taken;
    Meter& meter;
    /// The next strip.
    int first = 0;
    int width = 1;
    std::list<StripGame> games;
};

} // namespace connectx
