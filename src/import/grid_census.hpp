// What a block of lines has in common.
#pragma once

#include "import/grid_line.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace connectx {

/// Whether a line is surely no border.
[[nodiscard]] inline bool isFirm(const GridLine& line) {
    return !line.couldBeBorder();
}

template <class Condition>
[[nodiscard]] GridLines those(const GridLines& lines, Condition condition) {
    GridLines chosen;
    std::ranges::copy_if(lines, std::back_inserter(chosen), condition);
    return chosen;
}

/// The width that most lines have, leaving out what could be borders unless there is nothing else.
[[nodiscard]] int usualWidth(const GridLines& lines);
[[nodiscard]] GridLines ofUsualWidth(const GridLines& lines);

[[nodiscard]] std::set<Symbol> symbolsOf(const GridLines& lines);

} // namespace connectx
