// The contrast of two colours.
#pragma once

#include "desktop/ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace connectx::test {

inline Colour blended(Colour over, Colour under) {
    for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue}) {
        under.*channel += (over.*channel - under.*channel) * over.alpha / 255;
    }
    return under;
}

/// As WCAG 2 defines it.
inline double contrast(Colour one, Colour two) {
    const auto luminance = [](Colour colour) {
        const auto linear = [](int channel) {
            return channel <= 10 ? channel / 255.0 / 12.92 : std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue);
    };
    return std::max(luminance(one), luminance(two)) / std::min(luminance(one), luminance(two));
}

} // namespace connectx::test
