// The part of the history that is on screen.
#pragma once

#include "play/archive.hpp"

namespace connectx {

struct HistoryPage {
    static constexpr int SIZE = 20;

    /// The page that holds the game at `position`, counted from the newest, or the nearest page.
    [[nodiscard]] static HistoryPage load(Archive& archive, int position) {
        const int total = archive.store.gameCount();
        const int first = std::clamp(position, 0, std::max(total - 1, 0)) / SIZE * SIZE;
        return {first, total, archive.page(first, SIZE)};
    }

    int first = 0;
    int total = 0;
    std::vector<SavedMatch> games;
};

} // namespace connectx
