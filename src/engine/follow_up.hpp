// The follow-up strategy: a proof, without search, that the player to move cannot win.
//
// Cut each column off at a threat of the waiting player, where it has one: the mover cannot play
// under that cell without losing. If an even number of cells remain, the waiter can answer every
// move. Pair the cells of each column downwards from its cut or top; the waiter always takes the upper
// cell of a pair. An even number of columns have their lowest cell left over, and the waiter answers
// a move in one of those with another. The mover thus gets at most the lower cells, the left-over cells
// and the cells under the cuts. If no line lies in those, the mover cannot win. If there is a cut, or
// a line in the waiter's cells, the mover loses.
//
// Nothing in this depends on the board's height or the win length. On the default board it includes
// both classic results: the second player's hold on the even rows, and the first player's odd threat.
#pragma once

#include "engine/score.hpp"
#include "engine/shape.hpp"

namespace connectx {

template <class Bits>
struct FollowUp {
    /// Zero if the strategy holds.
    Bits moverLines;
    /// Not zero if the waiter then wins.
    Bits waiterWins;
    /// The empty cells that may be filled before the mover has to play under a cut.
    Bits open;
};

/// The threats whose cut removes an odd number of cells.
template <class Word, class Bits>
[[nodiscard]] Bits oddCuts(const Shape<Word>& shape, Bits waiterThreats) {
    return waiterThreats & ~shape.lastRows;
}

/// The waiter must have no threat that is playable now. `evenCells` says whether the number of empty
/// cells is even. If it is odd, the answer is meaningful only where oddCuts() is not zero.
template <class Word, class Bits>
[[nodiscard]] FollowUp<Bits> followUp(const Shape<Word>& shape, Bits mover, Bits taken, Bits waiterThreats,
                                      bool evenCells) {
    Bits upperCells = Bits{} | shape.lastRows;
    if (!evenCells) {
        // One odd cut makes the number of cells even, and shifts the pairs of its column.
        const Bits candidates = oddCuts(shape, waiterThreats);
        const Bits cut = candidates & ~(candidates - 1);
        const Bits spareBit = (cut + shape.board) & ~shape.board;
        upperCells = upperCells ^ (spareBit - (spareBit >> shape.rows));
    }
    const Bits cuts = waiterThreats & upperCells;
    const Bits reachable = shape.below(cuts) & ~taken;
    const Bits claimed = reachable & upperCells & ~(taken + shape.bottom);
    const Bits moverCells = mover | (reachable & ~claimed);
    const Bits waiterCells = (taken ^ mover) | claimed;

    FollowUp<Bits> result{{}, cuts, reachable & ~(cuts >> 1)};
    for (int direction = 0; direction < shape.stepCount; ++direction) {
        const int step = shape.stepOf(direction);
        Bits lines = shape.lineStarts(moverCells, step);
        if (step != 1) {
            // A line that runs parallel above one of the waiter's comes too late.
            const Bits waiterLines = shape.lineStarts(waiterCells, step);
            lines = lines & shape.below(waiterLines);
            result.waiterWins = result.waiterWins | waiterLines;
        }
        result.moverLines = result.moverLines | lines;
    }
    return result;
}

/// The least that the waiter scores, given that the strategy holds.
template <class Word>
[[nodiscard]] int followUpScore(const Shape<Word>& shape, int discs, Word waiterWins, Word open) {
    // With no cut the open cells fill the board, and the waiter's line is complete with the last disc.
    return waiterWins == 0 ? 0 : std::max(1, shape.winScore(discs + countBits(open) + 1));
}

/// A lower bound on the waiter's score in one position: -Bounds::LIMIT if the strategy does not hold.
template <class Word>
[[nodiscard]] int waiterScore(const Shape<Word>& shape, Position<Word> position, Word waiterThreats) {
    const bool evenCells = (shape.cells - position.discs()) % 2 == 0;
    if (!evenCells && oddCuts(shape, waiterThreats) == 0) {
        return -Bounds::LIMIT;
    }
    const FollowUp<Word> plan = followUp(shape, position.own, position.taken, waiterThreats, evenCells);
    return plan.moverLines == 0 ? followUpScore(shape, position.discs(), plan.waiterWins, plan.open)
                                : -Bounds::LIMIT;
}

} // namespace connectx
