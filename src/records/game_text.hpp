// A stored game as a file.
#pragma once

#include "records/saved_match.hpp"

namespace connectx {

/// The text of a game file: the recorded moves, the names, the date and the study.
[[nodiscard]] std::string writeGameFile(const SavedMatch& saved);

} // namespace connectx
