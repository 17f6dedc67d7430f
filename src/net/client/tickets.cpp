// Tickets are settings: "seat LINK" holds the secret, and after it the address of a hosted game.
#include "net/client/tickets.hpp"

#include "base/strings.hpp"
#include "net/client/changes.hpp"
#include "players/net_fault.hpp"

namespace connectx::net {
namespace {

constexpr std::string_view PREFIX = "seat ";

std::string settingFor(const Link& link) {
    return std::string(PREFIX) + link.text();
}

} // namespace

std::optional<Ticket> findTicket(Records& records, const Link& link) {
    for (const auto& [name, value] : records.settings()) {
        const std::vector<std::string_view> parts = split(value, " ");
        if (!name.starts_with(PREFIX) || parts.empty() || !isSecret(parts[0])) {
            continue;
        }
        if (const bool hosted = parts.size() > 1;
            hosted ? name.ends_with("/g/" + link.code) : name == settingFor(link)) {
            return Ticket{readLink(name), std::string(parts[0]), std::string(hosted ? parts[1] : "")};
        }
    }
    return std::nullopt;
}

void keepTicket(Records& records, const Ticket& ticket) {
    records.saveSettings(
        {{settingFor(ticket.link), ticket.secret + (ticket.hostedOn.empty() ? "" : " " + ticket.hostedOn)}});
}

Ticket issueTicket(Records& records, const Link& link, const std::string& hostedOn) {
    Ticket ticket{link, drawSecret(), hostedOn};
    keepTicket(records, ticket);
    return ticket;
}

DistantRecorder::DistantRecorder(Records& destination, const Link& link)
    : records(destination), address(link.text()), saved(records.newestAt(address)) {}

void DistantRecorder::keep(Match match) {
    match.link = address;
    match.lineup = match.lineup.asPeople();

    // Another program with the same seat may have written the row since.
    if (std::optional<SavedMatch> stored = records.newestAt(address);
        stored && continues(stored->match, match)) {
        saved = std::move(stored);
    }
    if (!saved || !continues(saved->match, match)) {
        saved = records.save({}, match);
    } else if (saved->match.game.line() != match.game.line() || saved->match.stopped != match.stopped) {
        saved = records.save(saved->key, match, saved->study);
    } else if (saved->match != match) {
        saved = records.amend({saved->key, saved->playedAt, match, saved->study});
    }
    records.current = saved;
}

void DistantRecorder::annotate(const Study& study) {
    saved.value().study = study;
    records.current = saved = records.amend(*saved);
}

} // namespace connectx::net
