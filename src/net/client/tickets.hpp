// What a data folder keeps of games at a distance: a ticket, with the secret that holds its seat, and the
// games in its history.
#pragma once

#include "net/protocol/link.hpp"
#include "records/records.hpp"

namespace connectx::net {

struct Ticket {
    Link link;
    std::string secret;
    /// The address that this data folder's own server listens on. Empty if the game is on another server.
    std::string hostedOn = {};
};

/// The ticket that this data folder has for a link. A hosted game is known by its code alone, since this
/// machine's address may have changed; any other ticket must match the whole link, so that its secret never
/// goes to another server.
[[nodiscard]] std::optional<Ticket> findTicket(Records& records, const Link& link);

void keepTicket(Records& records, const Ticket& ticket);

/// Makes a random secret, and stores it before it is ever sent.
Ticket issueTicket(Records& records, const Link& link, const std::string& hostedOn = {});

/// Keeps the games at one link in the history, as games of two people, each in one row.
class DistantRecorder {
public:
    DistantRecorder(Records& destination, const Link& link);

    /// The latest game at the link, if there is one.
    [[nodiscard]] const std::optional<SavedMatch>& latest() const { return saved; }

    [[nodiscard]] const std::string& link() const { return address; }

    void keep(Match match);

    /// There must be a game.
    void annotate(const Study& study);

private:
    Records& records;
    std::string address;
    std::optional<SavedMatch> saved;
};

} // namespace connectx::net
