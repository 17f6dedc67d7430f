// The colours that a seat's discs can have. Any two stay apart with each kind of colour blindness, which a
// test holds them to, and the seats' discs differ in their marks as well.
#pragma once

#include "desktop/graphics/image.hpp"
#include "records/preferences.hpp"

namespace connectx {

struct DiscLook {
    /// From dark to light: the mark, and the two ends of the body's shading.
    std::array<Colour, 3> shades;
    /// For signs on a dark background, and on a light one.
    Colour onDark;
    Colour onLight;
};

/// In the order of Dye. The first two have the shades of the two sprites.
inline constexpr auto DISC_LOOKS = std::to_array<DiscLook>({
    {{rgb(0x8C1420), rgb(0xD92B38), rgb(0xFF7A6E)}, rgb(0xFF6F66), rgb(0xD22F3A)},
    {{rgb(0x94660A), rgb(0xF4B318), rgb(0xFFE987)}, rgb(0xF8CB45), rgb(0xA87400)},
    {{rgb(0x04524A), rgb(0x009A8A), rgb(0x24CCB8)}, rgb(0x24CCB8), rgb(0x008073)},
    {{rgb(0x40127E), rgb(0x8630E4), rgb(0xAE68FC)}, rgb(0xB57CFF), rgb(0x7A28D6)},
    {{rgb(0x9A2488), rgb(0xFF70E6), rgb(0xFFA8FA)}, rgb(0xFF9AF2), rgb(0xC428A8)},
    {{rgb(0x62687A), rgb(0xE4E6E8), rgb(0xFFFFFF)}, rgb(0xF4F4F0), rgb(0x62687A)},
});

[[nodiscard]] constexpr const DiscLook& lookOf(Dye dye) {
    return DISC_LOOKS.at(static_cast<int>(dye));
}

/// A picture of that seat's usual disc, in another colour.
[[nodiscard]] Image dyed(Image disc, Seat seat, Dye dye);

} // namespace connectx
