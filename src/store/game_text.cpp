// Translates between a match's seats and a game file's header.
#include "store/game_text.hpp"

#include "base/strings.hpp"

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

SavedMatch gameFrom(const Reading& reading, Lineup lineup, std::int64_t now) {
    const GameHeader header = reading.header.value_or(GameHeader());
    for (const Seat seat : SEATS) {
        if (reading.header && lineup.isPerson(seat)) {
            // A level that this version lacks is at least named.
            const std::string& level = header.levels.at(indexOf(seat));
            lineup.occupants[seat] = occupantOf(levelNamed(lowerCase(level)),
                                                level.empty() ? header.names.at(indexOf(seat)) : level);
        }
    }
    lineup.starter = reading.header ? SEATS.at(header.starter) : lineup.starter;
    Match match = Match::from(lineup, reading.game);
    match.inventedMoves = reading.startingDiscs();
    if (header.resigned) {
        match.resigned = SEATS.at(*header.resigned);
        match.marks.openedFinished = true;
    }
    return {{}, header.date.value_or(now), match, header.study};
}

} // namespace connectx
