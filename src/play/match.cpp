// Names, score and status of a match.
#include "play/match.hpp"

#include "notation/text.hpp"
#include "store/store.hpp"

namespace connectx {

std::string Setup::nameOf(int seat) const {
    const std::string_view name = trim(seats[seat].name);
    return name.empty() ? "Player " + std::to_string(seat + 1) : printable(name);
}

MatchScore Match::score() const {
    MatchScore total = earlierGames;
    if (game.isTie()) {
        ++total.ties;
    } else if (game.isOver()) {
        ++total.wins[setup.seatOf(game.winner())];
    }
    return total;
}

Game Match::recorded() const {
    return asRecorded(game, openedMoves);
}

void Match::noteAid(int aid) {
    if (!recorded().isOver()) {
        marks |= aid;
    }
}

Match Match::nextGame(int starter) const {
    return {{setup.rules, setup.seats, starter}, Game(setup.rules), score()};
}

std::string describeWho(Who who) {
    return who ? "Computer, " + std::string(wordFor(who)) : "Human";
}

std::string describeSeat(const Setup& setup, int seat) {
    return setup.seats[seat].who ? describeWho(setup.seats[seat].who) : setup.nameOf(seat);
}

std::string describePlayers(const Setup& setup) {
    return describeSeat(setup, 0) + " against " + describeSeat(setup, 1);
}

std::string describeStatus(const Setup& setup, const Game& game) {
    if (game.isTie()) {
        return "Tie game";
    }
    if (game.isOver()) {
        return setup.nameOf(setup.seatOf(game.winner())) + " wins";
    }
    return setup.nameOf(setup.seatOf(game.playerToMove())) + " to move";
}

} // namespace connectx
