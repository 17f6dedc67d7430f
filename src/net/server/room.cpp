// Seats participants, and applies their requests to one game.
#include "net/server/room.hpp"

#include "players/questions.hpp"

namespace connectx::net {
namespace {

using Reason = Refusal::Reason;
using Wish = message::Hello::Wish;

constexpr std::int64_t MILLISECONDS_BEFORE_RETRY = 1000;

bool isCalledOff(const GameState& state) {
    return state.match.stopped && !state.match.stopped->hasResult();
}

std::optional<Seat> firstOf(PerSeat<bool> seats) {
    return seats.one || seats.two ? std::optional(seats.one ? Seat::ONE : Seat::TWO) : std::nullopt;
}

} // namespace

Room::Room(std::string gameCode, StoredGame stored, const Services& shared, Timestamp now)
    : code(std::move(gameCode)), game(std::move(stored)), services(shared) {
    if (game.run == services.uptime.run || !game.state.runningClock()) {
        return;
    }
    game.state.charge(services.file.uptimeOf(game.run) - game.since);
    game.since = services.uptime.now();
    commit(game.state, now); // if this fails, the clock just starts afresh next time too
}

GameState Room::current() const {
    GameState state = game.state;
    state.charge(services.uptime.now() - game.since);
    return state;
}

PerSeat<bool> Room::seatsOf(const std::string& hash) const {
    return {game.holders.one == hash, game.holders.two == hash};
}

std::vector<Participant*> Room::participantsIn(Seat seat) const {
    std::vector<Participant*> seated = participants;
    std::erase_if(seated, [&](const Participant* participant) { return !participant->seats[seat]; });
    return seated;
}

bool Room::isOutcast(const Participant& participant) const {
    return (participant.seats.two && game.holders.two.empty()) ||
           (participant.version == FIRST_VERSION && isCalledOff(game.state));
}

std::vector<Participant*> Room::outcasts() const {
    std::vector<Participant*> found = participants;
    std::erase_if(found, [&](const Participant* participant) { return !isOutcast(*participant); });
    return found;
}

void Room::enter(Participant& participant, const std::string& hash, const message::Hello& hello,
                 Timestamp now) {
    if (hello.version == FIRST_VERSION && game.state.hasNewRules()) {
        throw NetError({Fault::Cause::BAD_VERSION});
    }
    if (hello.version == FIRST_VERSION && (isCalledOff(game.state) || hash == game.freed)) {
        throw NetError({Fault::Cause::NO_SUCH_GAME});
    }
    keepTime(now);
    if (!firstOf(seatsOf(hash)) && hasFreeSeat() && hello.wish == Wish::JOIN) {
        StoredGame next = game;
        const Seat seat = next.holders.one.empty() ? Seat::ONE : Seat::TWO;
        next.holders[seat] = hash;
        if (next.state.match.lineup.hasTwoPeople()) {
            next.holders.two = hash;
        }
        next.freed = next.freed == hash ? "" : next.freed;
        next.state.awaitsGuest = next.state.awaitsGuest && seat == Seat::ONE;
        next.state.rename(seat, hello.name);
        store(std::move(next), now);
    }
    const PerSeat<bool> seats = seatsOf(hash);
    const std::optional<Seat> seat = firstOf(seats);
    const bool isNews = !seat || !game.state.present[*seat];
    if (hello.wish != Wish::PEEK) {
        participant.seats = seats;
        participant.version = hello.version;
        participant.room = this;
        participants.push_back(&participant);
    }

    countParticipants();
    game.state.cause.reset();
    participant.send(share(message::Welcome{seats, hello.version}));
    participant.send(share(current(), hello.version));
    if (isNews && hello.wish != Wish::PEEK) {
        broadcast(seat ? std::optional(Cause{Cause::Kind::ARRIVE, *seat}) : std::nullopt, &participant);
    }
}

void Room::leave(Participant& participant) {
    std::erase(participants, &participant);
    participant.room = nullptr;
    const std::optional<Seat> seat = firstOf(participant.seats);
    if (seat) {
        leftAt[*seat] = services.uptime.now();
    }
    countParticipants();
    if (!isOutcast(participant) && (!seat || !game.state.present[*seat])) {
        broadcast(seat ? std::optional(Cause{Cause::Kind::LEAVE, *seat}) : std::nullopt);
    }
}

std::optional<std::int64_t> Room::clockRunsOut() const {
    const std::optional<Seat> seat = game.state.runningClock();
    return seat ? std::optional(game.since + game.state.clocks.value().left[*seat]) : std::nullopt;
}

std::optional<std::int64_t> Room::countsAsGone(Seat seat) const {
    const bool isAway =
        game.state.match.lineup.isDistant(seat) && !game.holders[seat].empty() && !game.state.present[seat];
    return isAway ? std::optional(leftAt[seat] + std::int64_t{1000} * services.limits.secondsUntilGone)
                  : std::nullopt;
}

std::optional<std::int64_t> Room::nextDeadline() const {
    std::optional<std::int64_t> next = clockRunsOut();
    next = next ? std::max(*next, retryAt) : next;
    for (const Seat seat : SEATS) {
        if (const std::optional<std::int64_t> gone = countsAsGone(seat); gone && !game.state.gone[seat]) {
            next = std::min(*gone, next.value_or(*gone));
        }
    }
    return next;
}

void Room::keepTime(Timestamp now) {
    const std::int64_t uptime = services.uptime.now();
    if (const std::optional<std::int64_t> end = clockRunsOut(); end && uptime >= std::max(*end, retryAt)) {
        GameState next = current();
        next.apply(next.match.seatToMove(), request::Resign{Outcome::Reason::TIMEOUT});
        retryAt = commit(std::move(next), now) ? uptime + MILLISECONDS_BEFORE_RETRY : 0;
    } else if (end) {
        services.uptime.countUntil(*end);
    }
    const PerSeat<bool> wasGone = game.state.gone;
    countParticipants();
    if (game.state.gone != wasGone) {
        broadcast(std::nullopt);
    }
}

std::optional<Refusal> Room::play(const message::Play& play, Timestamp now) {
    keepTime(now);
    if (play.after != game.state.number) {
        return Refusal{Reason::STALE};
    }
    GameState next = current();
    if (const std::optional<Refusal> refusal = next.apply(play.seat, play.request)) {
        return refusal;
    }
    computerMove = {};
    movedAt = now.steady;
    const std::optional<Refusal> refusal = commit(std::move(next), now);
    if (refusal && play.seat == game.state.runningClock()) {
        game.since = services.uptime.now(); // the failure is the server's, so it costs the player no time
    }
    return refusal;
}

std::optional<Refusal> Room::rename(const message::Name& name, Timestamp now) {
    if (!fitsAsName(name.name)) {
        return Refusal{Reason::NAME_TOO_LONG};
    }
    GameState next = current();
    next.rename(name.seat, name.name);
    next.cause = Cause{Cause::Kind::NAME, name.seat};
    return commit(std::move(next), now);
}

std::optional<Refusal> Room::say(const message::Say& say, Timestamp now) {
    if (!phrases[say.seat].spend(services.limits.phrases, now.steady)) {
        return Refusal{Reason::TOO_MANY_PHRASES};
    }
    const SharedText text = share(say);
    for (Participant* participant : participants) {
        participant->send(text);
    }
    return std::nullopt;
}

bool Room::waitsForComputer() const {
    const Match& match = game.state.match;
    return !match.outcome() && levelOf(match.lineup.occupants[match.seatToMove()]);
}

void Room::playComputerMove(Worker& worker, std::uint64_t seed, Timestamp now) {
    const Match& match = game.state.match;
    const Seat seat = match.seatToMove();
    // A search that failed, or a move that could not be stored, is simply tried again.
    if (!computerMove.answer() && !computerMove.isPending()) {
        computerMove = askForMove(worker, match, levelOf(match.lineup.occupants[seat]).value(), seed);
    } else if (computerMove.answer() && now.steady >= movedAt + SECONDS_BEFORE_REPLY) {
        play({seat, game.state.number, *computerMove.answer()}, now);
    }
}

void Room::store(StoredGame next, Timestamp now) {
    next.run = services.uptime.run;
    next.since = services.uptime.now();
    services.file.save(code, next, now.since1970);
    game = std::move(next);
    services.uptime.countUntil(clockRunsOut().value_or(0));
}

std::optional<Refusal> Room::commit(GameState next, Timestamp now) {
    StoredGame changed{std::move(next), game.holders, game.freed};
    if (changed.state.awaitsGuest && !changed.holders.two.empty()) {
        changed.freed = std::exchange(changed.holders.two, "");
    }
    try {
        store(std::move(changed), now);
    } catch (const DatabaseError&) {
        return Refusal{Reason::NOT_STORED};
    }
    countParticipants();
    broadcast(game.state.cause);
    return std::nullopt;
}

void Room::countParticipants() {
    GameState& state = game.state;
    state.watchers = 0;
    for (const Seat seat : SEATS) {
        state.present[seat] = levelOf(state.match.lineup.occupants[seat]).has_value();
    }
    for (const Participant* participant : participants) {
        if (!isOutcast(*participant)) {
            state.present = {state.present.one || participant->seats.one,
                             state.present.two || participant->seats.two};
            state.watchers += firstOf(participant->seats) ? 0 : 1;
        }
    }
    for (const Seat seat : SEATS) {
        state.gone[seat] = countsAsGone(seat).value_or(INT64_MAX) <= services.uptime.now();
    }
}

void Room::broadcast(std::optional<Cause> cause, const Participant* except) {
    game.state.cause = cause;
    std::array<SharedText, PROTOCOL_VERSION> byVersion;
    for (Participant* participant : participants) {
        if (participant != except && !isOutcast(*participant)) {
            SharedText& text = byVersion.at(participant->version - FIRST_VERSION);
            text = text ? text : share(current(), participant->version);
            participant->send(text);
        }
    }
}

} // namespace connectx::net
