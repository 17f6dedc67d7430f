// A match: two seats, the game on the board, and the score of the games before it.
#pragma once

#include "engine/level.hpp"

#include <connectx/game.hpp>

#include <array>
#include <optional>
#include <string>

namespace connectx {

/// Seats are 0 and 1. A seat keeps its name and colour, whoever starts.
inline constexpr int SEAT_COUNT = 2;

struct Seat {
    /// As typed, and so possibly blank or unsafe to show: see Setup::nameOf.
    std::string name;
    Who who = {};

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// The choices made before a game.
struct Setup {
    Rules rules;
    std::array<Seat, SEAT_COUNT> seats;
    int starter = 0;

    /// The name to show: printable, and "Player 1" or "Player 2" if blank.
    [[nodiscard]] std::string nameOf(int seat) const;

    [[nodiscard]] bool hasPerson() const { return !seats[0].who || !seats[1].who; }

    /// The seat of PLAYER_1 or PLAYER_2.
    [[nodiscard]] int seatOf(int player) const { return player == PLAYER_1 ? starter : 1 - starter; }

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct MatchScore {
    std::array<int, SEAT_COUNT> wins{};
    int ties = 0;

    friend bool operator==(const MatchScore&, const MatchScore&) = default;
};

/// What the history notes about a game, as bits. They are stored, so their values are fixed.
inline constexpr int USED_HINT = 1;
inline constexpr int USED_ANALYSIS = 2;
inline constexpr int USED_UNDO = 4;
inline constexpr int AIDS = USED_HINT | USED_ANALYSIS | USED_UNDO;
/// It came as text, already finished, so it is nobody's result here.
inline constexpr int OPENED_FINISHED = 8;

struct Match {
    Setup setup;
    Game game;
    MatchScore earlierGames;
    int marks = 0;
    /// The moves that the game had when it was opened. They are never overwritten.
    int openedMoves = 0;

    /// The game as the history shows it, which undo may not have shortened.
    [[nodiscard]] Game recorded() const;

    /// Marks the game, unless it was already played to its end without that aid.
    void noteAid(int aid);

    [[nodiscard]] int seatToMove() const { return setup.seatOf(game.playerToMove()); }

    [[nodiscard]] bool isComputersTurn() const { return !game.isOver() && setup.seats[seatToMove()].who; }

    /// The match with an empty board, and this game's result in its score.
    [[nodiscard]] Match nextGame(int starter) const;

    /// The earlier games and this one. Derived, so taking back a winning move takes back its point.
    [[nodiscard]] MatchScore score() const;
};

/// "Human" or "Computer, hard".
[[nodiscard]] std::string describeWho(Who who);

/// A seat in the history, where the computer goes by its level: "Ann" or "Computer, hard".
[[nodiscard]] std::string describeSeat(const Setup& setup, int seat);

/// "Ann against Computer, hard".
[[nodiscard]] std::string describePlayers(const Setup& setup);

/// "Player 1 to move", "Player 2 wins" or "Tie game".
[[nodiscard]] std::string describeStatus(const Setup& setup, const Game& game);

} // namespace connectx
