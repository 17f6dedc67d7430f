// The one way to change a match.
#include "play/controller.hpp"

#include "notation/record.hpp"

namespace connectx {

void Controller::start(const Setup& setup) {
    open(setup, Game(setup.rules));
}

void Controller::open(Setup setup, const Game& position) {
    setup.rules = position.rules();
    current = {setup, position, {}};
}

Refusal Controller::drop(int column) {
    if (current.game.play(column) != MoveResult::PLAYED) {
        return describeRefusal(current.game, column);
    }
    return std::nullopt;
}

void Controller::playAgain() {
    restart();
    current.setup.starter = 1 - current.setup.starter;
}

void Controller::restart() {
    current = {current.setup, Game(current.setup.rules), current.score()};
}

} // namespace connectx
