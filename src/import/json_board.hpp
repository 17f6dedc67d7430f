// Reads a board from JSON, as Kaggle's ConnectX writes it.
#pragma once

#include "import/drawing.hpp"

namespace connectx {

/// Takes plainText() in lower case. Nothing unless it has the key "board" with an array. The keys that are
/// settings come back as lines below the board. Throws InputError if the JSON is malformed.
[[nodiscard]] std::optional<Drawing> findJsonBoard(std::string_view text);

} // namespace connectx
