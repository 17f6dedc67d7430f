// A position with something to find in it. Lessons and the player's own mistakes are puzzles too.
#pragma once

#include "coach/mistakes.hpp"
#include "coach/plan.hpp"

namespace connectx {

/// What a puzzle or a lesson is about.
enum class Idea {
    WIN_NOW,
    BLOCK,
    /// Not playing under the opponent's cell.
    GIFT,
    DOUBLE_THREAT,
    STACKED_THREATS,
    FORCING_SEQUENCE,
    SAFE_MOVES,
    ROWS,
    /// Stopping a trap before it is set.
    DEFENCE,
    /// A long win that starts in the middle column, and one that starts elsewhere.
    CENTRE,
    OPENING
};

/// Those that made puzzles have.
inline constexpr std::array PUZZLE_THEMES{Idea::WIN_NOW,         Idea::BLOCK,   Idea::DOUBLE_THREAT,
                                          Idea::STACKED_THREATS, Idea::DEFENCE, Idea::FORCING_SEQUENCE,
                                          Idea::SAFE_MOVES,      Idea::ROWS};

enum class Goal {
    /// A move is right if it still wins.
    WIN,
    /// If it does not lose.
    SAVE,
    /// If the opponent cannot win within Puzzle::sight moves after it.
    DEFEND
};

struct Puzzle {
    /// The position after `count` moves of the line.
    [[nodiscard]] Game after(int count) const;

    /// What is left of it then. It must be the player's turn.
    [[nodiscard]] Puzzle from(int count) const {
        return {after(count), goal, {line.begin() + count, line.end()}, sight};
    }

    /// The moves that the player has to find.
    [[nodiscard]] int length() const { return (static_cast<int>(line.size()) + 1) / 2; }

    /// How the line wins, if it ends with the win.
    [[nodiscard]] std::optional<Plan> plan() const;

    Game start;
    Goal goal = Goal::WIN;
    /// A solution: the player's moves, with the best replies between them.
    std::vector<int> line = {};
    /// Unless the goal is to win: how many of the opponent's moves ahead the danger lies.
    int sight = 0;
};

[[nodiscard]] Idea ideaOf(const Plan& plan);
[[nodiscard]] Idea ideaOf(const Puzzle& puzzle);

/// What usually prevents a mistake of that kind.
[[nodiscard]] Idea ideaBehind(Mistake::Kind kind);

/// What would have prevented the mistake with that number, as far as is proven. `plan` is the win that it
/// missed or allowed, or null if none is known.
[[nodiscard]] std::optional<Idea> ideaBehind(const Review& review, int number, const Plan* plan);

/// An estimate from what it takes to solve, on the scale of Rating. docs/practice.md gives the method.
[[nodiscard]] int ratingOf(const Puzzle& puzzle);

} // namespace connectx
