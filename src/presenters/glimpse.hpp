// A small picture of a position that is not on the board.
#pragma once

#include "coach/outlook.hpp"
#include "match/match.hpp"

namespace connectx {

struct Glimpse {
    std::string caption;
    Match picture;
    std::vector<Threat> threats = {};
};

/// What the better move leads to, beside what the played one does. None without a contrast.
[[nodiscard]] std::vector<Glimpse> glimpsesOf(const std::optional<Contrast>& contrast, const Lineup& lineup);

} // namespace connectx
