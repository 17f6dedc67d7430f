// Tickets are settings: "seat LINK" holds the secret, and after it the address of a hosted game.
#include "net/client/keeping.hpp"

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

std::optional<Ticket> findTicket(Archive& archive, const Link& link) {
    for (const auto& [name, value] : archive.settings()) {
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

Ticket issueTicket(Archive& archive, const Link& link, const std::string& hostedOn) {
    Ticket ticket{link, drawSecret(), hostedOn};
    archive.saveSettings({{settingFor(link), ticket.secret + (hostedOn.empty() ? "" : " " + hostedOn)}});
    return ticket;
}

DistantRecorder::DistantRecorder(Archive& destination, const Link& link)
    : archive(destination), address(link.text()), saved(archive.newestAt(address)) {}

void DistantRecorder::keep(Match match) {
    match.link = address;
    for (const Seat seat : SEATS) {
        match.lineup.occupants[seat] = Person{typedName(match.lineup.occupants[seat])};
    }
    // Another program with the same seat may have written the row since.
    if (std::optional<SavedMatch> stored = archive.newestAt(address);
        stored && continues(stored->match, match)) {
        saved = std::move(stored);
    }
    if (!saved || !continues(saved->match, match)) {
        saved = archive.save({}, match);
    } else if (saved->match.game.line() != match.game.line() || saved->match.resigned != match.resigned) {
        saved = archive.save(saved->key, match, saved->study);
    } else if (saved->match != match) {
        saved = archive.amend({saved->key, saved->playedAt, match, saved->study});
    }
    archive.current = saved;
}

void DistantRecorder::annotate(const Study& study) {
    saved.value().study = study;
    archive.current = saved = archive.amend(*saved);
}

} // namespace connectx::net
