// A review in plain words.
#pragma once

#include "coach/review.hpp"

#include <string>

namespace connectx {

/// Names are those of whoever moved first and second.
using PlayerNames = std::array<std::string, 2>;

struct Commentary {
    std::string headline;
    std::vector<std::string> sentences;
};

/// Where the game turned and what was better, and which moves could not be judged.
[[nodiscard]] Commentary summarise(const Review& review, const PlayerNames& names);

/// The same for the blunder with that number.
[[nodiscard]] Commentary explainBlunder(const Review& review, int number, const PlayerNames& names);

/// Whether a move that was tried in `before` holds.
[[nodiscard]] Commentary explainTrial(const Trial& trial, const Game& before, int column);

} // namespace connectx
