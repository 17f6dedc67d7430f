// The state of a game at a distance, which the server owns and sends to its clients.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"

namespace connectx::net {

/// What has just happened, and who did it.
struct Cause {
    enum class Kind { DROP, RESIGN, OFFER, DECLINE, TAKE_BACK, REMATCH, NAME, ARRIVE, LEAVE };

    Kind kind;
    Seat seat;

    friend bool operator==(const Cause&, const Cause&) = default;
};

/// Two friends are both Distant here, and so need each other's consent. Whoever plays at one screen, or
/// against a level, is a Person.
struct GameState {
    Match match;
    /// Counts the changes to the board.
    int number = 0;
    /// Counts the games, from 1.
    int round = 1;
    std::optional<Offer> offer = {};
    bool awaitsGuest = false;
    PerSeat<bool> present = {};
    int watchers = 0;
    std::optional<Cause> cause = {};

    /// An empty board. A Distant opponent has yet to come.
    [[nodiscard]] static GameState newGame(const Rules& rules, const Occupant& opponent, Seat starter);

    /// Whether play could have led to this offer and this empty seat. For a state that was read from outside.
    [[nodiscard]] bool isConsistent() const;

    /// Puts a request to the referee. A refused one changes nothing.
    std::optional<Refusal> apply(Seat seat, const Request& request);

    /// What apply() would answer.
    [[nodiscard]] std::optional<Refusal> check(Seat seat, const Request& request) const {
        return GameState(*this).apply(seat, request);
    }

    /// Gives the seat's occupant, unless that is a level, the name as it can safely be shown.
    void rename(Seat seat, std::string_view name);

    friend bool operator==(const GameState&, const GameState&) = default;
};

[[nodiscard]] bool fitsAsName(std::string_view name);

} // namespace connectx::net
