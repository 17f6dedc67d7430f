// Finds where each line's cells begin and end. `hint` is the likeliest number of columns.
#pragma once

#include "import/grid_line.hpp"

namespace connectx {

/// In "|    O X      |" only its place tells a disc's column. Finds the step that puts every disc in one.
void placeBetweenWalls(GridLines& lines, int hint);

enum class Rows { NUMBERED, UNNUMBERED };

/// Takes off margins, walls and row numbers, and drops the lines that have nothing else.
[[nodiscard]] Rows trimEnds(GridLines& lines, int hint);

} // namespace connectx
