// Why a move was good or bad: what was better, how it can be punished, and the win that it missed.
#pragma once

#include "coach/mistakes.hpp"
#include "coach/outlook.hpp"
#include "coach/plan.hpp"

namespace connectx {

struct Explanation {
    /// What makes `better` better.
    enum class Ground {
        /// They are proven to have the best score.
        BEST,
        /// They do what the note says that the move failed to do.
        NOTE,
        ESTIMATE
    };

    /// `win` or `punishment`; null if there is none.
    [[nodiscard]] const Plan* plan(bool isWin) const {
        const std::optional<Plan>& chosen = isWin ? win : punishment;
        return chosen ? &*chosen : nullptr;
    }

    /// From left to right. Empty if the move is not known to have a better one.
    std::vector<int> better;
    Ground ground = Ground::BEST;
    /// The opponent's win from after the move.
    std::optional<Plan> punishment;
    /// The mover's win from before the move. It starts with one of `better`, or with the move itself.
    std::optional<Plan> win;
    /// Which of the two says more about the move.
    bool isAboutWin = false;
    /// For a mistake that is punished too late for anyone to see.
    std::optional<Contrast> contrast = {};
};

/// For a judged move of the review. What is not proven within a few seconds is left out.
[[nodiscard]] Explanation explainMove(Solver& solver, const Review& review, int number, const Budget& stop);

/// One move that was tried in place of a game's, judged as a review of its own.
struct Trial {
    Review review;
    Explanation explanation;

    [[nodiscard]] int number() const { return review.game.moveCount(); }
    [[nodiscard]] std::optional<Mistake> mistake() const { return mistakeAt(review, number()); }
};

[[nodiscard]] Trial tryMove(Solver& solver, const Game& before, int column, const Budget& stop);

} // namespace connectx
