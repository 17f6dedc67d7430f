// The rules in a sentence, and the list of controls.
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
    drawControl(ui, "Choose a column", "Pointer, Left, Right");
    drawControl(ui, "Drop a disc", "Click, Enter, Space, Down");
    drawControl(ui, "Drop in a column", "1 to 9, and 0 for 10");
    drawControl(ui, "Reach the buttons", "Up, Tab");
    drawControl(ui, "Undo, redo", "Ctrl+Z, Ctrl+Y");
    drawControl(ui, "Look through the moves", "Page Up, Page Down, Home, End");
    drawControl(ui, "Copy or paste a game", "Ctrl+C, Ctrl+V");
    drawControl(ui, "Hint, analysis, review", "H, A, R");
    drawControl(ui, "Pause two computers", "P");
    drawControl(ui, "Fullscreen", "F11, Alt+Enter");
    drawControl(ui, "Close, leave fullscreen, menu", "Esc");
    drawControl(ui, "New game", "Ctrl+N");
    drawControl(ui, "Help", "F1");
    drawControl(ui, "Quit", "Ctrl+Q");
}

} // namespace connectx
