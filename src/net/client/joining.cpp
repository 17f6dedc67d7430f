// Chooses the port and the addresses of a hosted game.
#include "net/client/joining.hpp"

#include "base/strings.hpp"
#include "net/client/server_table.hpp"
#include "net/server/addresses.hpp"
#include "net/server/server.hpp"

namespace connectx::net {
namespace {

struct JoinedGame {
    Ticket findSeat(const Destination& destination, const Home& home) {
        if (const auto* visit = std::get_if<Visit>(&destination)) {
            const std::optional<Ticket> kept = findTicket(home.records, visit->link);
            if (kept && !kept->hostedOn.empty()) {
                // If the port is taken, another program of this data folder may be serving the game.
                host(home, kept->hostedOn, kept->link.origin.port, true);
            }
            if (!visit->secret.empty()) {
                return {kept ? kept->link : visit->link, visit->secret, kept ? kept->hostedOn : ""};
            }
            return kept ? *kept : issueTicket(home.records, visit->link);
        }
        const auto& invitation = std::get<Invitation>(destination);
        if (const auto* origin = std::get_if<Origin>(&invitation.server)) {
            return issueTicket(home.records, {*origin, drawCode()});
        }
        const auto& hosting = std::get<Hosting>(invitation.server);
        const std::string listen = hosting.listen.value_or(EVERY_ADDRESS);
        host(home, listen, hosting.port.value_or(USUAL_PORT), !hosting.port);
        if (!server) {
            host(home, listen, 0, false);
        }
        return issueTicket(home.records, {{false, addressForOthers(listen), server->port()}, drawCode()},
                           listen);
    }

    void host(const Home& home, const std::string& listen, int port, bool mayBeTaken) {
        try {
            server.emplace(ServerOptions{listen, port, home.serverFile, home.assets});
        } catch (const NetError& error) {
            if (!mayBeTaken || error.fault.cause != Fault::Cause::PORT_TAKEN) {
                throw;
            }
        }
    }

    /// Declared before the table, so that it is destroyed after the table's connection to it.
    std::optional<Server> server;
    std::optional<ServerTable> table;
};

} // namespace

std::shared_ptr<DistantTable> joinGame(const Destination& destination, const std::string& name,
                                       const Home& home) {
    const auto game = std::make_shared<JoinedGame>();
    const Ticket ticket = game->findSeat(destination, home);
    ServerTable::Route route{ticket.link, ticket.link, ticket.link};
    if (!ticket.hostedOn.empty()) {
        route.own.origin.host = addressForSelf(ticket.hostedOn);
        route.shared.origin.host = addressForOthers(ticket.hostedOn);
    }
    message::Hello hello{ticket.secret, encodeUtf8(decodeUtf8(trim(name)).substr(0, MAX_NAME_LETTERS))};
    if (const auto* invitation = std::get_if<Invitation>(&destination)) {
        hello.create = message::Creation{invitation->rules, Distant{}, invitation->starter,
                                         invitation->hasSwapRule, invitation->clock};
    } else if (const auto& visit = std::get<Visit>(destination); !visit.secret.empty() || !visit.joins) {
        route.isPrivate = !visit.secret.empty();
        const bool returns = route.isPrivate || home.records.newestAt(ticket.link.text());
        hello.wish = returns ? message::Hello::Wish::RETURN : message::Hello::Wish::LOOK;
    }
    return {game, &game->table.emplace(route, hello, home.records, home.wake, home.timeouts)};
}

} // namespace connectx::net
