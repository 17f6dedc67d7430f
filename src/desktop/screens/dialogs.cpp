// The menu, and the frame that all dialogs share.
#include "desktop/screens/screens.hpp"

namespace connectx {
namespace {

void drawMenu(const View& view) {
    Ui& ui = view.ui;
    paragraph(ui, "Menu", Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    std::vector<Button> entries{{"resume", "Resume", view.sends(Action::CLOSE_DIALOG), Look::PRIMARY}};
    if (view.scene.screen == Screen::PLAY) {
        entries.push_back({"restart", "Restart", view.sends(Action::RESTART)});
    }
    entries.insert(entries.end(), {{"new-game", "New game", view.sends(Action::SHOW_SETUP)},
                                   {"fullscreen", view.scene.fullscreen ? "Leave fullscreen" : "Fullscreen",
                                    view.sends(Action::TOGGLE_FULLSCREEN)},
                                   {"help", "Help", view.sends(Action::SHOW_HELP)},
                                   {"quit", "Quit", view.sends(Action::QUIT)}});
    for (const Button& entry : entries) {
        buttonRow(ui, {entry});
    }
}

} // namespace

void dialogHeader(const View& view, std::string_view title) {
    Ui& ui = view.ui;
    const Button close{"close", "Close", view.sends(Action::CLOSE_DIALOG)};
    Rect row = ui.row(ui.controlHeight());
    button(ui, row.cutRight(buttonWidth(ui, close), ui.scale.gap(10)), close);
    ui.paint.text(row, title, Font::HEADING, ui.theme.text);
}

void drawDialog(const View& view) {
    const auto show = [&](const char* id, float width, void (*content)(const View&)) {
        if (view.ui.dialog(id, view.ui.scale.em(width), [&] { content(view); })) {
            view.send({Action::CLOSE_DIALOG});
        }
    };
    switch (view.scene.dialog) {
    case Dialog::MENU:
        show("menu", 340, drawMenu);
        break;
    case Dialog::HELP:
        show("help", 720, drawHelp);
        break;
    case Dialog::NONE:
        break;
    }
}

} // namespace connectx
