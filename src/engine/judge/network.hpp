// The fitted evaluation: a small network that has the same weights for every column, and so fits any board.
//
// Each empty cell sums the weights of its features, most of which are the open lines through it. Each column
// is then read from the top down: a cell's activation is its sum plus a share of the activation above it,
// clamped to 0..1. So a channel can stand for "the lowest threat here is mine, on an odd row". The columns'
// summaries are added up, and one hidden layer turns them into the value. A column's own summary says how
// likely it is to be the best move.
#pragma once

#include "engine/judge/vectors.hpp"
#include "engine/weights.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace connectx::KERNEL {

struct Assessment {
    /// On the scale of Opinion::value.
    std::int16_t value;
    /// For each safe move, how far its log-odds of being best lie below the favourite's, in sixteenths.
    std::array<std::uint8_t, MAX_SIDE> doubts;
};

/// It keeps the sums of the last position, so a similar one costs little. LENGTH is the win length, or 0.
template <class Word, int LENGTH>
class Network {
public:
    Network(const Rules& rules, const Features& numbering, const Weights& fitted)
        : shape(rules), features(numbering), weights(fitted) {
        for (int column = 0; column < shape.columns; ++column) {
            for (int row = 0; row < shape.rows; ++row) {
                const int cell = column * shape.stride + row;
                rooms[cell] = shape.rows - row;
                exchange(cell, Features::NONE, Features::ofCell(rooms[cell], column, shape.columns));
            }
        }
        for (int direction = 0; direction < Features::DIRECTIONS; ++direction) {
            lines[direction].fill(NO_LINE.data());
        }
        follow({}, shape.board);
    }

    /// `moves` are the safe ones. The player to move must have no win at once, and none to block.
    [[nodiscard]] Assessment assess(Position<Word> position, Word moves) {
        const int mover = position.discs() % 2;
        const Position<Word> discs{mover == 0 ? position.own : position.theirs(), position.taken};
        follow(discs, (discs.own ^ shown.own) | (discs.taken ^ shown.taken) |
                          (shape.playable(discs.taken) ^ shape.playable(shown.taken)));

        const Weights::Side& side = weights.sides[mover];
        Summary board{};
        std::array<int, MAX_SIDE> logits{};
        int favourite = std::numeric_limits<int>::min();
        for (int column = 0; column < shape.columns; ++column) {
            if (surfaces[column].cell < 0) {
                continue;
            }
            const Summary summary = read(surfaces[column], side, mover);
            Ints products{};
            for (int part = 0; part < 2 * PARTS; ++part) {
                board[part] += summary[part];
                products += pairedProducts(summary[part], vectorAt(side.policy.data(), part));
            }
            logits[column] = sumOf(products);
            favourite =
                (moves >> surfaces[column].cell & 1) != 0 ? std::max(favourite, logits[column]) : favourite;
        }
        Assessment result{valueOf(board, side), {}};
        for (int column = 0; column < MAX_SIDE; ++column) {
            result.doubts[column] = std::clamp((favourite - logits[column]) >> (2 * UNIT_BITS - 4), 0, 255);
        }
        return result;
    }

private:
    static constexpr int PARTS = CHANNELS / SHORT_COUNT;
    static constexpr int MOST_VALUE = 16 * UNIT;
    static constexpr std::array<Feature, MAX_SIDE> NO_LINE{};

    using Summary = std::array<Shorts, 2 * PARTS>;

    struct Surface {
        /// The playable cell, or -1 in a full column.
        int cell;
        /// With the first player to move; the next feature is for the second.
        Feature feature;
    };

    void exchange(int cell, Feature before, Feature after) {
        for (int part = 0; part < PARTS; ++part) {
            sums[cell][part] += vectorAt(weights.features[after].data(), part) -
                                vectorAt(weights.features[before].data(), part);
        }
    }

