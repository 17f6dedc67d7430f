// Which column each lane looks at.
#pragma once

#include "engine/kernel/lanes.hpp"
#include "engine/shape.hpp"

#include <array>
#include <vector>

namespace connectx::KERNEL {

/// The most batches of lanes that a board can need.
inline constexpr int MAX_BATCHES = (MAX_SIDE + LANE_COUNT - 1) / LANE_COUNT;

/// Columns in lanes, from the middle outwards.
template <class Word>
struct Seating {
    std::array<LanesOf<Word>, MAX_BATCHES> columns{};
    std::array<Lanes64, MAX_BATCHES> offCentre{};
    int batchCount = 0;

    /// The same number, but a constant wherever the board's width is one.
    [[nodiscard]] int batchesOn(const Shape<Word>& shape) const {
        return shape.columns <= LANE_COUNT ? 1 : batchCount;
    }
};

/// With more columns than lanes, leaving out those with no move often saves a batch. So there is a
/// seating ready for every set of columns.
template <class Word>
class Seatings {
public:
    explicit Seatings(const Shape<Word>& shape)
        : bySet(shape.columns > LANE_COUNT ? std::size_t{1} << shape.columns : 0) {
        everyColumn = seat(shape, ~0U);
        for (unsigned ranks = 0; ranks < bySet.size(); ++ranks) {
            bySet[ranks] = seat(shape, ranks);
        }
    }

    [[nodiscard]] const Seating<Word>& of(const Shape<Word>& shape, Word moves) const {
        if (shape.columns <= LANE_COUNT) {
            return everyColumn;
        }
        unsigned ranks = 0;
        for (int batch = 0; batch * LANE_COUNT < shape.columns; ++batch) {
            ranks |= occupiedLanes(everyColumn.columns[batch] & moves) << (batch * LANE_COUNT);
        }
        return bySet[ranks];
    }

private:
    static Seating<Word> seat(const Shape<Word>& shape, unsigned ranks) {
        Seating<Word> seating;
        int lane = 0;
        for (int rank = 0; rank < shape.columns; ++rank) {
            if ((ranks >> rank & 1) != 0) {
                setLane(seating.columns[lane / LANE_COUNT], lane % LANE_COUNT,
                        shape.column(shape.columnByRank(rank)));
                seating.offCentre[lane / LANE_COUNT][lane % LANE_COUNT] = (rank + shape.columns % 2) / 2;
                seating.batchCount = lane++ / LANE_COUNT + 1;
            }
        }
        return seating;
    }

    Seating<Word> everyColumn;
    std::vector<Seating<Word>> bySet;
};

} // namespace connectx::KERNEL
