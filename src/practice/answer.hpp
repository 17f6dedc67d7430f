// Judges the player's move in a puzzle.
#pragma once

#include "coach/review.hpp"
#include "practice/puzzle.hpp"

namespace connectx {

struct Answer {
    enum class Kind {
        RIGHT,
        /// It wins too, but later, so it is no mistake and no solution.
        SLOWER,
        /// It is not proven either way, while the solution is. That is no mistake either.
        UNCLEAR,
        WRONG
    };

    Kind kind = Kind::RIGHT;
    /// For a right move: what is left of a solution after it, starting with the reply.
    std::vector<int> rest = {};
    /// For a wrong move: how the opponent then wins; or else their reply, if one is known to hold.
    std::optional<Plan> punishment = {};
    std::optional<int> reply = {};
    /// What the move leads to, if that is proven.
    std::optional<Prospect> prospect = {};
    /// Only a drill gives these away after a wrong move: the right columns from left to right, and why.
    std::vector<int> right = {};
    std::optional<Contrast> contrast = {};
};

/// The move is judged by what it leads to, so any right one counts. Throws OutOfBudget if `stop` interrupts.
[[nodiscard]] Answer judgeAnswer(Solver& solver, const Puzzle& puzzle, int column, const Budget& stop = {});

} // namespace connectx
