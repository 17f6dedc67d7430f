// A match: its lineup, the game on the board, and the score of the games before it.
#pragma once

#include "match/lineup.hpp"

namespace connectx {

struct MatchScore {
    PerSeat<int> wins;
    int ties = 0;

    friend bool operator==(const MatchScore&, const MatchScore&) = default;
};

/// What the history notes about a game.
struct Marks {
    bool hints = false;
    bool analysis = false;
    bool undo = false;
    /// It came as text, already finished, so it is nobody's result here.
    bool openedFinished = false;
    /// A seat had extra help: it was shown threats, and warned of moves that lose at once.
    bool help = false;

    [[nodiscard]] bool isAided() const { return hints || analysis || undo || help; }

    friend bool operator==(const Marks&, const Marks&) = default;
};

struct Match {
    Lineup lineup;
    Game game;
    MatchScore earlierGames = {};
    Marks marks = {};
    /// The moves that the game had when it was opened. They are never overwritten.
    int openedMoves = 0;
    /// How many of the leading moves came from a pasted board, in an invented order. They are a starting
    /// position: never undone, listed or reviewed.
    int inventedMoves = 0;
    /// The seat that gave up, after the last move of the game's line.
    std::optional<Seat> resigned = {};
    /// The invitation to a game that is played at a distance. Playing on at this screen clears it.
    std::string link = {};

    /// A match at 0 to 0 from a position, which may be the empty board.
    [[nodiscard]] static Match from(Lineup lineup, const Game& position);

    /// This match as it opens from the history: with all its recorded moves, which are then never
    /// overwritten.
    [[nodiscard]] Match reopened() const;

    /// A new match from the position after `moveCount` moves, with a person to move against the computer.
    [[nodiscard]] Match practiceFrom(int moveCount) const;

    /// The match with an empty board, and this game's result in its score.
    [[nodiscard]] Match nextGame(Seat starter) const;

    /// The game as the history shows it. Undo shortens neither a finished game, nor one to fewer moves
    /// than it was opened with.
    [[nodiscard]] Game recorded() const;

    /// Whether the recorded game has ended, even if moves have been undone since.
    [[nodiscard]] bool isFinished() const { return resigned || recorded().isOver(); }

    [[nodiscard]] Seat seatToMove() const { return lineup.seatToMove(game); }

    /// How the game ended, if its end is on the board.
    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// Whose mistakes a review should teach: the only person at this screen, or else the loser. Nothing
    /// stands for both.
    [[nodiscard]] std::optional<Seat> learner() const;

    /// The earlier games and this one. Derived, so taking back a winning move takes back its point.
    [[nodiscard]] MatchScore score() const;

    friend bool operator==(const Match&, const Match&) = default;
};

} // namespace connectx
