// A position with something to find in it. Lessons and the player's own mistakes are puzzles too.
#pragma once

#include "coach/mistakes.hpp"
#include "coach/outlook.hpp"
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
    OPENING,
    /// Keeping a win, or a tie, that no trap is near enough to show.
    LONG_RUN
};

/// Those that made puzzles have.
inline constexpr std::array PUZZLE_THEMES{Idea::WIN_NOW,         Idea::BLOCK,   Idea::DOUBLE_THREAT,
                                          Idea::STACKED_THREATS, Idea::DEFENCE, Idea::FORCING_SEQUENCE,
                                          Idea::SAFE_MOVES,      Idea::ROWS,    Idea::LONG_RUN};

enum class Goal {
    /// A move is right if it still wins.
    WIN,
    /// If it does not lose.
    SAVE,
    /// If the opponent cannot win within Puzzle::sight moves after it.
    DEFEND,
    /// If it still wins, however slowly. The line need not reach the end of the game.
    KEEP,
    /// The same for a tie.
    HOLD
};

/// From this many of the winner's moves on, a win is one to keep and not one to find.
inline constexpr int LONG_WIN = 8;

/// Whether moves are judged by looking to the end of the game.
[[nodiscard]] constexpr bool isLongRun(Goal goal) {
    return goal == Goal::KEEP || goal == Goal::HOLD;
}

/// What a right move must leave, for those two goals.
[[nodiscard]] constexpr Prospect prospectFor(Goal goal) {
    return goal == Goal::KEEP ? Prospect::WIN : Prospect::DRAW;
}

struct Puzzle {
    /// The position after `count` moves of the line.
    [[nodiscard]] Game after(int count) const;

    /// What is left of it then. It must be the player's turn.
    [[nodiscard]] Puzzle from(int count) const {
        return {after(count), goal, {line.begin() + count, line.end()}, sight, sequel};
    }

    /// The moves that the player has to find.
    [[nodiscard]] int length() const { return (static_cast<int>(line.size()) + 1) / 2; }

    /// How the line wins, if it ends with the win.
    [[nodiscard]] std::optional<Plan> plan() const;

    /// What its first move leads to, if there is a sequel.
    [[nodiscard]] std::optional<Outlook> outlook() const;

    Game start;
    Goal goal = Goal::WIN;
    /// A solution: the player's moves, with the best replies between them.
    std::vector<int> line = {};
    /// To save or defend: how many of the opponent's moves ahead the danger lies. To finish a win: how many
    /// of the player's moves it takes.
    int sight = 0;
    /// In the long run: best play from the end of the line to the end of the game, if that is known.
    std::vector<int> sequel = {};
};

/// The same for a position's mirror image, and for every order of moves that reaches it.
[[nodiscard]] std::string keyOf(const Board& board);

[[nodiscard]] Idea ideaOf(const Plan& plan);
[[nodiscard]] Idea ideaOf(const Puzzle& puzzle);

/// What usually prevents a mistake of that kind.
[[nodiscard]] Idea ideaBehind(Mistake::Kind kind);

/// What would have prevented the mistake with that number, as far as is proven. `plan` is the win that it
/// missed or allowed, or null if none is known.
[[nodiscard]] std::optional<Idea> ideaBehind(const Review& review, int number, const Plan* plan);

} // namespace connectx
