// A match as the history holds it.
#pragma once

#include "match/match.hpp"
#include "notation/study.hpp"

#include <cstdint>

namespace connectx {

/// Which stored game this is, and which version of it was last seen. All zero before the first save. A new
/// game that waits to be saved has a negative id.
struct GameKey {
    std::int64_t id = 0;
    std::int64_t stamp = 0;

    friend auto operator<=>(const GameKey&, const GameKey&) = default;
};

struct SavedMatch {
    GameKey key;
    /// When its recorded moves last changed, in seconds since 1970.
    std::int64_t playedAt = 0;
    Match match;
    Study study = {};
};

} // namespace connectx
