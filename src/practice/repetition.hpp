// When something that was missed comes back.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace connectx {

struct Repetition {
    /// It is put right once it has been solved this often in a row.
    static constexpr int RIGHT_IN_A_ROW = 3;

    void answer(bool solved, std::int64_t time) {
        constexpr std::int64_t HOUR = 3600;
        // A little under whole days, so that it is there at the same time of day.
        constexpr std::array<std::int64_t, RIGHT_IN_A_ROW + 1> INTERVALS{HOUR / 6, 20 * HOUR, 92 * HOUR, 0};
        rightInARow = solved ? std::min(rightInARow + 1, RIGHT_IN_A_ROW) : 0;
        due = time + INTERVALS.at(rightInARow);
    }

    [[nodiscard]] bool isDue(std::int64_t time) const { return rightInARow < RIGHT_IN_A_ROW && due <= time; }

    std::int64_t due = 0;
    int rightInARow = 0;
};

} // namespace connectx
