// The colours that discs have, here and in pasted boards.
#pragma once

#include "records/preferences.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

// TRANSLATORS: each colour stands alone, and also serves as the name of the player with those discs.
inline constexpr Phrase<> RED = phrase("Red");
inline constexpr Phrase<> YELLOW = phrase("Yellow");
inline constexpr Phrase<> BLUE = phrase("Blue");
inline constexpr Phrase<> GREEN = phrase("Green");
inline constexpr Phrase<> ORANGE = phrase("Orange");
inline constexpr Phrase<> PURPLE = phrase("Purple");
inline constexpr Phrase<> PINK = phrase("Pink");
inline constexpr Phrase<> BROWN = phrase("Brown");
inline constexpr Phrase<> BLACK = phrase("Black");
inline constexpr Phrase<> WHITE = phrase("White");

[[nodiscard]] inline std::string nameOf(Dye dye) {
    static constexpr std::array NAMES{RED, YELLOW, GREEN, PURPLE, PINK, WHITE};
    return NAMES.at(static_cast<int>(dye))();
}

} // namespace connectx::text
