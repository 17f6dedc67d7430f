// A player's or watcher's connection to a game, as the lobby and the rooms see it.
#pragma once

#include "net/protocol/messages.hpp"
#include "net/server/rate_limiter.hpp"

#include <memory>

namespace connectx::net {

class Room;

/// A message as JSON, shared by all who are sent it.
using SharedText = std::shared_ptr<const std::string>;

[[nodiscard]] inline SharedText share(const ServerMessage& message, int version = PROTOCOL_VERSION) {
    return std::make_shared<const std::string>(writeServerMessage(message, version));
}

/// The clocks, in seconds: one that never jumps, for rates and pauses, and the date, for the age of games.
struct Timestamp {
    double steady = 0;
    std::int64_t since1970 = 0;
};

/// Who is calling, for the limits: an IPv4 address or an IPv6 /64.
struct Caller {
    std::string address;
    /// This machine, or a proxy that names nobody. It may stand for any number of people, so only its wrong
    /// codes are limited.
    bool isLocal = false;
};

class Participant {
public:
    Participant(std::string gameCode, Caller from) : code(std::move(gameCode)), caller(std::move(from)) {}
    virtual ~Participant() = default;
    Participant(const Participant&) = delete;
    Participant& operator=(const Participant&) = delete;

    /// Neither blocks, nor calls back into the lobby. hangUp() ends the connection after what has been sent.
    virtual void send(SharedText text) = 0;
    virtual void hangUp() = 0;

    /// From the URL, and so possibly malformed.
    const std::string code;
    const Caller caller;

    /// Only the lobby and its rooms change these. `room` is set from the welcome until leave().
    Room* room = nullptr;
    PerSeat<bool> seats;
    int version = PROTOCOL_VERSION;
    RateLimiter messages;
    RateLimiter codes;
};

} // namespace connectx::net
