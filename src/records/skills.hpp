// The adaptive level's strength against each player.
#pragma once

#include "engine/adaptive.hpp"
#include "records/records.hpp"

namespace connectx {

/// Derived from that player's games in the history, so the window and the terminal agree on it, and undo
/// cannot leave it wrong. `adaptive` is the level's seat.
[[nodiscard]] Skill skillIn(Records& records, const Lineup& lineup, Seat adaptive);

} // namespace connectx
