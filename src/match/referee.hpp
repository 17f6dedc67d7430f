// The one judge of a match. It has no I/O, threads or sentences: whatever saves, answers, draws or
// sounds follows its events.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"

#include <vector>

namespace connectx {

/// A refused request has no events, and has changed nothing.
struct Ruling {
    std::vector<Event> events = {};
    std::optional<Refusal> refusal = {};
};

class Referee {
public:
    explicit Referee(Match start, std::optional<Offer> made = {});

    [[nodiscard]] const Match& match() const { return current; }
    [[nodiscard]] const std::optional<Offer>& offer() const { return standing; }

    Ruling apply(Seat seat, const Request& request);

private:
    using Objection = std::optional<Refusal>;

    Objection judge(Seat seat, const request::Drop& drop);
    Objection judge(Seat seat, const request::Undo& undo);
    Objection judge(Seat seat, const request::Redo& redo);
    Objection judge(Seat seat, const request::UseAid& use);
    Objection judge(Seat seat, const request::PlayAgain& again);
    Objection judge(Seat seat, const request::Restart& restart);
    Objection judge(Seat seat, const request::Resign& resign);
    Objection judge(Seat seat, const request::TakeBack& takeBack);
    Objection judge(Seat seat, const request::Accept& accept);
    Objection judge(Seat seat, const request::Decline& decline);
    Objection judge(Seat seat, const request::Swap& swap);
    Objection judge(Seat seat, const request::Withdraw& withdraw);
    Objection judge(Seat seat, const request::CallOff& callOff);
    Objection judge(Seat seat, const request::FreeSeat& freeSeat);

    Objection stop(const Outcome& outcome);

    /// Carries the offer out, unless it has to wait for consent.
    Objection propose(const Offer& offer);
    void carryOut(const Offer& offer);

    /// Forgets the moves after the first `moveCount`, in a copy if the history must keep them.
    void cutTo(int moveCount);
    /// The same for turns, so that it can also undo a swap.
    void cutToTurn(int turns);
    void goOnInCopy();

    /// Returns whether the mark is new.
    bool mark(bool Marks::*aid);
    void announce(const decltype(Event::change)& change);
    void announceEnd();
    void assertInvariants() const;

    Match current;
    std::optional<Offer> standing;
    std::int64_t lastNumber = 0;
    /// The events of the request that is being judged.
    std::vector<Event> announced;
};

} // namespace connectx
