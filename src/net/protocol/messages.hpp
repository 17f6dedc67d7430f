// The messages of docs/protocol.md as values, and their JSON.
#pragma once

#include "net/protocol/game_state.hpp"
#include "net/protocol/limits.hpp"

namespace connectx::net {

namespace message {

using Creation = net::Creation;

struct Hello {
    enum class Wish {
        /// Takes a free seat, as the first version's hello always does.
        JOIN,
        /// Takes no seat but the secret's own. To a server these two are the same, but a client that returns
        /// can fall back on the first version.
        LOOK,
        RETURN,
        /// Only asks for the state, and does not count as being there.
        PEEK
    };

    std::string secret;
    std::string name = {};
    std::optional<Creation> create = {};
    Wish wish = Wish::JOIN;
    int version = PROTOCOL_VERSION;
};

/// A request that can be made at a distance, in answer to the state with the number `after`.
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

/// Asks for a text as a QR code, which a page cannot make itself.
struct DrawCode {
    std::string text;
};

/// Rows of '0' and '1', from the top, with the margin.
struct Code {
    std::vector<std::string> rows;
};

struct Welcome {
    PerSeat<bool> seats;
    int version = PROTOCOL_VERSION;
};

struct Closed {
    Fault::Cause reason;
    bool retry;
    /// As in Fault.
    int waitSeconds = 0;
};

} // namespace message

using ClientMessage = std::variant<message::Hello, message::Play, message::Name, message::Say, message::Ping,
                                   message::DrawCode>;
using ServerMessage = std::variant<message::Ping, message::Welcome, GameState, message::Say, Refusal,
                                   message::Closed, message::Code>;

[[nodiscard]] std::string writeClientMessage(const ClientMessage& message);
[[nodiscard]] std::string writeServerMessage(const ServerMessage& message, int version = PROTOCOL_VERSION);

/// Whether the protocol's first version has that request.
[[nodiscard]] bool isInFirstVersion(const Request& request);

/// Throws NetError with the reason to close the connection for.
[[nodiscard]] ClientMessage readClientMessage(std::string_view text, int version = PROTOCOL_VERSION);

/// A state is checked by replaying its discs. An unknown type or phrase, from a newer server, reads as Ping.
/// Throws NetError with NONSENSE or BAD_VERSION.
[[nodiscard]] ServerMessage readServerMessage(std::string_view text);

} // namespace connectx::net
