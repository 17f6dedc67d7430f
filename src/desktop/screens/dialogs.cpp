// The menu, and the frame that all dialogs share.
#include "desktop/screens/screens.hpp"

namespace connectx {
namespace {

void drawMenu(const View& view) {
    Ui& ui = view.ui;
    paragraph(ui, "Menu", Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    const bool playing = view.scene.screen == Screen::PLAY;
    buttonRow(ui, {{"resume", "Resume", view.sends(Action::CLOSE_DIALOG), Look::PRIMARY}});
    if (playing) {
        buttonRow(ui, {{"restart", "Restart", view.sends(Action::RESTART)},
                       {"review", "Review", view.sends(Action::REVIEW)}});
    }
    buttonRow(ui, {{"new-game", "New game", view.sends(Action::SHOW_SETUP)}});
    buttonRow(ui, {{"history", "History", view.sends(Action::SHOW_GAMES)},
                   {"settings", "Settings", view.sends(Action::SHOW_SETTINGS)}});
    buttonRow(ui, {{"copy", "Copy game", view.sends(Action::COPY), Look::PLAIN, playing},
                   {"paste", "Paste game", view.sends(Action::PASTE)}});
    buttonRow(ui, {{"fullscreen", view.scene.fullscreen ? "Leave fullscreen" : "Fullscreen",
                    view.sends(Action::TOGGLE_FULLSCREEN)}});
    buttonRow(ui, {{"help", "Help", view.sends(Action::SHOW_HELP)}});
    buttonRow(ui, {{"quit", "Quit", view.sends(Action::QUIT)}});
}

void drawNews(const View& view) {
    dialogHeader(view, "Saved games");
    paragraph(view.ui, view.scene.news, Font::BODY, view.ui.theme.text);
}

} // namespace

void dialogHeader(const View& view, std::string_view title) {
    titleRow(view.ui, title, Font::HEADING, {"close", "Close", view.sends(Action::CLOSE_DIALOG)});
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
    case Dialog::WHO:
        show("who", 560, drawWhoList);
        break;
    case Dialog::NAME:
        show("name", 520, drawLetterPicker);
        break;
    case Dialog::KEY:
        show("key", 460, drawKeyQuestion);
        break;
    case Dialog::DELETE_GAME:
        show("delete", 560, drawDeleteQuestion);
        break;
    case Dialog::NEWS:
        show("news", 560, drawNews);
        break;
    case Dialog::NONE:
        break;
    }
}

} // namespace connectx
