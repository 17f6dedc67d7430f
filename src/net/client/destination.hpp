// The ways into a game at a distance.
#pragma once

#include "match/seat.hpp"
#include "match/time_control.hpp"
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
    bool hasSwapRule = false;
    std::optional<TimeControl> clock = {};
};

/// Someone else's game, or a return to one's own. A game that this data folder hosted is hosted again.
struct Visit {
    Visit(Link game) : link(std::move(game)) {}

    /// From an invitation or a private link, as people paste it. Throws NetError.
    [[nodiscard]] static Visit from(std::string_view text, bool joinsAtOnce) {
        Visit visit(readLink(text));
        visit.secret = secretIn(text);
        visit.joins = joinsAtOnce;
        return visit;
    }

    Link link;
    /// That of a private link.
    std::string secret;
    /// Otherwise a free seat is taken only by DistantTable::join().
    bool joins = true;
};

using Destination = std::variant<Invitation, Visit>;

} // namespace connectx::net
