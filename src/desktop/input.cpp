// Turns events into commands.
#include "desktop/input.hpp"

#include "desktop/platform/imgui_compat.hpp"
#include "desktop/platform/key_names.hpp"
#include "desktop/scene/keymap.hpp"
#include "desktop/scene/layout.hpp"
#include "desktop/screens/screens.hpp"

#include <cfloat>

namespace connectx {
namespace {

/// Whether holding the key goes on acting.
bool repeats(Action action) {
    switch (action) {
    case Action::LEFT:
    case Action::RIGHT:
    case Action::UP:
    case Action::DOWN:
    case Action::NEXT_WIDGET:
    case Action::PREVIOUS_WIDGET:
    case Action::UNDO:
    case Action::REDO:
    case Action::LOOK_BACK:
    case Action::LOOK_FORWARD:
        return true;
    default:
        return false;
    }
}

/// Whether a key that is pressed in a text field leaves it, as opposed to editing the text.
bool leavesTextField(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_ESCAPE:
    case SDLK_TAB:
    case SDLK_UP:
    case SDLK_DOWN:
        return true;
    case SDLK_q:
        return (key.mod & KMOD_CTRL) != 0;
    default:
        return key.sym >= SDLK_F1 && key.sym <= SDLK_F12;
    }
}

Point desktopPointer() {
    Point place;
    SDL_GetGlobalMouseState(&place.x, &place.y);
    return place;
}

} // namespace

Input::Input(const Window& source, Ui& widgets, Director& target, std::function<void()> settleWidgets)
    : window(source), ui(widgets), director(target), settle(std::move(settleWidgets)) {
    noteRestingPointer();
}

void Input::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_MOUSEMOTION:
        onMotion(event.motion);
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        onButton(event.button);
        break;
    case SDL_KEYDOWN:
        onKey(event);
        break;
    case SDL_TEXTINPUT:
        onText(event);
        break;
    case SDL_KEYUP:
    case SDL_MOUSEWHEEL:
        imgui_compat::forward(event);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && !pressed) {
            imgui_compat::setPointer({-FLT_MAX, -FLT_MAX}, false);
        }
        return;
    case SDL_DROPFILE:
        director.apply({Action::OPEN_FILE, event.drop.file});
        SDL_free(event.drop.file);
        break;
    case SDL_QUIT:
        director.apply({Action::QUIT});
        return;
    default:
        return;
    }
    // The widgets see each press and release by itself, so none is lost however fast they come.
    settle();
}

void Input::handle(const PadPress& press) {
    ui.stopEditing();
    onPad(press);
    settle();
}

void Input::onPad(const PadPress& press) {
    const Action action = press.command.action;
    const Match& match = director.controller().match();
    const bool onBoard = ui.focus.current() == BOARD_ID;
    const bool aims =
        onBoard && (action == Action::LEFT || action == Action::RIGHT || action == Action::CONFIRM);
    const bool twoPeople = !match.setup.seats[0].who && !match.setup.seats[1].who;
    const int mover = match.setup.seatOf(director.scene().shown(match.game).playerToMove());
    if (aims && twoPeople && press.seat.value_or(mover) != mover) {
        director.warn("it is the other pad's turn");
    } else if (onBoard && action == Action::DOWN) {
        return; // a thumb slips there too easily for it to drop a disc
    } else if (action == Action::CONFIRM && ui.isOnTextField()) {
        director.apply({Action::ASK_NAME, ui.focus.current() == NAME_IDS[0] ? 0 : 1});
    } else if (action == Action::CANCEL && !onBoard && ui.focus.find(BOARD_ID) &&
               !director.coach().review()) {
        ui.focus.moveTo(BOARD_ID);
    } else {
        route(press.command, press.repeated);
    }
}

void Input::onKey(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    const std::string name = keyName(key);
    if (director.scene().dialog == Dialog::KEY && key.sym != SDLK_ESCAPE && name != "Enter") {
        if (!name.empty() && event.key.repeat == 0) {
            director.apply({Action::ASSIGN_KEY, name});
        }
        return;
    }
    const std::optional<Command> command = commandForKey(name, director.scene().preferences);
    if (ui.isEditing()) {
        if (!leavesTextField(key)) {
            imgui_compat::forward(event);
            return;
        }
        const bool finishes =
            command && (command->action == Action::CONFIRM || command->action == Action::BACK);
        if (finishes && event.key.repeat != 0) {
            return;
        }
        ui.stopEditing();
        if (finishes) {
            ui.focus.moveTo("");
            return;
        }
    } else if (ui.isOnTextField() && key.sym >= SDLK_SPACE && (key.sym & SDLK_SCANCODE_MASK) == 0 &&
               (key.mod & KMOD_CTRL) == 0) {
        return; // it comes again as text
    }
    if (command) {
        route(*command, event.key.repeat != 0);
    }
}

