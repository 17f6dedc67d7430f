// The one way to change a match.
#include "play/controller.hpp"

#include "notation/record.hpp"

namespace connectx {

void Controller::start(const Setup& setup) {
    open(setup, Game(setup.rules));
}

void Controller::open(Setup setup, const Game& position) {
    setup.rules = position.rules();
    begin({setup, position, {}, position.isOver() ? OPENED_FINISHED : 0}, position.moveCount());
    commit();
}

void Controller::resume(const SavedMatch& saved) {
    begin(saved.match, 0);
    key = saved.key;
}

void Controller::reopen(const SavedMatch& saved) {
    resume(saved);
    current.game = asRecorded(current.game);
    openedMoves = game().moveCount();
}

Refusal Controller::dropAfter(int moveCount, int column) {
    Game next = game().after(moveCount);
    if (next.play(column) != MoveResult::PLAYED) {
        return describeRefusal(next, column);
    }
    const Game kept = asRecorded(game().after(std::max(game().moveCount(), openedMoves)));
    if (moveCount < kept.moveCount() && kept.line()[moveCount] != column) {
        if (kept != game()) {
            current.game = kept;
            commit();
        }
        current.marks = (current.marks & AIDS) | USED_UNDO;
        key = {};
        openedMoves = 0;
    }
    current.game = next;
    commit();
    return std::nullopt;
}

Refusal Controller::undo() {
    if (!game().canUndo()) {
        return "there is no move to undo";
    }
    current.noteAid(USED_UNDO);
    current.game.undo();
    commit();
    return std::nullopt;
}

Refusal Controller::redo() {
    if (!current.game.redo()) {
        return "there is no move to redo";
    }
    commit();
    return std::nullopt;
}

void Controller::playAgain() {
    beginNextGame(1 - current.setup.starter);
}

void Controller::restart() {
    beginNextGame(current.setup.starter);
}

void Controller::beginNextGame(int starter) {
    Match next{current.setup, Game(current.setup.rules), current.score()};
    next.setup.starter = starter;
    begin(next, 0);
    commit();
}

void Controller::begin(const Match& match, int keptMoves) {
    archive.store.file.tidy();
    current = match;
    key = {};
    openedMoves = keptMoves;
}

void Controller::commit() {
    key = archive.save(key, current);
}

} // namespace connectx
