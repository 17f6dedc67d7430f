// A board drawn in emoji, which keeps its shape in any chat's font.
#pragma once

#include <connectx/game.hpp>

#include <string>

namespace connectx {

/// Pasting the result opens the same board. `withRecord` adds the moves, and is for a game whose moves were
/// really played.
[[nodiscard]] std::string drawForChat(const Game& game, bool redStarted, bool withRecord);

} // namespace connectx
