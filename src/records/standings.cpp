// Adds up the games of the history.
#include "records/standings.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace connectx {

Contestant contestantIn(const Lineup& lineup, Seat seat) {
    const Occupant& occupant = lineup.occupants[seat];
    if (const std::optional<Level> level = levelOf(occupant)) {
        return *level;
    }
    const std::string name(trim(typedName(occupant)));
    return name.empty() ? Contestant(seat) : printable(name);
}

std::optional<Lineup> reassigned(Lineup lineup, const std::string& from,
                                 const std::optional<std::string>& to) {
    bool isTheirs = false;
    bool isAnothers = false;
    for (const Seat seat : SEATS) {
        if (botOf(lineup.occupants[seat])) {
            continue;
        }
        if (const Contestant who = contestantIn(lineup, seat); who == Contestant(from)) {
            lineup.occupants[seat] = Person{to.value_or("")};
            isTheirs = true;
        } else {
            isAnothers = isAnothers || std::holds_alternative<std::string>(who);
        }
    }
    return to || !isTheirs || isAnothers ? std::optional(lineup) : std::nullopt;
}

void Tally::addGames(const Lineup& lineup, int count) {
    for (const Seat seat : SEATS) {
        if (!botOf(lineup.occupants[seat])) { // its name would pass for a person's
            games[contestantIn(lineup, seat)] += count;
        }
    }
}

void Tally::addResults(const Lineup& lineup, const Marks& marks, std::optional<Seat> winner, int count) {
    for (const Seat seat : SEATS) {
        // A game against the computer counts only in the person's results.
        if (marks.openedFinished || (!lineup.isPerson(seat) && lineup.hasPerson())) {
            continue;
        }
        const Standing blank{contestantIn(lineup, seat), contestantIn(lineup, other(seat))};
        Standing& standing = pairings.try_emplace({blank.player, blank.opponent}, blank).first->second;
        Results& results = marks.isAided() ? standing.aided : standing.unaided;
        (!winner ? results.ties : (winner == seat ? results.wins : results.losses)) += count;
    }
}

std::vector<Contestant> Tally::contestants() const {
    std::vector<Contestant> all;
    all.reserve(games.size());
    for (const auto& [who, count] : games) {
        all.push_back(who);
    }
    std::ranges::stable_sort(all, std::greater(), [&](const Contestant& who) { return games.at(who); });
    return all;
}

std::vector<Standing> Tally::standings() const {
    std::vector<Standing> all;
    all.reserve(pairings.size());
    for (const auto& [players, standing] : pairings) {
        all.push_back(standing);
    }
    std::ranges::stable_sort(all, std::greater(), [](const Standing& standing) {
        return standing.unaided.games() + standing.aided.games();
    });
    return all;
}

} // namespace connectx
