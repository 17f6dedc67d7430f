// Finds a drawn board in a text.
#pragma once

#include "import/grid.hpp"

namespace connectx {

struct Drawing {
    /// Top row first, and not checked. A board that is written as one long list is one row.
    std::vector<Symbols> rows;
    /// The rest of the text, without the column labels.
    std::u32string above;
    std::u32string below;
    /// Words that stand beside the rows or the labels. They may state the turn or a rule, but hold no moves.
    std::u32string remarks = {};
    /// For a replay, the cell that each move filled, counted along the rows.
    std::vector<int> filledCells = {};

    /// Whether the text should first be tried as a list of moves, and whether that is its only reading.
    bool couldBeMoves = false;
    bool mustBeMoves = false;
    /// Every row ends in a separator, and only stated rules can tell whether a blank column follows it.
    bool mayEndInBlank = false;
};

/// Takes plainLetters(). Nothing if no lines look like a board. Throws InputError if there are several.
[[nodiscard]] std::optional<Drawing> findDrawing(std::u32string text, Size hint);

} // namespace connectx
