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
        for (int row = rows - 1; row >= 0; row -= 2) {
            lastRows |= bottom << row;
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

    /// The mask changes nothing, but tells the compiler that a 128-bit shift by this is a short one.
    [[nodiscard]] constexpr int stepOf(int direction) const { return steps[direction] & 15; }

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

    /// The same bits with the columns in reverse order.
    [[nodiscard]] constexpr Word mirrored(Word bits) const {
        Word result = 0;
        for (int index = 0; index < columns; ++index) {
            result = result << stride | (bits & ((Word{1} << stride) - 1));
            bits >>= stride;
        }
        return result;
    }

    // From here on, `Bits` is a Word or the lanes of one.

    /// The first cells of the lines, in the direction of `step`, that lie wholly in `area`.
    template <class Bits>
    [[nodiscard]] constexpr Bits lineStarts(Bits area, int step) const {
        area = area & (area >> step);
        int length = 2;
        for (; 2 * length < winLength; length *= 2) {
            area = area & (area >> (length * step));
        }
        return area & (area >> ((winLength - length) * step));
    }

    /// All the cells of the lines that begin at `starts`.
    template <class Bits>
    [[nodiscard]] constexpr Bits lineCells(Bits starts, int step) const {
        starts = starts | (starts << step);
        int length = 2;
        for (; 2 * length < winLength; length *= 2) {
            starts = starts | (starts << (length * step));
        }
        return starts | (starts << ((winLength - length) * step));
    }

    [[nodiscard]] constexpr bool hasLine(Word discs) const {
        Word starts = 0;
        for (int direction = 0; direction < stepCount; ++direction) {
            starts |= lineStarts(discs, stepOf(direction));
        }
        return starts != 0;
    }

    /// The empty cells where one more disc would complete a line of `discs`.
    template <class Bits>
    [[nodiscard]] constexpr Bits threats(Bits discs, Bits taken) const {
        Bits found{};
        if (winLength == 4) { // four fits every board in every direction, and has a shorter formula
            found = (discs << 1) & (discs << 2) & (discs << 3);
            for (int direction = 1; direction < 4; ++direction) {
                const int step = stepOf(direction);
                const Bits before = discs << step;
                const Bits after = discs >> step;
                const Bits twoBefore = before & (before << step);
                const Bits twoAfter = after & (after >> step);
                found = found | (twoBefore & (after | (twoBefore << step))) |
                        (twoAfter & (before | (twoAfter >> step)));
            }
            return found & ~taken & board;
        }
        for (int direction = 0; direction < stepCount; ++direction) {
            const int step = stepOf(direction);
            Bits next = discs;
            Bits whole = discs;
            Bits almost = ~Bits{};
            for (int length = 1; length < winLength; ++length) {
                next = next >> step;
                almost = whole | (almost & next);
                whole = whole & next;
            }
            found = found | lineCells(almost & lineStarts(board, step), step);
        }
        return found & ~taken;
    }

    /// The cells below the lowest of `marks` in each column: the whole column where there is none.
    template <class Bits>
    [[nodiscard]] constexpr Bits below(Bits marks) const {
        marks = marks | (bottom << rows);
        return (marks - bottom) & ~marks;
    }

    /// The moves after which the opponent cannot win at once. None means that the game is lost.
    [[nodiscard]] constexpr Word safeMoves(Word taken, Word theirThreats) const {
        const Word forced = playable(taken) & theirThreats;
        if (hasSeveral(forced)) {
            return 0;
        }
        return (forced != 0 ? forced : playable(taken)) & ~(theirThreats >> 1);
    }

    /// The score for winning with the disc that follows `discs` discs; 0 if the board is full by then.
    [[nodiscard]] constexpr int winScore(int discs) const {
        return discs < cells ? (cells + 1 - discs) / 2 : 0;
    }

    /// The columns from the middle outwards, which is roughly from best to worst.
    [[nodiscard]] constexpr int columnByRank(int rank) const {
        return (columns - 1) / 2 + (rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2);
    }

    int rows;
    int columns;
    int winLength;
    int cells;
    int stride;
    Word bottom = 0;
    Word board = 0;
    /// The top row and every second one below it: the even rows of the default board.
    Word lastRows = 0;
    /// The bit distance between neighbours, in each direction in which a line fits.
    std::array<int, 4> steps{};
    int stepCount = 0;
};

} // namespace connectx
