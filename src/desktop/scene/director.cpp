// Screens, dialogs, notices and the clock.
#include "desktop/scene/director.hpp"

#include "notation/text.hpp"

#include <fmt/core.h>

namespace connectx {

Director::Director(const Launch& launch, Archive& storage, Host system)
    : archive(storage), host(std::move(system)), control(storage, worker, launch.seed) {
    state.draft = archive.lastSetup();
    state.preferences = Preferences::from(archive.store.settings());
    state.fullscreen = launch.fullscreen || state.preferences.fullscreen;
    if (launch.game) {
        control.open(launch.setup, *launch.game);
        // The remembered names stay for the next setup.
        state.draft.rules = launch.game->rules();
        for (int seat = 0; seat < SEAT_COUNT; ++seat) {
            state.draft.seats[seat].who = launch.setup.seats[seat].who;
        }
        showBoard();
    } else {
        showSetup();
        state.prefersContinue = state.resumable && !state.resumable->match.game.isOver();
    }
}

void Director::apply(const Command& command) {
    if (command.action >= Action::SHOW_SETUP) {
        applyToScreens(command);
    } else if (command.action >= Action::SHOW_SETTINGS) {
        applyToSettings(command);
    } else if (command.action >= Action::CONTINUE) {
        applyToArchive(command);
    } else if (command.action >= Action::HINT) {
        applyToCoach(command);
    } else if (state.boardTakesInput()) {
        applyToGame(command);
    }
}

void Director::applyToScreens(const Command& command) {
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
    case Action::ASK_NAME:
        state.editedSeat = command.value;
        state.dialog = command.action == Action::ASK_WHO ? Dialog::WHO : Dialog::NAME;
        break;
    case Action::START_GAME:
        archive.saveSetup(state.draft);
        control.start(state.draft);
        showBoard();
        break;
    case Action::SHOW_MENU:
        state.dialog = state.dialog == Dialog::MENU ? Dialog::NONE : Dialog::MENU;
        break;
    case Action::SHOW_HELP:
        state.dialog = state.dialog == Dialog::HELP ? Dialog::NONE : Dialog::HELP;
        break;
    case Action::CLOSE_DIALOG:
        state.dialog = Dialog::NONE;
        break;
    case Action::BACK:
    case Action::CANCEL:
        back(command.action == Action::BACK);
        break;
    case Action::LEAVE_SCREEN:
        leaveScreen();
        break;
    case Action::QUIT:
        state.quitting = true;
        break;
    case Action::RESTART:
        control.restart();
        showBoard();
        break;
    default:
        break;
    }
}

void Director::back(bool mayLeaveFullscreen) {
    if (state.dialog != Dialog::NONE) {
        state.dialog = Dialog::NONE;
    } else if (coaching.review()) {
        applyToCoach({Action::CLOSE_REVIEW});
    } else if (state.screen == Screen::HISTORY || state.screen == Screen::SETTINGS) {
        leaveScreen();
    } else if (state.fullscreen && mayLeaveFullscreen) {
        applyToSettings({Action::TOGGLE_FULLSCREEN});
    } else {
        state.dialog = Dialog::MENU;
    }
}

void Director::visit(Screen screen) {
    if (state.screen == Screen::SETUP || state.screen == Screen::PLAY) {
        returnTo = state.screen;
    }
    show(screen);
}

void Director::leaveScreen() {
    if (returnTo == Screen::PLAY && hasMatch) {
        show(Screen::PLAY);
    } else {
        showSetup();
    }
}

void Director::show(Screen screen) {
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
    endRetry();
    show(Screen::SETUP);
    state.resumable = hasMatch ? control.snapshot() : archive.newest();
    state.prefersContinue = false;
}

void Director::showBoard() {
    endRetry();
    coaching.dropHint();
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
    if (const std::optional<double> due = computerMoveTime(); due && clock >= *due) {
        control.playComputerMove();
        showDrop();
    }
    const bool landed = state.animation.advance(clock) > 0;
    if (landed) {
        sound(Sound::DROP);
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
        if (landed) {
            sound(control.game().isTie() ? Sound::TIE : Sound::WIN);
        }
    }
}

std::optional<double> Director::nextChange() const {
    std::optional<double> next = computerMoveTime();
    if (state.notice) {
        next = std::min(state.notice->until, next.value_or(state.notice->until));
    }
    // A shake that is not animated still has to end.
    return state.shake ? state.shake->start + Shake::SECONDS : next;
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
