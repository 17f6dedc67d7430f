// The messages of docs/protocol.md as values, and their JSON.
#pragma once

#include "net/protocol/game_state.hpp"
#include "players/distance.hpp"

namespace connectx::net {

namespace message {

struct Creation {
    Rules rules;
    /// Distant for a friend, Person for one screen, or a level up to hard.
    Occupant opponent = Distant{};
    Seat starter = Seat::ONE;
};

struct Hello {
    std::string secret;
    std::string name = {};
    std::optional<Creation> create = {};
};

/// Drop, Resign, TakeBack, PlayAgain, Accept or Decline, in answer to the state with the number `after`.
struct Play {
    Seat seat;
    int after;
    Request request;
};

struct Name {
    Seat seat;
    std::string name;
};

/// "say" from a client, and "said" from a server.
using Say = Said;

/// "ping" from a client, and "pong" from a server.
struct Ping {};

struct Welcome {
    PerSeat<bool> seats;
};

struct Closed {
    Fault::Cause reason;
    bool retry;
    /// As in Fault.
    int waitSeconds = 0;
};

} // namespace message

using ClientMessage = std::variant<message::Hello, message::Play, message::Name, message::Say, message::Ping>;
using ServerMessage =
    std::variant<message::Ping, message::Welcome, GameState, message::Say, Refusal, message::Closed>;

[[nodiscard]] std::string writeClientMessage(const ClientMessage& message);
[[nodiscard]] std::string writeServerMessage(const ServerMessage& message);

/// Throws NetError with the reason to close the connection for.
[[nodiscard]] ClientMessage readClientMessage(std::string_view text);

/// A state is checked by replaying its discs. An unknown type or phrase, from a newer server, reads as Ping.
/// Throws NetError with NONSENSE or BAD_VERSION.
[[nodiscard]] ServerMessage readServerMessage(std::string_view text);

} // namespace connectx::net
