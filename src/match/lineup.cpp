// Who sits in each seat, and who starts.
#include "match/lineup.hpp"

#include <cassert>

namespace connectx {

Occupant occupantOf(std::optional<Level> level, std::string name) {
    return level ? Occupant(Computer{*level}) : Occupant(Person{std::move(name)});
}

std::optional<Level> levelOf(const Occupant& occupant) {
    const auto* computer = std::get_if<Computer>(&occupant);
    return computer != nullptr ? std::optional(computer->level) : std::nullopt;
}

std::optional<SeatedBot> botOf(const Occupant& occupant) {
    const auto* bot = std::get_if<SeatedBot>(&occupant);
    return bot != nullptr ? std::optional(*bot) : std::nullopt;
}

std::string typedName(const Occupant& occupant) {
    if (const auto* bot = std::get_if<SeatedBot>(&occupant)) {
        return bot->name;
    }
    if (const auto* person = std::get_if<Person>(&occupant)) {
        return person->name;
    }
    const auto* distant = std::get_if<Distant>(&occupant);
    return distant != nullptr ? distant->name : "";
}

bool Lineup::goesBySeat(Seat seat) const {
    const auto* bot = std::get_if<SeatedBot>(&occupants[seat]);
    return bot != nullptr ? !bot->isNamed : isComputer(seat);
}

Lineup Lineup::asPeople() const {
    return {{Person{typedName(occupants.one)}, Person{typedName(occupants.two)}}, starter};
}

Seat Lineup::seatOf(int player) const {
    assert(player == PLAYER_1 || player == PLAYER_2);
    return player == PLAYER_1 ? starter : other(starter);
}

std::optional<Outcome> Lineup::outcomeOf(const Game& game) const {
    if (!game.isOver()) {
        return std::nullopt;
    }
    return game.isTie() ? Outcome{Outcome::Reason::FULL_BOARD}
                        : Outcome{Outcome::Reason::LINE, seatOf(game.winner())};
}

Lineup Setup::lineup() const {
    Lineup chosen{{occupantOf(levels.one, names.one), occupantOf(levels.two, names.two)}, starter};
    for (const Seat seat : SEATS) {
        if (bots[seat]) {
            chosen.occupants[seat] = *bots[seat];
        }
    }
    return chosen;
}

} // namespace connectx
