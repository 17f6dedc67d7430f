// Works out the referee's events by comparing two states, so that a client that reconnects also gets the
// moves that it missed.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"

namespace connectx::net {

using Change = decltype(Event::change);

/// Whether `after` is a later moment of the same game. Between friends a finished game never changes, so
/// whatever differs from one is another game, and cannot overwrite it.
[[nodiscard]] bool continues(const Match& before, const Match& after);

/// Began for another game; otherwise Stepped if discs went, Dropped for each new one, and Swapped. Then
/// Ended, if the game has just ended.
[[nodiscard]] std::vector<Change> changesBetween(const Match& before, const Match& after);

} // namespace connectx::net
