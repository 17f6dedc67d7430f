// What a game at a distance has beyond its match, as plain values.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"
#include "players/net_fault.hpp"

namespace connectx::net {

inline constexpr int MAX_NAME_LETTERS = 40;

/// All that players can say to each other.
enum class Remark { HELLO, GOOD_LUCK, GOOD_MOVE, OOPS, THINKING, THANKS, GOOD_GAME };

inline constexpr std::array REMARKS{Remark::HELLO,    Remark::GOOD_LUCK, Remark::GOOD_MOVE, Remark::OOPS,
                                    Remark::THINKING, Remark::THANKS,    Remark::GOOD_GAME};

/// The protocol's word, which is also typed in the terminal. Never translated.
[[nodiscard]] constexpr const char* wordFor(Remark remark) {
    constexpr std::array WORDS{"hello", "good-luck", "good-move", "oops", "thinking", "thanks", "good-game"};
    return WORDS.at(static_cast<std::size_t>(remark));
}

[[nodiscard]] constexpr std::optional<Remark> remarkNamed(std::string_view word) {
    for (const Remark remark : REMARKS) {
        if (word == wordFor(remark)) {
            return remark;
        }
    }
    return std::nullopt;
}

struct Said {
    Seat seat;
    Remark remark;
};

struct Clocks {
    TimeControl control;
    /// In milliseconds.
    PerSeat<int> left{control.initial, control.initial};

    friend bool operator==(const Clocks&, const Clocks&) = default;
};

/// Whose time passes, if the match has clocks. They start once each seat has had a turn.
[[nodiscard]] inline std::optional<Seat> seatOnClock(const Match& match) {
    return match.turnCount() >= 2 && !match.outcome() ? std::optional(match.seatToMove()) : std::nullopt;
}

struct Distance {
    enum class Connection {
        CONNECTING,
        CONNECTED,
        /// It keeps trying.
        LOST,
        /// It has given up: the server refused for good, or never answered about a game that is not stored
        /// here.
        FAILED
    };

    /// The invitation link. It works once `hasGame` is true.
    std::string link;
    Connection connection = Connection::CONNECTING;
    /// Why it is LOST or FAILED.
    std::optional<Fault> fault = {};
    /// Whether the server has sent the game. Until then the table has the stored one, or an empty board.
    bool hasGame = false;
    /// This screen's seat, which is the lineup's one Person. Nothing for a watcher, and before `hasGame`.
    std::optional<Seat> seat = {};
    /// The second seat is free.
    bool awaitsGuest = false;
    PerSeat<bool> present = {};
    int watchers = 0;
    /// If it awaits(*seat), ask the player, and answer with request::Accept or Decline.
    std::optional<Offer> offer = {};
    /// As they stood in the server's latest state. `states` counts those.
    std::optional<Clocks> clocks = {};
    int states = 0;
    /// The game before this one at the same link.
    std::optional<Match> lastGame = {};
    /// Whoever opens this has this screen's seat. Empty for a watcher.
    std::string seatLink = {};
    /// DistantTable::join() would take a seat. An old server shows no game before that.
    bool mayJoin = false;
};

} // namespace connectx::net
