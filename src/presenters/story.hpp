// A review told from beginning to end, for a front end that cannot step through one: what to learn from the
// game, where it turned, and how well each side played.
#pragma once

#include "coach/review.hpp"
#include "presenters/view_parts.hpp"

namespace connectx {

struct Story {
    std::string result;
    /// Each term is defined where it first appears.
    std::vector<Passage> paragraphs = {};
    std::vector<std::string> accuracies = {};
};

/// The move that a summary leads with: where the learner lost the win, or else the tie.
[[nodiscard]] std::optional<int> lostChanceIn(const Review& review, const Match& match);

/// Without `secondsEach`, a board that the solver cannot finish gets about two seconds in all.
[[nodiscard]] Story storyOf(Solver& solver, const Match& match, std::optional<double> secondsEach = {});

} // namespace connectx
