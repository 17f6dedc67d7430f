// Turns design units, which are pixels in a 1280x800 window, into the pixels of this window.
#pragma once

#include "desktop/graphics/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace connectx {

/// Spacing and text scale apart: small windows give up spacing first, and large text keeps it small.
struct Scale {
    float spacing = 1;
    float text = 1;

    /// `textSize` is 1 for normal text.
    [[nodiscard]] static Scale of(Point window, float density, float textSize) {
        const float fit = std::min(static_cast<float>(window.x) / 1280, static_cast<float>(window.y) / 800);
        const float stepped = std::floor(fit * 8) / 8; // so that resizing seldom rebuilds the fonts
        return {std::max(stepped, 0.5F * density), std::max(stepped, 0.75F * density) * textSize};
    }

    /// For margins, gaps and corners.
    [[nodiscard]] int gap(float units) const {
        return std::max(1, static_cast<int>(std::lround(units * spacing)));
    }

    /// For whatever has to hold or match text.
    [[nodiscard]] int em(float units) const { return static_cast<int>(std::lround(units * text)); }
};

} // namespace connectx
