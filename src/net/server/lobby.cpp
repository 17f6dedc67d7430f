// Counts what each address uses, opens and closes rooms, and dispatches messages.
#include "net/server/lobby.hpp"

#include "net/protocol/link.hpp"
#include "net/protocol/qr_code.hpp"

namespace connectx::net {
namespace {

using enum Fault::Cause;

/// The most that a player can gain when a server is killed.
constexpr std::int64_t MILLISECONDS_BETWEEN_NOTES = 250;

message::Code codeFor(const std::string& text) {
    const QrCode code(text);
    std::vector rows(code.side(), std::string());
    for (int row = 0; row < code.side(); ++row) {
        for (int column = 0; column < code.side(); ++column) {
            rows[row] += code.isDark(row, column) ? '1' : '0';
        }
    }
    return {rows};
}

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
    : limits(allowed), file(path, std::move(onFault)), gameCount(file.removeOlderThan(oldestKept(now))),
      uptime(now.steady) {}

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
    uptime.advance(now.steady);
    try {
        refuseIf(text.size() > MAX_CLIENT_MESSAGE_BYTES, TOO_LARGE);
        refuseIf(!participant.messages.spend(limits.messages, now.steady), TOO_FAST);
        const ClientMessage message = readClientMessage(text, participant.version);
        const auto* hello = std::get_if<message::Hello>(&message);
        refuseIf((hello != nullptr) != (participant.room == nullptr), BAD_MESSAGE);
        if (hello != nullptr) {
            greet(participant, *hello, now);
        } else if (const std::optional<Refusal> refusal = serve(participant, message, now)) {
            participant.send(share(*refusal));
        } else {
            for (Participant* outcast : participant.room->outcasts()) {
                dismiss(*outcast, {outcast->version == FIRST_VERSION ? NO_SUCH_GAME : SEAT_FREED}, now);
            }
        }
    } catch (const NetError& error) {
        dismiss(participant, error.fault, now);
    } catch (const DatabaseError&) {
        dismiss(participant, {NOT_STORED}, now);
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
        room = &add(participant.code, {GameState::newGame(hello.create.value()), {}}, now);
    }
    room->enter(participant, hash, hello, now);
    gameCount += isNew ? 1 : 0;
    for (const Seat seat : SEATS) {
        if (const std::vector<Participant*> seated = room->participantsIn(seat);
            std::ssize(seated) > limits.connectionsPerSeat) {
            dismiss(*seated.front(), {REPLACED}, now);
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
    refuseIf(room != nullptr && !(room->hasFreeSeat() && hello.wish == message::Hello::Wish::JOIN) &&
                 room->watchers() >= limits.watchers,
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
        return participant.seats[say->seat] ? room.say(*say, now) : NOT_THEIRS;
    }
    if (const auto* wanted = std::get_if<message::DrawCode>(&message)) {
        // Drawing takes as long as many moves do.
        refuseIf(!participant.codes.spend(limits.codes, now.steady), TOO_FAST);
        participant.send(participant.seats == PerSeat<bool>{} ? share(NOT_THEIRS)
                                                              : share(codeFor(wanted->text)));
        return std::nullopt;
    }
    participant.send(share(message::Ping{}));
    return std::nullopt;
}

void Lobby::dismiss(Participant& participant, const Fault& fault, Timestamp now) {
    leave(participant, now);
    participant.send(share(message::Closed{fault.cause, isTemporary(fault.cause), fault.waitSeconds}));
    participant.hangUp();
}

void Lobby::leave(Participant& participant, Timestamp now) {
    uptime.advance(now.steady);
    if (participant.room != nullptr) {
        participant.room->leave(participant);
        updateRoom(participant.code);
    }
}

void Lobby::tick(Timestamp now) {
    const bool wasCounting = uptime.isCounting();
    uptime.advance(now.steady);
    while (!deadlines.empty() && deadlines.begin()->first <= uptime.now()) {
        const std::string code = deadlines.begin()->second;
        rooms.at(code).keepTime(now);
        updateRoom(code);
    }
    if (wasCounting && (!uptime.isCounting() || uptime.now() >= uptimeNoted + MILLISECONDS_BETWEEN_NOTES)) {
        uptimeNoted = uptime.now();
        try {
            file.noteUptime(uptime.run, uptimeNoted, now.since1970);
        } catch (const DatabaseError&) {
            // After a restart, the players have the time since the last note again.
        }
    }
    worker.deliver();
    std::erase_if(computerTurns, [&](Room* room) {
        room->playComputerMove(worker, seeds(), now);
        return !room->waitsForComputer();
    });
}

void Lobby::sweep(Timestamp now) {
    std::erase_if(usages, [&](const auto& entry) { return entry.second.isIdle(now.steady); });
    std::erase_if(departures, [&](const auto& entry) {
        return std::max(entry.second.one, entry.second.two) / 1000 + limits.secondsUntilGone <
               uptime.now() / 1000;
    });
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
    const std::optional<StoredGame> stored = file.load(code, oldestKept(now));
    return stored ? &add(code, *stored, now) : nullptr;
}

Room& Lobby::add(const std::string& code, const StoredGame& game, Timestamp now) {
    Room& room = rooms.try_emplace(code, code, game, Room::Services{file, uptime, limits}, now).first->second;
    if (const auto kept = departures.extract(code)) {
        room.leftAt = kept.mapped();
    }
    return room;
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
    deadlines.erase({room.filedAt, code});
    if (room.isEmpty()) {
        departures[code] = room.leftAt;
        rooms.erase(found);
    } else if (const std::optional<std::int64_t> deadline = room.nextDeadline()) {
        room.filedAt = *deadline;
        deadlines.emplace(*deadline, code);
    }
}

std::int64_t Lobby::oldestKept(Timestamp now) const {
    return now.since1970 - static_cast<std::int64_t>(limits.gameSeconds);
}

} // namespace connectx::net
