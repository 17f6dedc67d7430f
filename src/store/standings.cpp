// Adds up the finished games.
#include "store/standings.hpp"

#include "base/strings.hpp"
#include "store/game_row.hpp"

#include <algorithm>
#include <map>

namespace connectx {

Contestant contestantIn(const Lineup& lineup, Seat seat) {
    const Occupant& occupant = lineup.occupants[seat];
    if (const std::optional<Level> level = levelOf(occupant)) {
        return *level;
    }
    const std::string name(trim(typedName(occupant)));
    return name.empty() ? Contestant(seat) : printable(name);
}

std::vector<Standing> readStandings(Database& database, const std::set<std::int64_t>& hidden) {
    std::map<std::pair<Contestant, Contestant>, Standing> byPlayers;
    const auto add = [&](const Row& row) {
        const Lineup lineup{occupantsIn(row)};
        const Marks marks = marksIn(row);
        const std::optional<Seat> winner = winnerIn(row);
        for (const Seat seat : SEATS) {
            // A game against the computer is told from the person's side only.
            if (marks.openedFinished || (!lineup.isPerson(seat) && lineup.hasPerson())) {
                continue;
            }
            const Standing blank{contestantIn(lineup, seat), contestantIn(lineup, other(seat))};
            Standing& standing = byPlayers.try_emplace({blank.player, blank.opponent}, blank).first->second;
            Results& results = marks.isAided() ? standing.aided : standing.unaided;
            (!winner ? results.ties : (winner == seat ? results.wins : results.losses)) +=
                static_cast<int>(row.number("games"));
        }
    };
    database.run(std::string("SELECT name1, who1, name2, who2, marks, result, count(*) AS games FROM games "
                             "WHERE result > 0 AND ") +
                     IS_SHOWN + " GROUP BY name1, who1, name2, who2, marks, result",
                 hiding(hidden), add);
    std::vector<Standing> all;
    all.reserve(byPlayers.size());
    for (auto& [players, standing] : byPlayers) {
        all.push_back(std::move(standing));
    }
    std::stable_sort(all.begin(), all.end(), [](const Standing& left, const Standing& right) {
        return left.unaided.games() + left.aided.games() > right.unaided.games() + right.aided.games();
    });
    return all;
}

} // namespace connectx
