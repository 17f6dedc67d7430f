// Seats participants, and applies their requests to one game.
#include "net/server/room.hpp"

#include "players/questions.hpp"

namespace connectx::net {
namespace {

using Reason = Refusal::Reason;

std::optional<Seat> firstOf(PerSeat<bool> seats) {
    return seats.one || seats.two ? std::optional(seats.one ? Seat::ONE : Seat::TWO) : std::nullopt;
}

} // namespace

Room::Room(std::string gameCode, StoredGame stored, GameFile& store)
    : code(std::move(gameCode)), game(std::move(stored)), file(store) {
    countParticipants();
}

PerSeat<bool> Room::seatsOf(const std::string& hash) const {
    return {game.holders.one == hash, game.holders.two == hash};
}

std::vector<Participant*> Room::participantsIn(Seat seat) const {
    std::vector<Participant*> seated = participants;
    std::erase_if(seated, [&](const Participant* participant) { return !participant->seats[seat]; });
    return seated;
}

void Room::enter(Participant& participant, const std::string& hash, const std::string& name, Timestamp now) {
    if (!firstOf(seatsOf(hash)) && hasFreeSeat()) {
        StoredGame next = game;
        const Seat seat = next.holders.one.empty() ? Seat::ONE : Seat::TWO;
        next.holders[seat] = hash;
        if (next.state.match.lineup.hasTwoPeople()) {
            next.holders.two = hash;
        }
        next.state.awaitsGuest = next.state.awaitsGuest && seat == Seat::ONE;
        next.state.rename(seat, name);
        file.save(code, next, now.since1970);
        game = std::move(next);
    }
    participant.seats = seatsOf(hash);
    participant.room = this;
    participants.push_back(&participant);

    const std::optional<Seat> seat = firstOf(participant.seats);
    const bool isNews = !seat || !game.state.present[*seat];
    countParticipants();
    game.state.cause.reset();
    participant.send(share(message::Welcome{participant.seats}));
    participant.send(share(game.state));
    if (isNews && participants.size() > 1) {
        game.state.cause = seat ? std::optional(Cause{Cause::Kind::ARRIVE, *seat}) : std::nullopt;
        const SharedText text = share(game.state);
        for (Participant* earlier : std::span(participants).first(participants.size() - 1)) {
            earlier->send(text);
        }
    }
}

void Room::leave(Participant& participant) {
    std::erase(participants, &participant);
    participant.room = nullptr;
    countParticipants();
    const std::optional<Seat> seat = firstOf(participant.seats);
    if (!isEmpty() && (!seat || !game.state.present[*seat])) {
        game.state.cause = seat ? std::optional(Cause{Cause::Kind::LEAVE, *seat}) : std::nullopt;
        broadcast(share(game.state));
    }
}

std::optional<Refusal> Room::play(const message::Play& play, Timestamp now) {
    if (play.after != game.state.number) {
        return Refusal{Reason::STALE};
    }
    GameState next = game.state;
    if (const std::optional<Refusal> refusal = next.apply(play.seat, play.request)) {
        return refusal;
    }
    computerMove = {};
    movedAt = now.steady;
    return commit(std::move(next), now);
}

std::optional<Refusal> Room::rename(const message::Name& name, Timestamp now) {
    if (!fitsAsName(name.name)) {
        return Refusal{Reason::NAME_TOO_LONG};
    }
    GameState next = game.state;
    next.rename(name.seat, name.name);
    next.cause = Cause{Cause::Kind::NAME, name.seat};
    return commit(std::move(next), now);
}

std::optional<Refusal> Room::say(const message::Say& say, const Rate& rate, Timestamp now) {
    if (!phrases[say.seat].spend(rate, now.steady)) {
        return Refusal{Reason::TOO_MANY_PHRASES};
    }
    broadcast(share(say));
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
        computerMove = askForMove(worker, match.game, levelOf(match.lineup.occupants[seat]).value(), seed);
    } else if (computerMove.answer() && now.steady >= movedAt + SECONDS_BEFORE_REPLY) {
        play({seat, game.state.number, request::Drop{*computerMove.answer()}}, now);
    }
}

std::optional<Refusal> Room::commit(GameState next, Timestamp now) {
    StoredGame changed{std::move(next), game.holders};
    try {
        file.save(code, changed, now.since1970);
    } catch (const DatabaseError&) {
        return Refusal{Reason::NOT_STORED};
    }
    game = std::move(changed);
    broadcast(share(game.state));
    return std::nullopt;
}

void Room::countParticipants() {
    GameState& state = game.state;
    for (const Seat seat : SEATS) {
        state.present[seat] = levelOf(state.match.lineup.occupants[seat]) || !participantsIn(seat).empty();
    }
    state.watchers = static_cast<int>(std::ranges::count(participants, PerSeat<bool>{}, &Participant::seats));
}

void Room::broadcast(const SharedText& text) const {
    for (Participant* participant : participants) {
        participant->send(text);
    }
}

} // namespace connectx::net
