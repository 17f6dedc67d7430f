// How a rule set maps onto the bits of a word, and the bit-parallel questions one can ask of it.
//
// Each column takes rows + 1 bits, bottom first. The spare bit stays clear, so a line that leaves
// the top or bottom of the board is broken there. On 4 rows by 4 columns:
//
//     4  9 14 19   spare
//     3  8 13 18
//     2  7 12 17
//     1  6 11 16
//     0  5 10 15
#pragma once

#include "engine/bits.hpp"

#include <connectx/game.hpp>

#include <array>

namespace connectx {

/// The discs on a board, seen by the player to move.
template <class Word>
struct Position {
    Word own = 0;
    Word taken = 0;

    [[nodiscard]] constexpr Word theirs() const { return own ^ taken; }
    [[nodiscard]] constexpr int discs() const { return countBits(taken); }

    /// The position after a disc lands on `cell`, seen by the other player.
    [[nodiscard]] constexpr Position after(Word cell) const { return {theirs(), taken | cell}; }
};

template <class Word>
struct Shape {
    constexpr explicit Shape(const Rules& rules)
        : rows(rules.rows()), columns(rules.columns()), winLength(rules.winLength()), cells(rules.cells()),
          stride(rows + 1) {
        for (int index = 0; index < columns; ++index) {
            bottom |= Word{1} << (index * stride);
            board |= column(index);
        }
        if (winLength <= rows) {
            steps[stepCount++] = 1;
        }
        if (winLength <= columns) {
            steps[stepCount++] = stride;
        }
        if (stepCount == 2) {
            steps[stepCount++] = stride - 1;
            steps[stepCount++] = stride + 1;
        }
    }

    [[nodiscard]] constexpr Word column(int index) const {
        return ((Word{1} << rows) - 1) << (index * stride);
    }
    [[nodiscard]] constexpr int columnOf(Word cell) const { return lowestIndex(cell) / stride; }

    /// The lowest empty cell of each column that has one.
    [[nodiscard]] constexpr Word playable(Word taken) const { return (taken + bottom) & board; }

    /// Differs for every position: in each column, the mover's discs under a bit that marks the height.
    [[nodiscard]] constexpr Word key(Position<Word> position) const {
        return position.own | (position.taken + bottom);
    }

    [[nodiscard]] constexpr Position<Word> positionOfKey(Word key) const {
        Word taken = 0;
        for (int row = 0; row < rows; ++row) {
            taken |= ((key | taken) >> 1) & board;
        }
        return {key & taken, taken};
    }

    [[nodiscard]] Position<Word> positionOf(const Game& game) const {
        Position<Word> position;
        for (const int index : game.moves()) {
            position = position.after(playable(position.taken) & column(index));
        }
        return position;
    }

    [[nodiscard]] constexpr bool hasLine(Word discs) const {
        for (int direction = 0; direction < stepCount; ++direction) {
            Word run = discs;
            for (int length = 1; length < winLength; ++length) {
                run = discs & (run >> steps[direction]);
            }
            if (run != 0) {
                return true;
            }
        }
        return false;
    }

    int rows;
    int columns;
    int winLength;
    int cells;
    int stride;
    Word bottom = 0;
    Word board = 0;
    /// The bit distance between neighbours, in each direction in which a line fits.
    std::array<int, 4> steps{};
    int stepCount = 0;
};

} // namespace connectx
