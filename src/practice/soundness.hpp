// Whether a position makes a sound puzzle: one with a single right move at every step.
#pragma once

#include "practice/examiner.hpp"
#include "practice/puzzle.hpp"

namespace connectx {

/// The puzzle that `column` leaves for the other side, if it leaves one and is a mistake.
[[nodiscard]] std::optional<Puzzle> puzzleAfter(Examiner& examiner, const Game& before, int column);

/// The puzzle with the goal KEEP, if only one move wins and the win is a long one. It solves the position.
[[nodiscard]] std::optional<Puzzle> keepIn(Examiner& examiner, const Game& game);

} // namespace connectx
