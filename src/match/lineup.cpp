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

std::string typedName(const Occupant& occupant) {
    if (const auto* person = std::get_if<Person>(&occupant)) {
        return person->name;
    }
    const auto* distant = std::get_if<Distant>(&occupant);
    return distant != nullptr ? distant->name : "";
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
    return {{occupantOf(levels.one, names.one), occupantOf(levels.two, names.two)}, starter};
}

} // namespace connectx
