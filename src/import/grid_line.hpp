// Cuts a line of text into cells, before it is known whether it belongs to a board, and compares such lines.
#pragma once

#include "import/symbols.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace connectx {

/// The empty field before a line's first separator or after its last. Only the whole grid shows
/// whether that is an empty cell, as in ",,X,O", or the outside, as in "| |X|O|".
inline constexpr std::u32string_view MARGIN = U"";

struct GridLine {
    /// Without brackets, quotes and marks.
    Symbols cells;

    /// What stands between the cells: '|', ',', ';', a tab, a space, or 0 for nothing.
    char32_t separator = 0;
    /// Whether there is a space between its ends.
    bool spaced = false;
    /// Whether it has bars or brackets.
    bool framed = false;
    /// Whether some cell is nothing but the room between two separators.
    bool hasGap = false;
    /// Whether the left and the right margin are as wide as a cell.
    bool roomLeft = false;
    bool roomRight = false;
    /// Whether the separator after its last cell may either end that cell or begin a blank one.
    bool mayEndInBlank = false;
    /// What lies between its bars, brackets or quotes, if it has just one pair.
    Symbol betweenWalls;
    /// Whether its cells are only the letters of a few words, as in "X to move".
    bool spelt = false;
    /// What was cut off beside its cells, as in "<- O to move".
    Symbol remark;

    /// How many columns it labels, if it is a line of labels.
    int labels = 0;
    /// Where it is in the text.
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }

    /// Whether it has only characters that borders are drawn with. Some boards use those for cells too.
    [[nodiscard]] bool couldBeBorder() const;
};

using GridLines = std::vector<GridLine>;

[[nodiscard]] GridLine cutIntoCells(std::u32string_view line);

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
