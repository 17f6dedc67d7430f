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

/// Under the swap rule the other seat may take the first disc as its own, and has then started. These are
/// stored as numbers.
enum class SwapRule { OFF, ON, USED };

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
    /// An ending that the board does not show, such as a resignation. It follows the last move of the line.
    std::optional<Outcome> stopped = {};
    /// The invitation to a game that is played at a distance. Playing on at this screen clears it.
    std::string link = {};
    SwapRule swapRule = SwapRule::OFF;

    /// A match at 0 to 0 from a position, which may be the empty board.
    [[nodiscard]] static Match from(Lineup lineup, const Game& position, bool hasSwapRule = false);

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
    [[nodiscard]] bool isFinished() const { return stopped || recorded().isOver(); }

    [[nodiscard]] Seat seatToMove() const { return lineup.seatToMove(game); }

    [[nodiscard]] bool isSwapped() const { return swapRule == SwapRule::USED; }

    /// The seat that dropped the first disc. After a swap that is not the starter.
    [[nodiscard]] Seat opener() const { return isSwapped() ? other(lineup.starter) : lineup.starter; }

    /// The moves on the board, and the swap. The seats take these in turn, from the opener.
    [[nodiscard]] int turnCount() const { return game.moveCount() + (isSwapped() ? 1 : 0); }

    /// The discs on the board after that many turns.
    [[nodiscard]] int discsAfter(int turns) const { return isSwapped() && turns >= 2 ? turns - 1 : turns; }

    /// The turns that are left once the seat's last one and any reply are taken back. Below 0 if it had none.
    [[nodiscard]] int turnsBefore(Seat seat) const { return turnCount() - (seatToMove() == seat ? 2 : 1); }

    /// Whether the swap rule bears on the next turn: the first disc, or the answer to it.
    [[nodiscard]] bool isSwapOpen() const {
        return swapRule == SwapRule::ON && game.moveCount() < 2 && inventedMoves == 0 && !outcome();
    }
    [[nodiscard]] bool maySwap() const { return isSwapOpen() && game.moveCount() == 1; }

    /// The leading moves that a review leaves out. Under the swap rule, the strongest first disc is no good
    /// one.
    [[nodiscard]] int unjudgedMoves() const;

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
