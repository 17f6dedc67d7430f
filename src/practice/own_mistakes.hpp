// The player's own mistakes, as puzzles.
#pragma once

#include "coach/mistakes.hpp"
#include "practice/examiner.hpp"
#include "practice/puzzle.hpp"

namespace connectx {

struct OwnMistake {
    /// One of the notes, or BLUNDER for anything deeper.
    Mistake::Kind kind;
    /// Up to the mistake, which is its last move.
    Game game;
    Puzzle puzzle;
};

struct OwnGame {
    Game game;
    /// The leading moves that only set up a position.
    int startingDiscs;
    int player;
};

/// The last move of `game`, if it missed or allowed a short win, or is proven to have let a win or a tie go.
[[nodiscard]] std::optional<OwnMistake> ownMistakeIn(Examiner& examiner, const Game& game);

/// The first few of each of those two sorts: someone who overlooks a thing tends to go on overlooking it.
[[nodiscard]] std::vector<OwnMistake> ownMistakesIn(Examiner& examiner, const OwnGame& own);

} // namespace connectx
