// Mistakes are found in the history, so games in the terminal and at a distance count too.
#include "records/pupil.hpp"

#include "notation/record.hpp"
#include "records/people.hpp"

namespace connectx {
namespace {

constexpr int MOST_GAMES_SEARCHED = 20;

} // namespace

Pupil::Pupil(Records& storage, const std::string& typed) : records(storage), player(personNamed(typed)) {
    std::vector<PracticeEntry> log = records.practiceOf(player);
    std::ranges::stable_sort(log, {}, &PracticeEntry::time); // a backup adds older ones
    for (const PracticeEntry& entry : log) {
        reached.add(entry);
    }
}

void Pupil::note(PracticeEntry entry) {
    entry.time = records.now();
    reached.add(entry);
    records.addPractice(player, entry);
}

std::vector<Pupil::Played> Pupil::gamesToSearch() {
    std::vector<Played> games;
    for (const Seat seat : SEATS) {
        const Contestant who = player.empty() ? Contestant(seat) : player;
        for (const SavedMatch& saved : records.page(0, MOST_GAMES_SEARCHED, {who})) {
            const Match& match = saved.match;
            if (!reached.hasSearched(saved.playedAt) && match.isFinished() && !match.marks.openedFinished &&
                match.lineup.isPerson(seat) && contestantIn(match.lineup, seat) == who) {
                games.push_back(
                    {{match.recorded(), match.inventedMoves, match.lineup.playerIn(seat)}, saved.playedAt});
            }
        }
    }
    std::ranges::stable_sort(games, {}, &Played::playedAt);
    return games;
}

void Pupil::noteMistakes(const Played& game, const std::vector<OwnMistake>& found) {
    for (const OwnMistake& mistake : found) {
        note({PracticeEntry::Kind::MISTAKE, writeRecord(mistake.game), static_cast<int>(mistake.kind)});
    }
    note({PracticeEntry::Kind::GAMES_SEARCHED, {}, game.playedAt});
}

std::vector<Game> Pupil::mistakesDue() const {
    std::vector<Game> games;
    for (const std::string& record : reached.mistakesDue(records.now())) {
        try {
            games.push_back(readRecord(record));
        } catch (const InputError&) {
            continue; // a damaged row stays in the file, as a game's does
        }
    }
    return games;
}

void Pupil::noteRetry(const Game& mistake, bool solved) {
    note({PracticeEntry::Kind::MISTAKE_AGAIN, writeRecord(mistake), 0, solved});
}

} // namespace connectx
