// The last two moves of a search for a win. A third or more of all positions lie there, and they are decided
// sooner than they could be looked up or put in order.
#pragma once

#include "engine/kernel/children.hpp"

// A copy of these in each compiled search would add several kB to a browser's download.
#ifdef __EMSCRIPTEN__
#define ONE_COPY_IN_A_BROWSER [[gnu::noinline]]
#else
#define ONE_COPY_IN_A_BROWSER
#endif

namespace connectx::KERNEL {

/// One of `moves` that leaves the opponent no safe reply, or 0.
template <class Word>
ONE_COPY_IN_A_BROWSER [[nodiscard]] Word
decisiveMove(const Shape<Word>& shape, const Seatings<Word>& seatings, Position<Word> position, Word moves) {
    const Seating<Word>& seating = seatings.of(shape, moves);
    for (int index = 0; index < seating.batchesOn(shape); ++index) {
        Batch<Word> batch;
        if (const unsigned lanes = batch.generate(shape, position, seating.columns[index] & moves)) {
            return batch.move[std::countr_zero(lanes)];
        }
    }
    return 0;
}

/// Whether one of `moves`, which must be safe, leaves the opponent no decisive move.
template <class Word>
ONE_COPY_IN_A_BROWSER [[nodiscard]] bool outlastsTwoMoves(const Shape<Word>& shape,
                                                          const Seatings<Word>& seatings,
                                                          Position<Word> position, Word moves) {
    for (Word blow = 0; moves != 0;) {
        // The cell that the opponent needed is the likeliest defence.
        const Word move = (blow & moves) != 0 ? blow : lowestBit(moves);
        const Position<Word> next = position.after(move);
        const Word replies = shape.safeMoves(next.taken, shape.threats(next.theirs(), next.taken));
        blow = decisiveMove(shape, seatings, next, replies);
        if (blow == 0) {
            return true;
        }
        moves &= ~move;
    }
    return false;
}

} // namespace connectx::KERNEL
