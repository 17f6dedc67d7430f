// What a quiet move leads to: the threat that each side ends up with, in one line of best play.
#pragma once

#include "coach/threats.hpp"
#include "engine/solver.hpp"

namespace connectx {

struct Outlook {
    /// `moves` starts with the move in question, and goes on with best play to the end of the game.
    Outlook(const Game& before, const std::vector<int>& moves);

    /// `main` and `rival`, as far as there are any.
    [[nodiscard]] std::vector<Threat> threats() const;

    int mover;
    int column;
    /// EMPTY for a tie.
    int winner = EMPTY;
    /// The threat that wins. In a tie it is the one of the mover's that waits longest, if any does.
    std::optional<Threat> main;
    /// The threat of the other side's that waits longest meanwhile, in vain.
    std::optional<Threat> rival;
    /// The first position of the line that shows both, or its end if there is neither.
    Game picture;
};

/// A mistake beside the best move.
struct Contrast {
    Outlook better;
    Outlook played;
};

/// Nothing unless both lines are proven within the budget.
[[nodiscard]] std::optional<Contrast> findContrast(Solver& solver, const Game& before, int column,
                                                   const Budget& budget);

} // namespace connectx
