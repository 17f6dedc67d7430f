// Words that only the browser's app has. Those that it needs before the engine runs are in web/app/text.js.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

inline constexpr Phrase<std::string> NOT_A_LINK_PART =
    phrase("a link has moves, rows, cols, win, p1 and p2, and not {found}");
inline constexpr Phrase<std::string, std::string, std::string> NOT_A_PLAYER_IN_LINK =
    phrase("{name} must be one of {choices}, not {found}");
inline constexpr Phrase<> GAME_IS_GONE = phrase("That game is no longer in History");
inline constexpr Phrase<> PASTE_HERE = phrase("Paste the moves, a board or a game file here");
inline constexpr Phrase<> POSITION_LINK = phrase("A link to this position");
inline constexpr Phrase<> GAME_LINK = phrase("A link to the whole game");

} // namespace connectx::text
