// Cuts a text into the lines that a board may be drawn with.
#pragma once

#include "import/grid_line.hpp"

namespace connectx {

/// The text's lines in order. A row of an array is a line of its own, wherever the line ends fall. Throws
/// InputError for an array in which only some lists could be rows.
[[nodiscard]] GridLines linesOf(std::u32string_view text);

/// Whether a line could belong to a board, as a row, a border or the room between them.
[[nodiscard]] bool couldBeRow(const GridLine& line);

/// How many columns the line counts, from 0, 1 or a. 0 if it is not such a line.
[[nodiscard]] int columnsLabelled(std::u32string_view line);

} // namespace connectx
