// The commands that act on the board.
#include "desktop/scene/director.hpp"

#include <utility>

namespace connectx {

void Director::applyToGame(const Command& command) {
    const int value = command.value;
    const int shown = state.lookingAt.value_or(control.game().moveCount());
    switch (command.action) {
    case Action::CHOOSE_COLUMN:
        state.chosenColumn = std::clamp(value, 0, control.game().rules().columns() - 1);
        break;
    case Action::DROP:
        drop(value);
        break;
    case Action::UNDO:
        if (state.retry && control.game().moveCount() == state.retry->number) {
            startRetry(state.retry->number);
        } else {
            stepHistory(control.undo());
        }
        break;
    case Action::REDO:
        stepHistory(control.redo());
        break;
    case Action::LOOK_AT:
        lookAt(value);
        break;
    case Action::LOOK_FIRST:
        lookAt(0);
        break;
    case Action::LOOK_BACK:
        lookAt(shown - 1);
        break;
    case Action::LOOK_FORWARD:
        lookAt(shown + 1);
        break;
    case Action::LOOK_LAST:
        lookAt(control.game().moveCount());
        break;
    case Action::TOGGLE_PAUSE:
        if (!control.match().setup.hasPerson()) {
            control.setPaused(!control.isPaused());
        }
        break;
    case Action::PLAY_AGAIN:
        if (state.promptListens(clock)) {
            control.playAgain();
            showBoard();
        }
        break;
    default:
        break;
    }
}

void Director::drop(int column) {
    const Game shown = state.shown(control.game());
    if (shown.isOver()) {
        return;
    }
    if (shown.board().hasColumn(column)) {
        state.chosenColumn = column;
    }
    if (state.lookingAt && shown.line()[shown.moveCount()] == column) {
        lookAt(shown.moveCount() + 1);
        return;
    }
    if (const Refusal refusal = control.dropAfter(shown.moveCount(), column)) {
        state.shake = Shake{column, clock};
        sound(Sound::REFUSED);
        warn(*refusal);
        return;
    }
    state.notice.reset();
    if (std::exchange(state.lookingAt, std::nullopt)) {
        endRetry();
        tell("Playing on in a copy. The original is in History.");
    } else if (state.retry) {
        coaching.startTrial(control.game());
    }
    showDrop();
}

void Director::showDrop() {
    state.promptSince.reset();
    state.animation.drop(control.game(), clock, state.preferences.animationSpeed());
    sound(Sound::SILENCE);
    changedAt = clock;
}

bool Director::letsComputerMove() const {
    return state.boardTakesInput() && !state.lookingAt && !coaching.review();
}

std::optional<double> Director::computerMoveTime() const {
    if (!control.hasComputerMove() || !letsComputerMove() || !state.animation.hasLanded()) {
        return std::nullopt;
    }
    // An instant answer is hard to follow, and two computers need a pace that one can watch.
    return changedAt + (control.match().setup.hasPerson() ? 0.45 : 0.9);
}

void Director::lookAt(int moveCount) {
    moveCount = std::max(moveCount, 0);
    state.lookingAt = moveCount < control.game().moveCount() ? std::optional(moveCount) : std::nullopt;
    state.animation.clear();
    changedAt = clock;
}

void Director::stepHistory(const Refusal& refusal) {
    if (refusal) {
        warn(*refusal);
    } else {
        endRetry();
        state.notice.reset();
        lookAt(control.game().moveCount());
    }
}

} // namespace connectx
