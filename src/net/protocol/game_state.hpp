// The state of a game at a distance, which the server owns and sends to its clients.
#pragma once

#include "players/distance.hpp"

namespace connectx::net {

/// What has just happened, and who did it.
struct Cause {
    /// Those after LEAVE are new in the protocol's second version.
    enum class Kind {
        DROP,
        RESIGN,
        OFFER,
        DECLINE,
        TAKE_BACK,
        REMATCH,
        NAME,
        ARRIVE,
        LEAVE,
        SWAP,
        WITHDRAW,
        TIMEOUT,
        CALL_OFF,
        FREE
    };

    Kind kind;
    Seat seat;

    friend bool operator==(const Cause&, const Cause&) = default;
};

/// What a new game is to be.
struct Creation {
    Rules rules;
    /// Distant for a friend, Person for one screen, or a level up to hard.
    Occupant opponent = Distant{};
    Seat starter = Seat::ONE;
    bool hasSwapRule = false;
    std::optional<TimeControl> clock = {};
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
    std::optional<Clocks> clocks = {};
    /// Away for so long that the other seat may call the game off.
    PerSeat<bool> gone = {};
    /// The second seat has played, and can no longer be freed.
    bool isSettled = false;
    /// The game before the latest rematch, without names or a score.
    std::optional<Match> lastGame = {};

    /// An empty board. A Distant opponent has yet to come.
    [[nodiscard]] static GameState newGame(const Creation& creation);

    /// Whether the protocol's first version cannot describe games like this one.
    [[nodiscard]] bool hasNewRules() const { return clocks || match.swapRule != SwapRule::OFF; }

    [[nodiscard]] std::optional<Seat> runningClock() const {
        return clocks ? seatOnClock(match) : std::nullopt;
    }

    /// Takes that much from the running clock, down to 0.
    void charge(std::int64_t milliseconds);

    /// Whether play could have led to this offer and this empty seat. For a state that was read from outside.
    [[nodiscard]] bool isConsistent() const;

    /// Puts a request to the referee. A refused one changes nothing.
    std::optional<Refusal> apply(Seat seat, const Request& request);

    /// What apply() would answer.
    [[nodiscard]] std::optional<Refusal> check(Seat seat, const Request& request) const;

    /// Gives the seat's occupant, unless that is a level, the name as it can safely be shown.
    void rename(Seat seat, std::string_view name);

    friend bool operator==(const GameState&, const GameState&) = default;

private:
    /// What the referee cannot know.
    [[nodiscard]] std::optional<Refusal> objection(Seat seat, const Request& request) const;
};

/// A match as GameState::lastGame has it.
[[nodiscard]] Match withoutPlayers(const Match& match);

[[nodiscard]] bool fitsAsName(std::string_view name);

} // namespace connectx::net
