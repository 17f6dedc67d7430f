// The menu.
#include "desktop/screens/menu_dialog.hpp"

#include "desktop/screens/files.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {

void MenuDialog::drawContent(Ui& ui) {
    using namespace command;
    const bool playing = stage.board() != nullptr;
    const bool isGame = playing && stage.board()->isGame;
    const auto sends = [this](const Command& command) {
        return closes([this, command] { stage.apply(command); });
    };
    paragraph(ui, text::MENU(), Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    buttonRow(ui, {Button{"resume", text::RESUME(), closes(), Look::PRIMARY}.with(Sprite::PLAY)});
    if (isGame) {
        buttonRow(ui, {Button{"restart", text::RESTART(), sends(Restart{})}.with(Sprite::AGAIN),
                       Button{"review", text::REVIEW(), stage.presses(Key::REVIEW)}.with(Sprite::REVIEW)});
    }
    buttonRow(ui, {Button{"new-game", text::NEW_GAME(), stage.presses(Key::NEW_GAME)}.with(Sprite::STAR),
                   Button{"practice", text::PRACTICE(), sends(ShowPractice{})}.with(Sprite::PRACTICE)});
    buttonRow(ui, {{"study", text::STUDY_BOARD(), stage.presses(Key::STUDY), Look::PLAIN, isGame},
                   {"set-up", text::SET_UP_POSITION(), sends(ShowEditor{})}});
    buttonRow(ui, {Button{"history", text::HISTORY(), sends(ShowHistory{})}.with(Sprite::HISTORY),
                   Button{"settings", text::SETTINGS(), sends(ShowSettings{})}.with(Sprite::SETTINGS)});
    buttonRow(ui, {{"copy", text::COPY_GAME(), stage.presses(Key::COPY), Look::PLAIN, playing},
                   {"paste", text::PASTE_GAME(), stage.presses(Key::PASTE)}});
    buttonRow(ui, {{"share", text::SAVE_OR_SHARE(), stage.presses(Key::SHARE), Look::PLAIN, playing},
                   {"open-file", text::OPEN_FILE(), stage.posts([this] { askForFileToOpen(stage); })}});
    buttonRow(ui, {{"fullscreen", stage.fullscreen ? text::LEAVE_FULLSCREEN() : text::FULLSCREEN(),
                    stage.presses(Key::FULLSCREEN)},
                   {"help", text::HELP(), stage.presses(Key::HELP)}});
    buttonRow(ui, {Button{"people", text::PEOPLE(), sends(ShowPeople{})}.with(Sprite::PERSON),
                   {"quit", text::QUIT(), stage.presses(Key::QUIT)}});
}

} // namespace connectx
