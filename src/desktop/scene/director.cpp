// Carries out commands.
#include "desktop/scene/director.hpp"

#include "notation/text.hpp"

#include <fmt/core.h>

namespace connectx {

Director::Director(const Launch& launch) {
    state.fullscreen = launch.fullscreen;
    if (launch.game) {
        control.open(launch.setup, *launch.game);
        state.draft = control.match().setup;
        showBoard();
    }
}

void Director::apply(const Command& command) {
    switch (command.action) {
    case Action::SHOW_SETUP:
        show(Screen::SETUP);
        break;
    case Action::CHANGE_SETUP:
        state.draft = std::get<Setup>(command.payload);
        break;
    case Action::START_GAME:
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
        if (state.boardTakesInput()) {
            applyToGame(command);
        }
    }
}

void Director::applyToGame(const Command& command) {
    const int value = static_cast<int>(command.value);
    switch (command.action) {
    case Action::CHOOSE_COLUMN:
        state.chosenColumn = std::clamp(value, 0, control.game().rules().columns() - 1);
        break;
    case Action::DROP:
        drop(value);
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
    if (control.game().isOver()) {
        return;
    }
    if (control.game().board().hasColumn(column)) {
        state.chosenColumn = column;
    }
    if (const Refusal refusal = control.drop(column)) {
        state.shake = Shake{column, clock};
        warn(*refusal);
        return;
    }
    state.notice.reset();
    state.animation.drop(control.game(), clock);
}

void Director::back() {
    if (state.dialog != Dialog::NONE) {
        state.dialog = Dialog::NONE;
    } else if (state.fullscreen) {
        state.fullscreen = false;
    } else {
        state.dialog = Dialog::MENU;
    }
}

void Director::show(Screen screen) {
    state.screen = screen;
    state.dialog = Dialog::NONE;
    state.animation.clear();
    state.shake.reset();
    state.notice.reset();
    state.promptSince.reset();
}

void Director::showBoard() {
    show(Screen::PLAY);
    state.chosenColumn = (control.game().rules().columns() - 1) / 2;
}

void Director::warn(const std::string& cause) {
    // Long enough for a slow reader.
    state.notice = Notice{capitalised(cause), clock + 2 + 0.08 * static_cast<double>(cause.size()), true};
}

void Director::advance(double time) {
    clock = time;
    state.animation.advance(clock);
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
