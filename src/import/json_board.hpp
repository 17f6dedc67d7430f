// Reads a board from JSON, or a game from the boards of a replay, as Kaggle's ConnectX writes them.
#pragma once

#include "import/drawing.hpp"

namespace connectx {

/// Takes a text both as it came, in UTF-8, and as plainLetters(). Nothing unless it has the key "board" with
/// an array. Keys that are settings come back as lines below the board, and the others as remarks. Throws
/// InputError if the JSON is malformed, or has several boards that are not the steps of one game.
[[nodiscard]] std::optional<Drawing> findJsonBoard(std::string_view original, std::u32string_view letters);

} // namespace connectx
