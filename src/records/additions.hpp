// Games and practice that come from elsewhere, as Records::add() takes them.
#pragma once

#include "practice/entry.hpp"
#include "records/saved_match.hpp"

#include <algorithm>

namespace connectx {

struct Additions {
    struct Arrival {
        /// Its key is that of the game that it replaces, or zero.
        SavedMatch saved;
        /// The date by which it takes its place in the history: see placeAfter().
        std::int64_t place;
    };

    /// In the order of their places.
    std::vector<Arrival> games;
    /// With the name of who did each.
    std::vector<std::pair<std::string, PracticeEntry>> practice;
};

/// A history is not quite in the order of its dates: a game that is opened from a file goes on top with its
/// old one, and clocks can be wrong. So a game's place is the latest date so far, leaving out any that is
/// more than a day ahead. `before` is the place of the game beneath it, or 0.
[[nodiscard]] inline std::int64_t placeAfter(std::int64_t before, std::int64_t playedAt, std::int64_t now) {
    constexpr std::int64_t DAY = 86'400;
    return playedAt > now + DAY ? before : std::max(before, std::min(playedAt, now));
}

} // namespace connectx
