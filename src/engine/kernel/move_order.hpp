// Which move the solver tries first. This decides its speed and never its answer.
#pragma once

#include "engine/kernel/lanes.hpp"
#include "engine/shape.hpp"

#include <array>

namespace connectx::KERNEL {

/// What each feature of the position after a move is worth to the player who made it. "Good" cells
/// are in the rows that this player gets if the board fills up pair by pair.
struct OrderWeights {
    /// A threat that must be answered at once, and one that was there before and is now given away.
    int forcing;
    int wasted;
    int threat;
    int goodThreat;
    /// A threat right above a playable cell, which closes that column to the opponent.
    int nearThreat;
    /// Lines that the opponent could still complete.
    int theirLine;
    /// Open lines with at least two discs.
    int ownPair;
    int theirPair;
    int goodCell;
    /// For each column away from the middle.
    int offCentre;
    /// Lines that stand in the way of the follow-up strategy.
    int obstacle;
    int height;
    /// Lines that need only good or playable cells.
    int ownGoodLine;
    int theirGoodLine;
    /// The opponent's open upright pairs.
    int theirStack;
};

/// Fitted by SPSA to the fewest nodes on random positions of the default board, none from a test set.
[[nodiscard]] inline const OrderWeights& orderWeights(bool needsWin, bool movesLast) {
    static constexpr std::array<OrderWeights, 4> WEIGHTS{{
        {228, -126, 52, 42, 80, -13, 24, -13, -5, -17, 0, 6, 3, -4, 22},
        {228, -111, 66, 26, 58, -16, 20, -12, 24, -26, -8, 0, -5, -8, 18},
        {178, -190, 93, -24, 62, -5, 28, 0, -6, -4, 0, 2, -16, -2, 36},
        {172, -198, 63, 70, 76, -3, 28, -1, 26, 0, -7, 2, -8, 0, 32},
    }};
    return WEIGHTS[(needsWin ? 2 : 0) + (movesLast ? 1 : 0)];
}

/// A position, and in each lane one move from it.
template <class Word>
struct Candidates {
    Position<Word> position;
    Word oldThreats;
    Word theirThreats;
    LanesOf<Word> move;
    /// The mover's threats after the move.
    LanesOf<Word> threats;
};

/// The first cells of the lines that hold at least two of `discs`.
template <class Word, class Bits>
[[nodiscard]] Bits startsWithPair(const Shape<Word>& shape, Bits discs, int step) {
    Bits one = discs;
    Bits two{};
    for (int length = 1; length < shape.winLength; ++length) {
        discs = discs >> step;
        two = two | (one & discs);
        one = one | discs;
    }
    return two;
}

/// The rows that the mover gets if the board fills up pair by pair.
template <class Word>
[[nodiscard]] Word goodRowsOf(const Shape<Word>& shape, bool movesLast) {
    return movesLast ? shape.lastRows : shape.board & ~shape.lastRows;
}

/// How promising each move is for its cell and its threats.
template <class Word>
[[nodiscard]] Ratings threatPromise(const Shape<Word>& shape, const Candidates<Word>& moves,
                                    const OrderWeights& weights, bool movesLast) {
    using Lanes = LanesOf<Word>;
    const Word goodRows = goodRowsOf(shape, movesLast);
    const Lanes playable = ((moves.move | moves.position.taken) + shape.bottom) & shape.board;
    const Lanes lasting = moves.threats & ~(moves.theirThreats << 1) & ~playable;
    return weighted(countBits(playable & moves.threats), weights.forcing) +
           weighted(countBits(playable & moves.oldThreats), weights.wasted) +
           weighted(countBits(lasting), weights.threat) +
           weighted(countBits(lasting & goodRows), weights.goodThreat) +
           weighted(countBits(lasting & (playable << 1)), weights.nearThreat) +
           weighted(countBits(moves.move & goodRows), weights.goodCell);
}

/// What the open lines add to that. It takes several times as long.
template <class Word>
[[nodiscard]] Ratings linePromise(const Shape<Word>& shape, const Candidates<Word>& moves,
                                  const OrderWeights& weights, bool movesLast) {
    using Lanes = LanesOf<Word>;
    const Word goodRows = goodRowsOf(shape, movesLast);
    const Lanes theirs = Lanes{} | moves.position.theirs();
    const Lanes own = moves.move | moves.position.own;
    const Lanes taken = moves.move | moves.position.taken;
    const Lanes playable = (taken + shape.bottom) & shape.board;
    const Lanes ownGoodCells = own | playable | (~taken & goodRows);
    const Lanes theirGoodCells = playable | theirs | (~taken & (shape.board & ~goodRows));

    Lanes64 theirLines{};
    Lanes64 ownPairs{};
    Lanes64 theirPairs{};
    Lanes64 ownGoodLines{};
    Lanes64 theirGoodLines{};
    Lanes64 theirStacks{};
    for (int direction = 0; direction < shape.stepCount; ++direction) {
        const int step = shape.stepOf(direction);
        const Lanes theirOpen = shape.lineStarts(~own & shape.board, step);
        const Lanes64 pairs = countBits(theirOpen & startsWithPair(shape, theirs, step));
        if (step == 1) {
            theirStacks = pairs;
            continue;
        }
        theirLines += countBits(theirOpen);
        theirPairs += pairs;
        ownPairs +=
            countBits(startsWithPair(shape, own, step) & shape.lineStarts(~theirs & shape.board, step));
        ownGoodLines += countBits(shape.lineStarts(ownGoodCells, step));
        theirGoodLines += countBits(shape.lineStarts(theirGoodCells, step));
    }
    return weighted(theirLines, weights.theirLine) + weighted(ownPairs, weights.ownPair) +
           weighted(theirPairs, weights.theirPair) + weighted(ownGoodLines, weights.ownGoodLine) +
           weighted(theirGoodLines, weights.theirGoodLine) + weighted(theirStacks, weights.theirStack);
}

} // namespace connectx::KERNEL
