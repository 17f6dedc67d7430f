// Screens, dialogs, notices and the clock.
#include "desktop/scene/director.hpp"

#include "notation/text.hpp"

#include <fmt/core.h>

namespace connectx {

Director::Director(const Launch& launch, Archive& storage, Host system)
    : archive(storage), host(std::move(system)), control(storage, worker, launch.seed) {
    state.draft = archive.lastSetup();
    state.fullscreen = launch.fullscreen;
    if (launch.game) {
        control.open(launch.setup, *launch.game);
        state.draft = control.match().setup;
        showBoard();
    } else {
        showSetup();
        state.prefersContinue = state.resumable && !state.resumable->match.game.isOver();
    }
}

void Director::apply(const Command& command) {
    switch (command.action) {
    case Action::SHOW_SETUP:
        showSetup();
        break;
    case Action::CHANGE_SETUP:
        state.draft = command.setup;
        state.prefersContinue = false;
        archive.saveSetup(state.draft);
        break;
    case Action::ASK_WHO:
        state.editedSeat = static_cast<int>(command.value);
        state.dialog = Dialog::WHO;
        break;
    case Action::START_GAME:
        archive.saveSetup(state.draft);
        control.start(state.draft);
        showBoard();
        break;
    case Action::SHOW_MENU:
        state.dialog = Dialog::MENU;
        break;
    case Action::SHOW_HELP:
        state.dialog = state.dialog == Dialog::HELP ? Dialog::NONE : Dialog::HELP;
        break;
    case Action::CLOSE_DIALOG:
        state.dialog = Dialog::NONE;
        break;
    case Action::BACK:
        back();
        break;
    case Action::TOGGLE_FULLSCREEN:
        state.fullscreen = !state.fullscreen;
        break;
    case Action::QUIT:
        state.quitting = true;
        break;
    case Action::RESTART:
        control.restart();
        showBoard();
        break;
    default:
        if (command.action >= Action::CONTINUE) {
            applyToArchive(command);
        } else if (command.action >= Action::HINT) {
            // Review is also in the menu.
            if (state.boardTakesInput() ||
                (command.action == Action::REVIEW && state.screen == Screen::PLAY)) {
                applyToCoach(command);
            }
        } else if (state.boardTakesInput()) {
            applyToGame(command);
        }
    }
}

void Director::back() {
    if (state.dialog != Dialog::NONE) {
        state.dialog = Dialog::NONE;
    } else if (coaching.review()) {
        applyToCoach({Action::CLOSE_REVIEW});
    } else if (state.screen == Screen::HISTORY) {
        applyToArchive({Action::LEAVE_HISTORY});
    } else if (state.fullscreen) {
        state.fullscreen = false;
    } else {
        state.dialog = Dialog::MENU;
    }
}

void Director::show(Screen screen) {
    endRetry();
    coaching.stopReview();
    state.screen = screen;
    state.dialog = Dialog::NONE;
    state.animation.clear();
    state.shake.reset();
    state.notice.reset();
    state.promptSince.reset();
    state.lookingAt.reset();
    changedAt = clock;
}

void Director::showSetup() {
    show(Screen::SETUP);
    state.resumable = hasMatch ? control.snapshot() : archive.newest();
    state.prefersContinue = false;
}

void Director::showBoard() {
    hasMatch = true;
    show(Screen::PLAY);
    state.chosenColumn = (control.game().rules().columns() - 1) / 2;
}

void Director::tell(const std::string& text, bool isWarning) {
    // Long enough for a slow reader.
    state.notice = Notice{text, clock + 2 + 0.08 * static_cast<double>(text.size()), isWarning};
}

void Director::warn(const std::string& cause) {
    tell(capitalised(cause), true);
}

void Director::advance(double time) {
    clock = time;
    state.storageWarning = archive.warning();
    if (const std::optional<std::string> news = archive.store.file.takeNews()) {
        state.news = *news;
        state.dialog = Dialog::NEWS;
    }
    worker.deliver();
    if (const std::optional<std::string> problem = worker.takeProblem()) {
        warn(*problem);
    }
    state.animation.advance(clock);
    if (isComputerDue()) {
        control.playComputerMove();
        showDrop();
    }
    followWithCoach();
    state.thinking = letsComputerMove() && (control.isThinking() || control.hasComputerMove());
    if (state.shake && clock >= state.shake->start + Shake::SECONDS) {
        state.shake.reset();
    }
    if (state.notice && clock >= state.notice->until) {
        state.notice.reset();
    }
    if (state.screen != Screen::PLAY || !control.game().isOver()) {
        state.promptSince.reset();
    } else if (!state.promptSince && state.animation.hasLanded()) {
        state.promptSince = clock;
    }
}

std::optional<double> Director::nextChange() const {
    return state.notice ? std::optional(state.notice->until) : std::nullopt;
}

std::string Director::title() const {
    if (state.screen != Screen::PLAY) {
        return "ConnectX";
    }
    const Game& game = control.game();
    return fmt::format("{}{} - ConnectX", describeStatus(control.match().setup, game),
                       game.isOver() ? "" : fmt::format(" (move {})", game.moveCount() + 1));
}

} // namespace connectx
