// Takes everything but the cells off a block of lines: borders, margins, row numbers and stray text.
#pragma once

#include "import/grid_line.hpp"

namespace connectx {

struct Size {
    int rows;
    int columns;
};

/// The lines that are rows, top first, with only their cells. They need not be equally wide.
/// Where the drawing allows two sizes, `hint` decides.
[[nodiscard]] GridLines rowsIn(GridLines block, Size hint);

} // namespace connectx
