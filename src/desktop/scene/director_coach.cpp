// The commands for hints, analysis, the review, and trying a blunder again.
#include "desktop/scene/director.hpp"

namespace connectx {

void Director::applyToCoach(const Command& command) {
    // Review is also in the menu.
    if (!state.boardTakesInput() && (command.action != Action::REVIEW || state.screen != Screen::PLAY)) {
        return;
    }
    switch (command.action) {
    case Action::HINT:
        askHint();
        break;

    case Action::REVIEW:
        if (state.retry) {
            control.resume(state.retry->original);
            showBoard();
        }
        state.dialog = Dialog::NONE;
        control.noteAid(USED_ANALYSIS);
        coaching.startReview(control.game());
        break;
    case Action::CLOSE_REVIEW:
        coaching.stopReview();
        lookAt(control.game().moveCount());
        break;
    case Action::RETRY:
        if (state.retry || coaching.review()) {
            startRetry(state.retry ? state.retry->number : command.value);
        }
        break;
    case Action::PLAY_ON:
        endRetry();
        break;
    default:
        break;
    }
}

void Director::askHint() {
    const Game shown = state.shown(control.game());
    if (shown.isOver()) {
        warn("the game is over, so there is no move to hint at");
    } else if (!state.lookingAt && control.match().isComputersTurn() && !control.isPaused()) {
        warn("it is the computer's turn");
    } else {
        followWithCoach();
        control.noteAid(USED_HINT);
        coaching.askHint();
        pointsAtHint = false;
    }
}

void Director::startRetry(int number) {
    const SavedMatch original = state.retry ? state.retry->original : control.snapshot();
    if (number < 1 || number > original.match.game.moveCount()) {
        return;
    }
    if (!state.retry) {
        control.practise(number - 1);
    } else if (control.game().moveCount() == number) {
        control.undo();
    }
    showBoard();
    control.setPaused(true);
    state.retry = Retry{original, number};
}

void Director::endRetry() {
    if (state.retry) {
        state.retry.reset();
        coaching.stopReview();
        control.setPaused(false);
    }
}

void Director::followWithCoach() {
    const Game& game = control.game();
    const bool analysing = state.preferences.analysing && state.screen == Screen::PLAY;
    coaching.follow(state.screen == Screen::PLAY ? state.shown(game) : Game(), analysing);
    if (analysing && game.moveCount() > 0) {
        control.noteAid(USED_ANALYSIS);
    }
    if (coaching.hint() && !pointsAtHint) {
        pointsAtHint = true;
        state.chosenColumn = coaching.hint()->column;
    }
    if (coaching.review() && coaching.review()->game != game) {
        coaching.stopReview();
    }
}

} // namespace connectx
