// Decides who gets each event: a widget, the board or the screen.
#include "desktop/input.hpp"

#include "desktop/board/parts.hpp"
#include "desktop/controls/keymap.hpp"
#include "desktop/graphics/imgui_compat.hpp"
#include "desktop/platform/key_names.hpp"
#include "desktop/screens/bot_dialogs.hpp"
#include "desktop/screens/files.hpp"
#include "desktop/screens/key_dialog.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/typing.hpp"
#include "text/window.hpp"

#include <cfloat>
#include <utility>

namespace connectx {
namespace {

/// With two pads and two people, each pad plays its own seat.
bool isOtherPadsTurn(const BoardView& board, const PadPress& press) {
    const Lineup& lineup = board.match.lineup;
    return lineup.hasTwoPeople() && press.seat && press.seat != lineup.seatToMove(board.shown);
}

Point desktopPointer() {
    Point place;
    SDL_GetGlobalMouseState(&place.x, &place.y);
    return place;
}

} // namespace

Input::Input(const Window& source, Ui& widgets, Stage& target, std::function<void()> settleWidgets)
    : window(source), ui(widgets), stage(target), settle(std::move(settleWidgets)) {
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
        onKey(asPrinted(event.key.keysym), event.key.repeat != 0);
        break;
    case SDL_TEXTINPUT:
        onText(event.text.text);
        break;
    case SDL_TEXTEDITING:
        onComposing(event.edit.text);
        break;
    case SDL_MOUSEWHEEL:
        imgui_compat::turnWheel(event.wheel.y);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && !pressed) {
            imgui_compat::setPointer({-FLT_MAX, -FLT_MAX}, false);
        }
        return;
    case SDL_DROPFILE:
        if (auto* choice = stage.dialog<BotDialog>()) {
            choice->take(event.drop.file);
        } else {
            openGameFile(stage, event.drop.file);
        }
        SDL_free(event.drop.file);
        break;
    case SDL_QUIT:
        stage.press(Key::QUIT);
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
    const Key key = press.key;
    const BoardView* board = liveBoard();
    const bool onBoard = board != nullptr && ui.focus.current() == BOARD_ID;
    const bool aims = onBoard && (key == Key::LEFT || key == Key::RIGHT || key == Key::CONFIRM);
    if (aims && isOtherPadsTurn(*board, press)) {
        stage.warn(text::OTHER_PADS_TURN());
    } else if (onBoard && key == Key::DOWN) {
        return; // a thumb slips there too easily for it to drop a disc
    } else if (key == Key::CONFIRM && ui.focusedField) {
        stage.dialog() != nullptr ? stage.dialog()->spell() : spellName(stage, ui.focus.current());
    } else if (key == Key::CANCEL && !onBoard && ui.focus.find(BOARD_ID) && stage.dialog() == nullptr &&
               !stage.session.top().canLeave()) {
        ui.focus.moveTo(BOARD_ID);
    } else {
        route(key, press.repeated);
    }
}

void Input::onKey(const SDL_Keysym& key, bool repeated) {
    const std::string name = keyName(key);
    if (auto* question = stage.dialog<KeyDialog>();
        question != nullptr && key.sym != SDLK_ESCAPE && name != "Enter") {
        if (!name.empty() && !repeated) {
            question->assign(name);
        }
        return;
    }
    const std::optional<Key> meaning = keyNamed(name, stage.preferences().keys);
    if (opensTextField(key)) {
        editForText();
    }
    if (ui.typing) {
        if (!leavesTextField(key)) {
            editWithKey(stage, ui.typing->edit, key);
            return;
        }
        const bool finishes = meaning == Key::CONFIRM || meaning == Key::BACK;
        if (finishes && repeated) {
            return;
        }
        ui.stopEditing();
        if (finishes) {
            ui.focus.moveTo("");
            return;
        }
    } else if (ui.focusedField && key.sym >= SDLK_SPACE && (key.sym & SDLK_SCANCODE_MASK) == 0 &&
               (key.mod & KMOD_CTRL) == 0) {
        return; // it comes again as text
    }
    if (meaning) {
        route(*meaning, repeated);
    } else if (const std::optional<int> column = columnNamed(name); column && !repeated) {
        drop(*column);
    }
}

TextEdit* Input::editForText() {
    if (!ui.typing && ui.focusedField) {
        ui.activate();
        settle();
    }
    return ui.typing ? &ui.typing->edit : nullptr;
}

void Input::onText(std::string_view typed) {
    const bool onlyOpensField = !ui.typing && typed == " ";
    if (TextEdit* edit = editForText(); edit != nullptr && !onlyOpensField) {
        editWithText(stage, *edit, typed);
    }
}

void Input::onComposing(std::string_view unfinished) {
    if (TextEdit* edit = ui.typing || !unfinished.empty() ? editForText() : nullptr) {
        edit->composing = unfinished;
    }
}

void Input::route(Key key, bool repeated) {
    if (repeated && !repeats(key)) {
        return;
    }
    const bool hasBoard = liveBoard() != nullptr;
    if (repeated && hasBoard && (key == Key::DOWN || key == Key::UP)) {
        return; // Down may still be held from the last drop, even one that ended the game
    }
    if (ui.focus.current() == BOARD_ID && (isArrow(key) || key == Key::CONFIRM)) {
        routeToBoard(key);
        return;
    }
    switch (key) {
    case Key::LEFT:
    case Key::RIGHT:
        ui.navigate(key == Key::LEFT ? -1 : 1, 0);
        break;
    case Key::UP:
    case Key::DOWN:
        ui.navigate(0, key == Key::UP ? -1 : 1);
        break;
    case Key::CONFIRM:
        ui.activate();
        break;
    case Key::NEXT_WIDGET:
    case Key::PREVIOUS_WIDGET:
        ui.focus.step(key == Key::NEXT_WIDGET ? 1 : -1);
        break;
    case Key::EARLIER:
    case Key::LATER:
        ui.scroll(hasBoard ? 0 : (key == Key::EARLIER ? -2 : 2));
        stage.press(key);
        break;
    case Key::FULLSCREEN:
    case Key::BACK:
        noteRestingPointer();
        [[fallthrough]];
    default:
        stage.press(key);
    }
}

void Input::routeToBoard(Key key) {
    if (key == Key::UP) {
        ui.focus.step(1);
        return;
    }
    if (key == Key::DOWN || key == Key::CONFIRM) {
        ui.focus.moveTo("");
    }
    stage.press(key);
}

void Input::drop(int column) {
    if (liveBoard() != nullptr ||
        (stage.dialog() == nullptr && std::holds_alternative<EditorView>(stage.view()))) {
        stage.apply(command::Drop{column});
        ui.focus.moveTo("");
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
        stage.apply(command::ChooseColumn{*column});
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
    if (button.clicks == 2 && stage.changes() != clickedOn) {
        return;
    }
    clickedOn = stage.changes();
    const std::optional<int> before = std::exchange(clickedColumn, columnAt(place));
    if (clickedColumn) {
        if (button.clicks == 1 || clickedColumn != before || !stage.board()->ignoresDoubleClicks) {
            drop(*clickedColumn);
        }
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

const BoardView* Input::liveBoard() const {
    return stage.dialog() == nullptr ? stage.board() : nullptr;
}

std::optional<int> Input::columnAt(Point place) const {
    const BoardView* board = liveBoard();
    return board != nullptr ? layoutOf(ui, *board).columnAt(place) : std::nullopt;
}

} // namespace connectx
