// Puts a match's seats into a game file's header.
#include "records/game_text.hpp"

#include "notation/game_file.hpp"

namespace connectx {
namespace {

int indexOf(Seat seat) {
    return numberOf(seat) - 1;
}

} // namespace

std::string writeGameFile(const SavedMatch& saved) {
    const Match& match = saved.match;
    GameHeader header;
    for (const Seat seat : SEATS) {
        const std::optional<Level> level = levelOf(match.lineup.occupants[seat]);
        header.names.at(indexOf(seat)) = typedName(match.lineup.occupants[seat]);
        header.levels.at(indexOf(seat)) = level ? wordFor(level) : "";
    }
    header.starter = indexOf(match.lineup.starter);
    if (const std::optional<Outcome> outcome = match.stopped) {
        header.ending = outcome->reason == Outcome::Reason::RESIGNATION ? "" : outcome->word();
        header.loser = outcome->winner ? std::optional(indexOf(other(*outcome->winner))) : std::nullopt;
    }
    header.swapped = match.swapRule == SwapRule::OFF ? std::nullopt : std::optional(match.isSwapped());
    header.date = saved.playedAt;
    header.startingDiscs = match.inventedMoves;
    header.study = saved.study;
    return writeGameFile(match.recorded(), header);
}

} // namespace connectx
