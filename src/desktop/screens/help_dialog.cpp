// The rules in a sentence, and the list of controls.
#include "desktop/scene/keymap.hpp"
#include "desktop/screens/screens.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

/// What a control does and its keys: side by side, or one over the other in a narrow dialog.
void drawControl(Ui& ui, std::string_view purpose, std::string_view keys) {
    const int half = ui.rowWidth() / 2;
    if (std::max(ui.paint.widthOf(purpose, Font::BODY), ui.paint.widthOf(keys, Font::LABEL)) >= half) {
        paragraph(ui, purpose, Font::BODY, ui.theme.quietText);
        paragraph(ui, keys, Font::LABEL, ui.theme.text);
        return;
    }
    Rect row = ui.row(ui.paint.lineHeight(Font::BODY), ui.scale.gap(8));
    ui.paint.text(row.cutLeft(half), purpose, Font::BODY, ui.theme.quietText);
    ui.paint.text(row, keys, Font::LABEL, ui.theme.text);
}

} // namespace

void drawHelp(const View& view) {
    Ui& ui = view.ui;
    const Rules& rules =
        view.scene.screen == Screen::PLAY ? view.controller.game().rules() : view.scene.draft.rules;
    dialogHeader(view, "How to play");
    paragraph(
        ui,
        fmt::format("Take turns to drop a disc. The first with {} in a row, across, up or diagonally, wins.",
                    rules.winLength()),
        Font::BODY, ui.theme.text);
    ui.space(ui.scale.gap(8));
    caption(ui, "Mouse and keyboard");
    drawControl(ui, "Choose a column and drop", "Point and click");
    drawControl(ui, "Drop in a column", "1 to 9, and 0 for 10");
    for (const Shortcut& shortcut : shortcuts()) {
        std::string keys = keyFor(shortcut, view.scene.preferences);
        if (shortcut.action == Action::CONFIRM || shortcut.action == Action::TOGGLE_FULLSCREEN) {
            keys += keys.empty() ? "" : ", ";
            keys += shortcut.action == Action::CONFIRM ? "Enter, Down" : "Alt+Enter";
        }
        drawControl(ui, shortcut.purpose, keys.empty() ? "None" : keys);
    }
    drawControl(ui, "Reach the buttons", "Up, Tab");
    drawControl(ui, "Close, leave fullscreen, menu", "Esc");
    ui.space(ui.scale.gap(8));
    caption(ui, "Game controller");
    drawControl(ui, "Choose a column or a button", "D-pad, left stick");
    drawControl(ui, "Drop or press, go back", "A, B");
    drawControl(ui, "Undo, hint", "X, Y");
    drawControl(ui, "Look through the moves", "Shoulder buttons");
    drawControl(ui, "Analysis, menu", "Back, Start");
}

} // namespace connectx
