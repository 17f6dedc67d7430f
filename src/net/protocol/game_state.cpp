// Turns the referee's rulings into the next state.
#include "net/protocol/game_state.hpp"

#include "base/strings.hpp"
#include "match/referee.hpp"
#include "net/protocol/limits.hpp"

namespace connectx::net {
namespace {

/// Take-backs could otherwise earn increments without end.
constexpr int MOST_TIME_LEFT = 900'000'000;

Cause::Kind kindOf(const Request& request, const std::vector<Event>& events) {
    using enum Cause::Kind;
    if (const auto* resign = std::get_if<request::Resign>(&request)) {
        return resign->reason == Outcome::Reason::TIMEOUT ? TIMEOUT : RESIGN;
    }
    if (std::holds_alternative<request::FreeSeat>(request)) {
        return FREE;
    }
    for (const Event& event : events) {
        if (event.as<event::Dropped>() != nullptr) {
            return DROP;
        }
        if (event.as<event::Stepped>() != nullptr) {
            return TAKE_BACK;
        }
        if (event.as<event::Began>() != nullptr) {
            return REMATCH;
        }
        if (const auto* offered = event.as<event::Offered>()) {
            return offered->offer.declined ? DECLINE : OFFER;
        }
        if (event.as<event::Withdrawn>() != nullptr) {
            return WITHDRAW;
        }
        if (event.as<event::Swapped>() != nullptr) {
            return SWAP;
        }
    }
    return CALL_OFF;
}

} // namespace

GameState GameState::newGame(const Creation& creation) {
    const bool friends = std::holds_alternative<Distant>(creation.opponent);
    const Lineup lineup{{friends ? Occupant(Distant{}) : Occupant(Person{}), creation.opponent},
                        creation.starter};
    return {.match = Match::from(lineup, Game(creation.rules), creation.hasSwapRule),
            .awaitsGuest = friends,
            .clocks = creation.clock ? std::optional(Clocks{*creation.clock}) : std::nullopt};
}

void GameState::charge(std::int64_t milliseconds) {
    if (const std::optional<Seat> seat = runningClock()) {
        int& left = clocks.value().left[*seat];
        left -= static_cast<int>(std::clamp<std::int64_t>(milliseconds, 0, left));
    }
}

bool GameState::isConsistent() const {
    if ((awaitsGuest && (match.game.moveCount() > 0 || match.stopped)) ||
        (match.stopped && match.game.isOver()) || (match.isSwapped() && match.game.moveCount() == 0) ||
        (clocks && !clocks->control.isValid())) {
        return false;
    }
    if (!offer) {
        return true;
    }
    const Request request =
        offer->kind == Offer::Kind::REMATCH ? Request(request::PlayAgain{}) : Request(request::TakeBack{});
    return match.lineup.isDistant(offer->from) && !GameState{match}.check(offer->from, request);
}

std::optional<Refusal> GameState::objection(Seat seat, const Request& request) const {
    if (awaitsGuest) {
        return Refusal{Refusal::Reason::NO_OPPONENT};
    }
    if (std::holds_alternative<request::FreeSeat>(request) && (seat != Seat::ONE || isSettled)) {
        return Refusal{Refusal::Reason::GUEST_HAS_MOVED};
    }
    if (std::holds_alternative<request::CallOff>(request) && (!gone[other(seat)] || runningClock())) {
        return Refusal{Refusal::Reason::OPPONENT_NOT_GONE};
    }
    return std::nullopt;
}

std::optional<Refusal> GameState::check(Seat seat, const Request& request) const {
    const std::optional<Refusal> refusal = objection(seat, request);
    return refusal ? refusal : Referee(match, offer).apply(seat, request).refusal;
}

std::optional<Refusal> GameState::apply(Seat seat, const Request& request) {
    using enum Cause::Kind;
    if (const std::optional<Refusal> refusal = objection(seat, request)) {
        return refusal;
    }
    Referee referee(match, offer);
    const Ruling ruling = referee.apply(seat, request);
    if (ruling.refusal) {
        return ruling.refusal;
    }
    const Cause::Kind kind = kindOf(request, ruling.events);
    if (kind == DROP && runningClock()) {
        int& left = clocks.value().left[seat];
        left = std::min(left + clocks->control.increment, MOST_TIME_LEFT);
    } else if (kind == REMATCH) {
        ++round;
        lastGame = withoutPlayers(match);
        clocks = clocks ? std::optional(Clocks{clocks->control}) : std::nullopt;
    }
    match = referee.match();
    match.marks = {}; // each client's history keeps its own
    offer = referee.offer();
    cause = Cause{kind, seat};
    number += offer || kind == WITHDRAW ? 0 : 1;
    awaitsGuest = kind == FREE;
    isSettled = isSettled || kind == REMATCH || (seat == Seat::TWO && (kind == DROP || kind == SWAP));
    return std::nullopt;
}

void GameState::rename(Seat seat, std::string_view name) {
    Occupant& occupant = match.lineup.occupants[seat];
    if (match.lineup.isDistant(seat)) {
        occupant = Distant{printable(trim(name))};
    } else if (match.lineup.isPerson(seat)) {
        occupant = Person{printable(trim(name))};
    }
}

Match withoutPlayers(const Match& match) {
    return {.lineup = {{}, match.lineup.starter},
            .game = match.game,
            .stopped = match.stopped,
            .swapRule = match.swapRule};
}

bool fitsAsName(std::string_view name) {
    return std::ssize(decodeUtf8(trim(name))) <= MAX_NAME_LETTERS;
}

} // namespace connectx::net
