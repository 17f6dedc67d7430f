// The one way to change a match.
#include "play/controller.hpp"

#include "engine/opponent.hpp"
#include "notation/record.hpp"

namespace connectx {

void Controller::start(const Setup& setup) {
    open(setup, Game(setup.rules));
}

void Controller::open(Setup setup, const Game& position) {
    setup.rules = position.rules();
    begin({setup, position, {}, position.isOver() ? OPENED_FINISHED : 0, position.moveCount()});
    commit();
}

void Controller::resume(const SavedMatch& saved) {
    begin(saved.match);
    key = saved.key;
    commit();
}

void Controller::reopen(const SavedMatch& saved) {
    begin(saved.match);
    key = saved.key;
    current.game = current.recorded();
    current.openedMoves = game().moveCount();
    think();
}

void Controller::practise(int moveCount) {
    Match next{current.setup, Game(game().rules()), {}, USED_ANALYSIS};
    for (const int column : game().moves().first(moveCount)) {
        next.game.play(column);
    }
    Seat& mover = next.setup.seats[next.seatToMove()];
    Seat& other = next.setup.seats[1 - next.seatToMove()];
    if (mover.who && !other.who) {
        // The person takes over the computer's discs, and keeps their name.
        mover.name = current.setup.nameOf(next.seatToMove());
        other.name = current.setup.nameOf(1 - next.seatToMove());
        std::swap(mover, other);
    }
    mover.who.reset();
    other.who = other.who.value_or(Level::MASTER);
    begin(next);
    think();
}

void Controller::noteAid(int aid) {
    const int before = current.marks;
    current.noteAid(aid);
    if (current.marks != before) {
        key = archive.save(key, current);
    }
}

Refusal Controller::dropAfter(int moveCount, int column) {
    if (Match{current.setup, game().after(moveCount), {}}.isComputersTurn()) {
        return "it is the computer's turn";
    }
    return play(moveCount, column);
}

Refusal Controller::play(int moveCount, int column) {
    Game next = game().after(moveCount);
    if (next.play(column) != MoveResult::PLAYED) {
        return describeRefusal(next, column);
    }
    const Game kept = current.recorded();
    if (moveCount < kept.moveCount() && kept.line()[moveCount] != column) {
        if (kept != game()) {
            current.game = kept;
            commit();
        }
        current.marks = (current.marks & AIDS) | USED_UNDO;
        key = {};
        current.openedMoves = 0;
    }
    current.game = next;
    commit();
    return std::nullopt;
}

Refusal Controller::undo() {
    Match earlier = current;
    do {
        if (!earlier.game.undo()) {
            return "there is no move to undo";
        }
    } while (earlier.isComputersTurn() && current.setup.hasPerson());
    current.noteAid(USED_UNDO);
    current.game = earlier.game;
    paused = !current.setup.hasPerson();
    commit();
    return std::nullopt;
}

Refusal Controller::redo() {
    if (!current.game.redo()) {
        return "there is no move to redo";
    }
    if (current.isComputersTurn() && current.setup.hasPerson()) {
        current.game.redo();
    }
    paused = !current.setup.hasPerson();
    commit();
    return std::nullopt;
}

void Controller::playComputerMove() {
    play(game().moveCount(), computerMove.value());
}

void Controller::setPaused(bool pause) {
    paused = pause;
    think();
}

void Controller::playAgain() {
    begin(current.nextGame(1 - current.setup.starter));
    commit();
}

void Controller::restart() {
    begin(current.nextGame(current.setup.starter));
    commit();
}

void Controller::begin(const Match& match) {
    archive.store.file.tidy();
    current = match;
    key = {};
    paused = false;
}

void Controller::commit() {
    key = archive.save(key, current);
    think();
}

void Controller::think() {
    computerMove.reset();
    if (!isThinking()) {
        worker.cancel(Worker::OPPONENT);
        return;
    }
    const Level level = current.setup.seats[current.seatToMove()].who.value();
    worker.submit(Worker::OPPONENT,
                  [this, position = game(), level, seed = seeds()](const Worker::Context& engine) {
                      const int column = chooseMove(position, level, seed, engine.solver, engine.budget);
                      engine.post([this, column] { computerMove = column; });
                  });
}

} // namespace connectx
