// The colours of the interface.
#pragma once

#include "desktop/graphics/colour.hpp"

#include <array>

namespace connectx {

struct Theme {
    Colour background;
    Colour card;
    Colour control;
    Colour controlHover;
    Colour selected;
    /// Around cards and controls; clear where their fill sets them apart.
    Colour border;
    Colour text;
    Colour quietText;
    Colour accent;
    Colour accentHover;
    Colour onAccent;
    Colour warning;
    Colour onWarning;
    Colour good;
    Colour onGood;
    /// Each seat's colour, for marks on the background.
    std::array<Colour, 2> seats;
};

inline constexpr Theme DARK_THEME{
    .background = rgb(0x0F1624),
    .card = rgb(0x182238),
    .control = rgb(0x293757),
    .controlHover = rgb(0x34466E),
    .selected = rgb(0x244680),
    .border = CLEAR,
    .text = rgb(0xEEF2FB),
    .quietText = rgb(0xAEBAD6),
    .accent = rgb(0x5C9BFF),
    .accentHover = rgb(0x82B3FF),
    .onAccent = rgb(0x0B1426),
    .warning = rgb(0x522029),
    .onWarning = rgb(0xFFC2BC),
    .good = rgb(0x17402F),
    .onGood = rgb(0x6FE0A8),
    .seats = {rgb(0xFF6F66), rgb(0xF8CB45)},
};

} // namespace connectx
