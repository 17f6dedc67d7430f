// Points and rectangles in whole pixels. Drawing on whole pixels keeps every edge sharp.
#pragma once

#include <algorithm>

namespace connectx {

struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(const Point&, const Point&) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return x + width; }
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] Rect inset(int across, int down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Rect inset(int margin) const { return inset(margin, margin); }
    [[nodiscard]] Rect moved(int across, int down) const { return {x + across, y + down, width, height}; }

    /// A rectangle of the given size with the same centre.
    [[nodiscard]] Rect centred(int newWidth, int newHeight) const {
        return {x + (width - newWidth) / 2, y + (height - newHeight) / 2, newWidth, newHeight};
    }

    /// The cut functions slice off a strip and a gap, and return the strip.
    Rect cutLeft(int size, int gap = 0) {
        const Rect strip{x, y, std::min(size, width), height};
        *this = {x + size + gap, y, std::max(0, width - size - gap), height};
        return strip;
    }

    Rect cutRight(int size, int gap = 0) {
        const Rect strip{right() - std::min(size, width), y, std::min(size, width), height};
        width = std::max(0, width - size - gap);
        return strip;
    }

    Rect cutTop(int size, int gap = 0) {
        const Rect strip{x, y, width, std::min(size, height)};
        *this = {x, y + size + gap, width, std::max(0, height - size - gap)};
        return strip;
    }

    Rect cutBottom(int size, int gap = 0) {
        const Rect strip{x, bottom() - std::min(size, height), width, std::min(size, height)};
        height = std::max(0, height - size - gap);
        return strip;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

} // namespace connectx
