// The three ways into a game at a distance.
#pragma once

#include "match/seat.hpp"
#include "net/protocol/link.hpp"

#include <connectx/rules.hpp>

#include <variant>

namespace connectx::net {

/// A server inside this process, which the local network can reach.
struct Hosting {
    /// An IP address. Without one, every address of this machine.
    std::optional<std::string> listen = {};
    /// Without one, the usual port, or a free one if that is taken.
    std::optional<int> port = {};
};

/// A new game, in which the inviter has seat one.
struct Invitation {
    std::variant<Hosting, Origin> server;
    Rules rules = {};
    Seat starter = Seat::ONE;
};

/// A link joins a game, or returns to it. A game that this data folder hosted is hosted again.
using Destination = std::variant<Invitation, Link>;

} // namespace connectx::net
