// What the window says about a game or a board that is pasted or dropped on it.
#pragma once

#include "import/reader.hpp"
#include "text/colours.hpp"

namespace connectx::text {

/// One side of a drawn board: by its colour if it has one, since the fonts have no emoji, or else by its
/// symbol.
[[nodiscard]] inline std::string nameOf(const Side& side) {
    // In the order of DiscColour.
    static constexpr std::array COLOURS{RED, YELLOW, BLUE, GREEN, ORANGE, PURPLE, BROWN, BLACK, WHITE};
    return side.colour ? COLOURS.at(static_cast<int>(*side.colour))() : side.symbol;
}

inline constexpr Phrase<std::string> CANNOT_OPEN_GAME = phrase("Cannot open that game: {cause}");
inline constexpr Phrase<> CLIPBOARD_EMPTY_OR_HUGE =
    phrase("The clipboard holds no text, or too much to paste; a file may have up to 1 MiB");
inline constexpr Phrase<> WHO_STARTED = phrase("Who made the first move on this board?");
inline constexpr Phrase<> STARTER_IS_FIRST =
    phrase("Whoever started is Player 1 here, with the discs of Player 1");

} // namespace connectx::text
