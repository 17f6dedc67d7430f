// How much time the players of a game have.
#pragma once

#include <algorithm>
#include <array>

namespace connectx {

/// In milliseconds: each player's time at the start, and what each of their moves adds.
struct TimeControl {
    static constexpr int SHORTEST = 3'000;
    static constexpr int LONGEST = 86'400'000;
    static constexpr int LONGEST_INCREMENT = 3'600'000;

    int initial = 0;
    int increment = 0;

    [[nodiscard]] bool isValid() const {
        return initial >= SHORTEST && initial <= LONGEST && increment >= 0 && increment <= LONGEST_INCREMENT;
    }

    /// With less than this left, a player is warned.
    [[nodiscard]] int warning() const {
        return std::min(std::clamp(initial / 8, 10'000, 60'000), initial / 2);
    }

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

inline constexpr std::array USUAL_TIMES{TimeControl{60'000, 2'000}, TimeControl{180'000, 2'000},
                                        TimeControl{600'000, 5'000}};

} // namespace connectx
