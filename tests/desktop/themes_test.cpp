// The colours of each theme, apart from any screen.
#include "support/contrast.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("text has a contrast of at least 4.5 to 1 on everything that it is drawn on, in every theme") {
    for (const Theme& theme : THEMES) {
        for (const Colour ground :
             {theme.background, theme.card, theme.control, theme.controlHover, theme.selected}) {
            CHECK(contrast(theme.text, ground) >= 4.5);
            CHECK(contrast(theme.quietText, ground) >= 4.5);
        }
        CHECK(contrast(theme.onAccent, theme.accent) >= 4.5);
        CHECK(contrast(theme.onAccent, theme.accentHover) >= 4.5);
        CHECK(contrast(theme.onWarning, theme.warning) >= 4.5);
        CHECK(contrast(theme.onGood, theme.good) >= 4.5);
        CHECK(contrast(theme.accent, theme.background) >= 3);
        for (const DiscLook& look : DISC_LOOKS) {
            CHECK(contrast(look.*theme.sign, theme.background) >= 3);
        }
    }
}

TEST_CASE(
    "in high contrast the focus, a disabled button and the discs at the end each look like what they are") {
    const Theme& theme = HIGH_CONTRAST_THEME;
    CHECK(theme.focus.blue < theme.border.blue / 2);
    CHECK(theme.focusWidth >= 2 * DARK_THEME.focusWidth);
    CHECK(contrast(theme.text, theme.disabledText) >= 3);
    CHECK(contrast(theme.dimmed, PURE_WHITE) == 1);
}
