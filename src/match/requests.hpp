// What a seat may ask of the referee, and what comes of it: events or a refusal.
#pragma once

#include "match/lineup.hpp"

#include <cstdint>

namespace connectx {

enum class Aid { HINT, ANALYSIS, HELP };

/// What a seat asks of a distant opponent. It lapses with any change to the game.
struct Offer {
    enum class Kind { TAKE_BACK, REMATCH };

    Kind kind;
    Seat from;
    /// A declined offer is kept, so that it cannot be repeated.
    bool declined = false;

    [[nodiscard]] bool awaits(Seat seat) const { return !declined && seat != from; }

    friend bool operator==(const Offer&, const Offer&) = default;
};

namespace request {

/// If the disc departs from a finished or opened game, or from moves still on the board, play goes on in a
/// copy.
struct Drop {
    int column = 0;
    /// The number of moves in the position that the disc goes into; without it, all those on the board.
    std::optional<int> after = {};
};

/// Both go to the nearest turn of a person, or one move if there is no person.
struct Undo {};
struct Redo {};

/// Marks the game, unless it was already played to its end without that aid.
struct UseAid {
    Aid aid;
};

/// The next game once this one is over: the score is kept and the other seat starts. To a distant
/// opponent it is an offer.
struct PlayAgain {
    /// In place of the other seat. It counts only at one screen.
    std::optional<Seat> starter = {};
};

/// Clears the board, keeping the score and the starter.
struct Restart {};

/// At either seat's turn.
struct Resign {
    /// A server gives up for a seat whose time has run out, and a table for a bot that has failed.
    Outcome::Reason reason = Outcome::Reason::RESIGNATION;
};

/// Under the swap rule: takes the first disc as the seat's own, in place of its first move.
struct Swap {};

/// Removes the seat's last move and any reply, beyond redo. To a distant opponent it is an offer.
struct TakeBack {};

/// Answer the other seat's offer. A rematch can be declined before it is offered.
struct Accept {};
struct Decline {};

/// Takes back the seat's own offer, before it is answered.
struct Withdraw {};

/// These two are about a distant opponent, and a server allows them only at times: see GameState. One ends
/// the game with no result. The other clears the board and the opponent's name, for someone else to join.
struct CallOff {};
struct FreeSeat {};

} // namespace request

using Request =
    std::variant<request::Drop, request::Undo, request::Redo, request::UseAid, request::PlayAgain,
                 request::Restart, request::Resign, request::TakeBack, request::Accept, request::Decline,
                 request::Swap, request::Withdraw, request::CallOff, request::FreeSeat>;

namespace event {

/// A new game is on the board.
struct Began {};

/// The game so far stays as it was recorded, and what follows is a copy of it.
struct Copied {};

struct Dropped {
    Seat seat;
    Cell cell;
};

struct Swapped {
    Seat seat;
};

/// Undo, redo or a take-back has changed how many moves are on the board.
struct Stepped {
    int moveCount;
};

struct Ended {
    Outcome outcome;
};

struct AidUsed {
    Aid aid;
};

/// An offer was made or declined. One that is accepted shows as Stepped or Began.
struct Offered {
    Offer offer;
};

struct Withdrawn {
    Offer offer;
};

} // namespace event

struct Event {
    /// From 1, without gaps, for as long as the referee lives.
    std::int64_t number;
    std::variant<event::Began, event::Copied, event::Dropped, event::Stepped, event::Ended, event::AidUsed,
                 event::Offered, event::Withdrawn, event::Swapped>
        change;

    /// The change, if it is of that kind.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&change);
    }
};

struct Refusal {
    enum class Reason {
        NOT_YOUR_TURN,
        NO_SUCH_COLUMN,
        COLUMN_FULL,
        NO_SUCH_POSITION,
        GAME_OVER,
        GAME_NOT_OVER,
        NOTHING_TO_UNDO,
        NOTHING_TO_REDO,
        NOTHING_TO_HINT_AT,
        NO_OFFER,
        OFFER_PENDING,
        ALREADY_DECLINED,
        NO_SWAP,
        // The rest arise only at a distance, from the table or its server.
        FRIENDS_TURN,
        NO_OPPONENT,
        NOT_YOUR_SEAT,
        /// Hints and analysis wait for the end of the game.
        AIDS_OFF,
        NOT_AT_A_DISTANCE,
        /// The server has not answered the request before.
        UNANSWERED,
        NOT_CONNECTED,
        /// The game changed while the request was on its way.
        STALE,
        NAME_TOO_LONG,
        TOO_MANY_PHRASES,
        NOT_STORED,
        OPPONENT_NOT_GONE,
        GUEST_HAS_MOVED,
        /// The server speaks only the protocol's first version.
        OLD_SERVER,
        /// A newer server's reason.
        UNKNOWN
    };

    Reason reason;
    /// For NO_SUCH_COLUMN and COLUMN_FULL.
    int column = 0;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

/// For a move that the rules did not let be played.
[[nodiscard]] inline Refusal refusalOf(MoveResult result, int column) {
    using enum Refusal::Reason;
    if (result == MoveResult::GAME_OVER) {
        return {GAME_OVER};
    }
    return {result == MoveResult::COLUMN_FULL ? COLUMN_FULL : NO_SUCH_COLUMN, column};
}

} // namespace connectx
