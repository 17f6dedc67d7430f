// Turns the referee's rulings into the next state.
#include "net/protocol/game_state.hpp"

#include "base/strings.hpp"
#include "match/referee.hpp"
#include "net/protocol/limits.hpp"

namespace connectx::net {
namespace {

Cause::Kind kindOf(const std::vector<Event>& events) {
    using enum Cause::Kind;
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
    }
    return RESIGN;
}

} // namespace

GameState GameState::newGame(const Rules& rules, const Occupant& opponent, Seat starter) {
    const bool friends = std::holds_alternative<Distant>(opponent);
    const Lineup lineup{{friends ? Occupant(Distant{}) : Occupant(Person{}), opponent}, starter};
    return {.match = {lineup, Game(rules)}, .awaitsGuest = friends};
}

bool GameState::isConsistent() const {
    if ((awaitsGuest && (match.game.moveCount() > 0 || match.resigned)) ||
        (match.resigned && match.game.isOver())) {
        return false;
    }
    if (!offer) {
        return true;
    }
    const Request request =
        offer->kind == Offer::Kind::REMATCH ? Request(request::PlayAgain{}) : Request(request::TakeBack{});
    return match.lineup.isDistant(offer->from) && !GameState{match}.check(offer->from, request);
}

std::optional<Refusal> GameState::apply(Seat seat, const Request& request) {
    if (awaitsGuest) {
        return Refusal{Refusal::Reason::NO_OPPONENT};
    }
    Referee referee(match, offer);
    const Ruling ruling = referee.apply(seat, request);
    if (ruling.refusal) {
        return ruling.refusal;
    }
    match = referee.match();
    match.marks = {}; // each client's history keeps its own
    offer = referee.offer();
    cause = Cause{kindOf(ruling.events), seat};
    number += offer ? 0 : 1;
    round += cause->kind == Cause::Kind::REMATCH ? 1 : 0;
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

bool fitsAsName(std::string_view name) {
    return std::ssize(decodeUtf8(trim(name))) <= MAX_NAME_LETTERS;
}

} // namespace connectx::net
