// Moves the focus between widgets.
#include "desktop/ui/focus.hpp"

#include <cstdlib>
#include <utility>

namespace connectx {
namespace {

/// How far `to` lies from `from` in a direction, to be compared first along and then across it.
std::optional<std::pair<int, int>> distance(Rect from, Rect to, int across, int down) {
    if (down != 0) {
        const int ahead = down > 0 ? to.y - from.bottom() : from.y - to.bottom();
        return ahead < 0 ? std::nullopt
                         : std::optional(std::pair(ahead, std::abs(to.centre().x - from.centre().x)));
    }
    const int ahead = across > 0 ? to.x - from.right() : from.x - to.right();
    const bool sameRow = to.y < from.bottom() && from.y < to.bottom();
    return ahead < 0 || !sameRow ? std::nullopt : std::optional(std::pair(ahead, 0));
}

} // namespace

void Focus::endFrame(const std::string& preferred) {
    known = added;
    fallback = find(preferred) || known.empty() ? preferred : known.front().id;
    if (!find(chosen)) {
        chosen.clear();
    }
}

std::optional<Rect> Focus::find(const std::string& id) const {
    for (const Item& item : known) {
        if (item.id == id) {
            return item.rect;
        }
    }
    return std::nullopt;
}

void Focus::step(int direction) {
    const int count = static_cast<int>(known.size());
    for (int index = 0; index < count; ++index) {
        if (known[index].id == current()) {
            chosen = known[(index + count + direction) % count].id;
            return;
        }
    }
}

bool Focus::moveTowards(int across, int down) {
    const std::optional<Rect> from = find(current());
    std::optional<std::pair<int, int>> nearest;
    for (const Item& item : known) {
        const auto away = from ? distance(*from, item.rect, across, down) : std::nullopt;
        if (away && (!nearest || *away < *nearest)) {
            nearest = away;
            chosen = item.id;
        }
    }
    return nearest.has_value();
}

} // namespace connectx
