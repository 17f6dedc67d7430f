// The solver, for questions whose answers must be the same on every machine.
#pragma once

#include "coach/review.hpp"

namespace connectx {

/// Every answer is exact, and so depends on no table, book or thread. Every method throws OutOfBudget if
/// `stop` interrupts it.
class Examiner {
public:
    Examiner(Solver& engine, Budget limit) : solver(engine), stop(std::move(limit)) {}

    [[nodiscard]] static bool isNearEnd(const Game& game);

    /// Whether the move wins within that many of its player's moves, itself included.
    [[nodiscard]] bool winsWithin(const Game& game, int column, int moves);

    /// The same for any move.
    [[nodiscard]] bool canWinWithin(const Game& game, int moves);

    /// Whether the opponent then wins within that many moves of theirs.
    [[nodiscard]] bool losesWithin(const Game& game, int column, int moves);

    /// Whether the move is certain to be at least, or at most, that good. Unless the end is near, only wins
    /// within `sight` moves count.
    [[nodiscard]] bool isAtLeast(const Game& game, int column, Prospect prospect, int sight);
    [[nodiscard]] bool isAtMost(const Game& game, int column, Prospect prospect, int sight);

    /// For a player who can win within `moves`.
    [[nodiscard]] std::vector<int> winningLine(const Game& game, int moves);

    /// The best move of a player who is known not to win: by isAtLeast() about the move before.
    [[nodiscard]] int bestDefence(const Game& game, int sight);

    // The rest look to the end of the game, however far that is.

    /// Up to `most` of the moves that are at least that good, from the middle outwards.
    [[nodiscard]] std::vector<int> movesThatKeep(const Game& game, Prospect prospect,
                                                 std::size_t most = MAX_SIDE);
    [[nodiscard]] bool keeps(const Game& game, int column, Prospect prospect);
    [[nodiscard]] int scoreOf(const Game& game, Bounds known = {});
    /// All that have the best score, from the middle outwards.
    [[nodiscard]] std::vector<int> bestMoves(const Game& game, Bounds known = {});
    [[nodiscard]] std::vector<int> bestPlay(const Game& game);

    /// Calls `work` with an examiner that stops it after that many nodes. Returns whether it was done by
    /// then. That repeats exactly only on a solver with the same past.
    bool tryWithin(std::uint64_t nodes, const std::function<void(Examiner&)>& work);

private:
    [[nodiscard]] bool reaches(const Game& game, int column, int score);

    /// What the solver found, which is missing only if it was interrupted.
    template <class Value>
    [[nodiscard]] static Value found(std::optional<Value> value) {
        return value ? std::move(*value) : throw OutOfBudget{};
    }

    Solver& solver;
    Budget stop;
};

} // namespace connectx