    /// Brings the sums to `discs`, whose `own` are the first player's. Only the `changed` cells differ.
    void follow(Position<Word> discs, Word changed) {
        const Word playable = shape.playable(discs.taken);
        for (Word left = changed; left != 0; left &= left - 1) {
            const int cell = lowestIndex(left);
            const Word bit = lowestBit(left);
            cells[cell] = static_cast<CellState>(((discs.taken & bit) != 0 ? FIRST_DISC : OUT_OF_REACH) +
                                                 (((playable | discs.theirs()) & bit) != 0 ? 1 : 0));
        }
        for (int column = 0; column < shape.columns; ++column) {
            if ((changed & shape.column(column)) != 0) {
                const int row = countBits(discs.taken & shape.column(column));
                const int cell = column * shape.stride + row;
                surfaces[column] = row == shape.rows
                                       ? Surface{-1, Features::NONE}
                                       : Surface{cell, features.ofSurface(cells, cell, row, rooms[cell], 0)};
            }
        }
        for (int direction = 0; direction < Features::DIRECTIONS; ++direction) {
            followLines(discs, changed, direction);
        }
        shown = discs;
    }

    void followLines(Position<Word> discs, Word changed, int direction) {
        const int length = LENGTH != 0 ? LENGTH : shape.winLength;
        const int step = Features::stepOf(direction, shape.stride) & 15;
        // Each is kept at the first cell of its line.
        Word inside = shape.board;
        Word touched = changed;
        Word firsts = discs.own;
        Word seconds = discs.theirs();
        for (int index = 1; index < length; ++index) {
            inside &= inside >> step;
            touched |= touched >> step;
            firsts |= firsts >> step;
            seconds |= seconds >> step;
        }
        const Word open = inside & ~(firsts & seconds);
        for (Word left = touched & (open | wereOpen[direction]); left != 0; left &= left - 1) {
            const int start = lowestIndex(left);
            const Feature* after = features.ofLine<LENGTH>(cells, start, rooms[start], direction, step);
            const Feature* before = std::exchange(lines[direction][start], after);
            for (int index = 0; index < length; ++index) {
                exchange(start + index * step, before[index], after[index]);
            }
        }
        wereOpen[direction] = open;
    }

    [[nodiscard]] Summary read(Surface surface, const Weights::Side& side, int mover) const {
        Summary summary{};
        const auto descend = [&](int part, Shorts sum) {
            const Shorts carried = (summary[part] * vectorAt(side.carry.data(), part)) >> (UNIT_BITS - 2);
            summary[part] = clamped(sum + carried, UNIT);
            summary[PARTS + part] += summary[part];
        };
        for (int cell = surface.cell + rooms[surface.cell] - 1; cell > surface.cell; --cell) {
            for (int part = 0; part < PARTS; ++part) {
                descend(part, sums[cell][part]);
            }
        }
        for (int part = 0; part < PARTS; ++part) {
            descend(part, sums[surface.cell][part] +
                              vectorAt(weights.features[surface.feature + mover].data(), part));
            summary[PARTS + part] >>= 2;
        }
        return summary;
    }

    [[nodiscard]] std::int16_t valueOf(const Summary& board, const Weights::Side& side) const {
        std::array<std::int32_t, SUMMARY / 2> pairs{};
        std::memcpy(pairs.data(), board.data(), sizeof pairs);
        std::array<Ints, HIDDEN / INT_COUNT> products{};
        for (int pair = 0; pair < SUMMARY / 2; ++pair) {
            for (int part = 0; part < HIDDEN / INT_COUNT; ++part) {
                products[part] +=
                    pairedProducts(Shorts(Ints{} + pairs[pair]), vectorAt(side.hidden[pair].data(), part));
            }
        }
        std::array<std::int32_t, HIDDEN> hidden{};
        std::memcpy(hidden.data(), products.data(), sizeof hidden);
        const Weights::Hidden& bias = side.bias[shape.rows - MIN_SIDE][shape.columns - MIN_SIDE];
        int value = 0;
        for (int unit = 0; unit < HIDDEN; ++unit) {
            value += std::clamp((hidden[unit] >> UNIT_BITS) + bias[unit], 0, 64 * UNIT) * side.output[unit];
        }
        return static_cast<std::int16_t>(std::clamp(value >> UNIT_BITS, -MOST_VALUE, MOST_VALUE));
    }

    std::array<std::array<Shorts, PARTS>, 128> sums{};
    Shape<Word> shape;
    const Features& features;
    const Weights& weights;
    /// The position that the sums are for, seen by the first player.
    Position<Word> shown;
    std::array<Word, Features::DIRECTIONS> wereOpen{};
    std::array<std::array<const Feature*, 128>, Features::DIRECTIONS> lines{};
    std::array<Surface, MAX_SIDE> surfaces{};
    CellStates cells{};
    std::array<std::uint8_t, 128> rooms{};
};

} // namespace connectx::KERNEL
