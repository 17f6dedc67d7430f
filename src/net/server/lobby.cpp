// Counts what each address uses, opens and closes rooms, and dispatches messages.
#include "net/server/lobby.hpp"

#include "net/protocol/link.hpp"

namespace connectx::net {
namespace {

using enum Fault::Cause;

void refuseIf(bool condition, Fault::Cause reason) {
    if (condition) {
        throw NetError({reason});
    }
}

void refuseFor(int waitSeconds, Fault::Cause reason) {
    if (waitSeconds > 0) {
        throw NetError({.cause = reason, .waitSeconds = waitSeconds});
    }
}

bool isTemporary(Fault::Cause reason) {
    return reason == TOO_FAST || reason == TOO_MANY_GUESSES || reason == TOO_MANY_CONNECTIONS ||
           reason == TOO_SLOW || reason == NOT_STORED;
}

} // namespace

Lobby::Lobby(const std::filesystem::path& path, const Limits& allowed, Timestamp now, FaultHandler onFault)
    : limits(allowed), file(path, std::move(onFault)), gameCount(file.removeOlderThan(oldestKept(now))) {}

bool Lobby::admit(const Caller& caller) {
    int& connections = usages[caller.address].connections;
    if (!caller.isLocal && connections >= limits.connectionsPerAddress) {
        return false;
    }
    ++connections;
    return true;
}

void Lobby::release(const Caller& caller) {
    const auto found = usages.find(caller.address);
    --found->second.connections;
    if (found->second.isIdle(0)) { // it never spent a token, so it need not wait for the sweep
        usages.erase(found);
    }
}

std::optional<Fault::Cause> Lobby::lookUp(const std::string& code, const Caller& caller, Timestamp now) {
    RateLimiter& wrongCodes = usages[caller.address].wrongCodes;
    if (wrongCodes.secondsToWait(limits.wrongCodes, now.steady) > 0) {
        return TOO_MANY_GUESSES;
    }
    try {
        if (rooms.contains(code) || file.load(code, oldestKept(now))) {
            return std::nullopt;
        }
    } catch (const DatabaseError&) {
        return NOT_STORED;
    }
    wrongCodes.spend(limits.wrongCodes, now.steady);
    return NO_SUCH_GAME;
}

void Lobby::receive(Participant& participant, std::string_view text, Timestamp now) {
    try {
        refuseIf(text.size() > MAX_CLIENT_MESSAGE_BYTES, TOO_LARGE);
        refuseIf(!participant.messages.spend(limits.messages, now.steady), TOO_FAST);
        const ClientMessage message = readClientMessage(text);
        const auto* hello = std::get_if<message::Hello>(&message);
        refuseIf((hello != nullptr) != (participant.room == nullptr), BAD_MESSAGE);
        if (hello != nullptr) {
            greet(participant, *hello, now);
        } else if (const std::optional<Refusal> refusal = serve(participant, message, now)) {
            participant.send(share(*refusal));
        }
    } catch (const NetError& error) {
        dismiss(participant, error.fault);
    } catch (const DatabaseError&) {
        dismiss(participant, {NOT_STORED});
    }
    updateRoom(participant.code);
}

void Lobby::greet(Participant& participant, const message::Hello& hello, Timestamp now) {
    refuseIf(!fitsAsName(hello.name), NAME_TOO_LONG);
    const std::string hash = hashOf(hello.secret);
    Room* room = open(participant.code, now);
    if (room == nullptr || room->seatsOf(hash) == PerSeat<bool>{}) {
        checkNewcomer(participant, hello, room, now);
    }
    const bool isNew = room == nullptr;
    if (isNew) {
        const auto& [rules, opponent, starter] = hello.create.value();
        const StoredGame game{GameState::newGame(rules, opponent, starter), {}};
        room = &rooms.try_emplace(participant.code, participant.code, game, file).first->second;
    }
    room->enter(participant, hash, hello.name, now);
    gameCount += isNew ? 1 : 0;
    for (const Seat seat : SEATS) {
        if (const std::vector<Participant*> seated = room->participantsIn(seat);
            std::ssize(seated) > limits.connectionsPerSeat) {
            dismiss(*seated.front(), {REPLACED});
        }
    }
}

void Lobby::checkNewcomer(const Participant& participant, const message::Hello& hello, const Room* room,
                          Timestamp now) {
    // The limits come first, so that a refusal does not reveal whether the game exists.
    Usage& usage = usages[participant.caller.address];
    refuseFor(usage.wrongCodes.secondsToWait(limits.wrongCodes, now.steady), TOO_MANY_GUESSES);
    if (hello.create) {
        refuseIf(gameCount >= limits.games, TOO_MANY_GAMES);
        if (!participant.caller.isLocal && !usage.newGames.spend(limits.newGames, now.steady)) {
            refuseFor(usage.newGames.secondsToWait(limits.newGames, now.steady), TOO_MANY_GAMES);
        }
    }
    if (!isCode(participant.code) || hello.create.has_value() == (room != nullptr)) {
        usage.wrongCodes.spend(limits.wrongCodes, now.steady);
        throw NetError({room != nullptr ? CODE_TAKEN : NO_SUCH_GAME});
    }
    refuseIf(room != nullptr && !room->hasFreeSeat() && room->watchers() >= limits.watchers,
             TOO_MANY_WATCHERS);
}

std::optional<Refusal> Lobby::serve(Participant& participant, const ClientMessage& message, Timestamp now) {
    constexpr Refusal NOT_THEIRS{Refusal::Reason::NOT_YOUR_SEAT};
    Room& room = *participant.room;
    if (const auto* play = std::get_if<message::Play>(&message)) {
        return participant.seats[play->seat] ? room.play(*play, now) : NOT_THEIRS;
    }
    if (const auto* name = std::get_if<message::Name>(&message)) {
        return participant.seats[name->seat] ? room.rename(*name, now) : NOT_THEIRS;
    }
    if (const auto* say = std::get_if<message::Say>(&message)) {
        return participant.seats[say->seat] ? room.say(*say, limits.phrases, now) : NOT_THEIRS;
    }
    participant.send(share(message::Ping{}));
    return std::nullopt;
}

void Lobby::dismiss(Participant& participant, const Fault& fault) {
    leave(participant);
    participant.send(share(message::Closed{fault.cause, isTemporary(fault.cause), fault.waitSeconds}));
    participant.hangUp();
}

void Lobby::leave(Participant& participant) {
    if (participant.room != nullptr) {
        participant.room->leave(participant);
        updateRoom(participant.code);
    }
}

void Lobby::playComputerMoves(Timestamp now) {
    worker.deliver();
    std::erase_if(computerTurns, [&](Room* room) {
        room->playComputerMove(worker, seeds(), now);
        return !room->waitsForComputer();
    });
}

void Lobby::sweep(Timestamp now) {
    std::erase_if(usages, [&](const auto& entry) { return entry.second.isIdle(now.steady); });
    try {
        gameCount = file.removeOlderThan(oldestKept(now));
    } catch (const DatabaseError&) {
        // load() already ignores expired games, so they can wait for the next sweep.
    }
}

Room* Lobby::open(const std::string& code, Timestamp now) {
    if (const auto found = rooms.find(code); found != rooms.end()) {
        return &found->second;
    }
    std::optional<StoredGame> stored = file.load(code, oldestKept(now));
    return stored ? &rooms.try_emplace(code, code, std::move(*stored), file).first->second : nullptr;
}

void Lobby::updateRoom(const std::string& code) {
    const auto found = rooms.find(code);
    if (found == rooms.end()) {
        return;
    }
    Room& room = found->second;
    if (!room.isEmpty() && room.waitsForComputer()) {
        computerTurns.insert(&room);
    } else {
        computerTurns.erase(&room);
    }
    if (room.isEmpty()) {
        rooms.erase(found);
    }
}

std::int64_t Lobby::oldestKept(Timestamp now) const {
    return now.since1970 - static_cast<std::int64_t>(limits.gameSeconds);
}

} // namespace connectx::net
