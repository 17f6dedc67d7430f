// Works out the adaptive level's strength by replaying the results of the latest games, oldest first.
#include "records/skills.hpp"

#include <algorithm>

namespace connectx {

Skill skillIn(Records& records, const Lineup& lineup, Seat adaptive) {
    constexpr int GAMES_FOLLOWED = 200;
    const Contestant opponent = contestantIn(lineup, other(adaptive));
    std::vector<SavedMatch> games = records.page(0, GAMES_FOLLOWED, {opponent, Level::ADAPTIVE});
    std::ranges::reverse(games);
    Skill skill;
    for (const SavedMatch& saved : games) {
        const Match match = saved.match.reopened();
        if (const std::optional<Outcome> outcome = match.outcome();
            outcome && outcome->winner && !match.marks.openedFinished) {
            skill.follow(levelOf(match.lineup.occupants[*outcome->winner]) != Level::ADAPTIVE);
        }
    }
    return skill;
}

} // namespace connectx
