// A stored game as a file, and what was read from a text as a game to store.
#pragma once

#include "import/reader.hpp"
#include "store/saved_match.hpp"

namespace connectx {

/// Its recorded moves, with the names, the date and the study.
[[nodiscard]] std::string writeGameFile(const SavedMatch& saved);

/// A game file brings its own players, except that a computer in `lineup` keeps its seat. The game has no
/// key yet, and is dated `now` unless the text has a date.
[[nodiscard]] SavedMatch gameFrom(const Reading& reading, Lineup lineup = {}, std::int64_t now = 0);

} // namespace connectx
