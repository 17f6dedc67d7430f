// The confetti that greets a win.
#pragma once

#include "desktop/graphics/painter.hpp"

namespace connectx {

/// As it is `age` seconds after it was thrown up from the bottom corners of `area`.
void drawConfetti(Painter& paint, Rect area, double age);

} // namespace connectx