void Input::onText(const SDL_Event& event) {
    if (!ui.isEditing() && ui.isOnTextField()) {
        ui.activate();
        settle();
        if (event.text.text[0] == ' ') {
            return;
        }
    }
    if (ui.isEditing()) {
        imgui_compat::forward(event);
    }
}

void Input::route(const Command& command, bool repeated) {
    if (repeated && !repeats(command.action)) {
        return;
    }
    if (ui.focus.current() == BOARD_ID && command.action <= Action::CONFIRM) {
        routeToBoard(command.action, repeated);
        return;
    }
    switch (command.action) {
    case Action::LEFT:
    case Action::RIGHT:
        ui.navigate(command.action == Action::LEFT ? -1 : 1, 0);
        break;
    case Action::UP:
    case Action::DOWN:
        // Down may still be held from the drop that ended the game.
        if (!repeated || !director.scene().boardTakesInput()) {
            ui.navigate(0, command.action == Action::UP ? -1 : 1);
        }
        break;
    case Action::CONFIRM:
        ui.activate();
        break;
    case Action::NEXT_WIDGET:
    case Action::PREVIOUS_WIDGET:
        ui.focus.step(command.action == Action::NEXT_WIDGET ? 1 : -1);
        break;
    case Action::DROP:
        drop(command.value);
        break;
    case Action::LOOK_BACK:
    case Action::LOOK_FORWARD:
        ui.scroll(director.scene().boardTakesInput() ? 0 : (command.action == Action::LOOK_BACK ? -2 : 2));
        director.apply(command);
        break;
    case Action::TOGGLE_FULLSCREEN:
    case Action::BACK:
        noteRestingPointer();
        [[fallthrough]];
    default:
        director.apply(command);
    }
}

void Input::routeToBoard(Action action, bool repeated) {
    const int column = director.scene().chosenColumn;
    if (action == Action::LEFT || action == Action::RIGHT) {
        director.apply({Action::CHOOSE_COLUMN, column + (action == Action::LEFT ? -1 : 1)});
    } else if (action == Action::UP) {
        ui.focus.step(1);
    } else if (!repeated) {
        drop(column);
    }
}

void Input::drop(int column) {
    if (director.scene().boardTakesInput()) {
        ui.focus.moveTo("");
        director.apply({Action::DROP, column});
    }
}

void Input::onMotion(const SDL_MouseMotionEvent& motion) {
    // A window that appears or grows under a resting pointer reports that as motion.
    if (restingAt == desktopPointer()) {
        return;
    }
    restingAt.reset();
    const Point place = window.toPixels(motion.x, motion.y);
    placePointer(place);
    if (const std::optional<int> column = columnAt(place); column && !pressed) {
        director.apply({Action::CHOOSE_COLUMN, *column});
    }
}

void Input::onButton(const SDL_MouseButtonEvent& button) {
    if (button.button != SDL_BUTTON_LEFT) {
        return;
    }
    restingAt.reset();
    const Point place = window.toPixels(button.x, button.y);
    if (button.state == SDL_RELEASED) {
        pressed = false;
        placePointer(place);
        return;
    }
    // The second half of a double click must not land on whatever the first half uncovered.
    const std::pair showing(director.scene().screen, director.scene().dialog);
    if (button.clicks == 2 && showing != clickedOn) {
        return;
    }
    clickedOn = showing;
    if (const std::optional<int> column = columnAt(place)) {
        drop(*column);
        return;
    }
    pressed = true;
    placePointer(place);
}

void Input::placePointer(Point place) {
    imgui_compat::setPointer(vector2(place.x, place.y), pressed);
}

void Input::noteRestingPointer() {
    restingAt = desktopPointer();
}

std::optional<int> Input::columnAt(Point place) const {
    if (!director.scene().boardTakesInput()) {
        return std::nullopt;
    }
    return PlayLayout::of(window.size(), ui.scale, director.controller().game().rules()).columnAt(place);
}

} // namespace connectx
