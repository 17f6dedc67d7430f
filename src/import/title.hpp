// The rules that a title states in words: "8x8", "Connect 5", "five in a row on 9 columns".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace connectx {

struct TitleRules {
    std::optional<int> rows;
    std::optional<int> columns;
    std::optional<int> winLength;
    /// An "AxB" that does not say which is which.
    std::optional<std::pair<int, int>> sides;
    /// Whether it states a size, or a win length, in two different ways.
    bool twoSizes = false;
    bool twoWinLengths = false;
    /// A line that may or may not state a win length, as "first to 5" does.
    std::string doubtfulLine;

    /// Adds what a line of plain lower-case text states. Returns the line with that blanked out. In
    /// commentary on a game, "three in a row" is a threat and no rule.
    std::string take(std::string_view line, bool isCommentary = false);
};

} // namespace connectx
