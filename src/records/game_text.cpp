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
    header.resigned = match.resigned ? std::optional(indexOf(*match.resigned)) : std::nullopt;
    header.date = saved.playedAt;
    header.startingDiscs = match.inventedMoves;
    header.study = saved.study;
    return writeGameFile(match.recorded(), header);
}

} // namespace connectx
