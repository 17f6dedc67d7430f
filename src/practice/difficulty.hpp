// How hard a puzzle is.
#pragma once

#include "practice/puzzle.hpp"

namespace connectx {

inline constexpr int HIGHEST_PUZZLE_RATING = 2800;

/// An estimate from what it takes to solve, on the scale of Rating. docs/practice.md gives the method.
[[nodiscard]] int ratingOf(const Puzzle& puzzle);

} // namespace connectx
