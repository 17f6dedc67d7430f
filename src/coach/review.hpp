// The verdict on every move of a game. It rests on proofs alone, never on an estimate.
#pragma once

#include "engine/solver.hpp"

#include <string_view>

namespace connectx {

enum class Verdict { BEST, OK, BLUNDER, UNKNOWN };

/// `best` is the most that the mover could have scored, and `played` what the move scores.
[[nodiscard]] Verdict verdictOn(Bounds best, Bounds played);
[[nodiscard]] std::string_view wordFor(Verdict verdict);

/// 1 for a proven win, 0 for a draw and -1 for a loss.
[[nodiscard]] std::optional<int> outcomeOf(Bounds score);

struct MoveReview {
    Bounds best;
    Bounds played;
    /// For a blunder: the columns that are proven to have had the best score.
    std::vector<int> better;

    [[nodiscard]] Verdict verdict() const { return verdictOn(best, played); }
};

struct Review {
    /// Nothing is known yet.
    explicit Review(const Game& reviewed) : game(reviewed), moves(reviewed.moveCount()) {}

    /// The outcome for whoever moved first, with best play from the position after `moveCount` moves.
    [[nodiscard]] std::optional<int> outcomeAfter(int moveCount) const;

    /// The number of the last blunder, after which no proven outcome changed again.
    [[nodiscard]] std::optional<int> turningPoint() const;
    [[nodiscard]] int judgedMoves() const;

    Game game;
    std::vector<MoveReview> moves;
    bool finished = false;
};

/// Works from the end backwards, calling `onProgress` after each position. It spends
/// `secondsEach` on a position if that is given, and otherwise at most 20 seconds in all.
/// An interrupted review stays unfinished, and a later call goes on with it.
void runReview(Solver& solver, Review& review, const Budget& stop, std::optional<double> secondsEach = {},
               const std::function<void()>& onProgress = {});

/// What came of one move, for trying a blunder again.
struct Trial {
    Bounds best;
    Bounds played;
    /// If the move is a blunder: the reply that punishes it.
    std::optional<int> punishment;
};

[[nodiscard]] Trial tryMove(Solver& solver, const Game& before, int column, const Budget& stop);

} // namespace connectx
