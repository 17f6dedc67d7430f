// Turns keys into commands, dialogs and switches.
#include "desktop/keys.hpp"

#include "desktop/screens/files.hpp"
#include "desktop/screens/help_dialog.hpp"
#include "desktop/screens/link_dialog.hpp"
#include "desktop/screens/menu_dialog.hpp"
#include "notation/record.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

#include <map>

namespace connectx {
namespace {

/// The keys for a board, which a dialog shields it from.
std::optional<Command> commandFor(Key key, const View& view) {
    using namespace command;
    const auto* board = std::get_if<BoardView>(&view);
    const auto* editor = std::get_if<EditorView>(&view);
    if (board == nullptr && editor == nullptr) {
        return std::nullopt;
    }
    const int column = board != nullptr ? board->chosenColumn : editor->chosenColumn;
    const int move = board != nullptr ? board->selectedMove : 0;
    const int ghosts = board != nullptr ? board->ghostCount : 0;
    const std::map<Key, Command> commands{{Key::LEFT, ChooseColumn{column - 1}},
                                          {Key::RIGHT, ChooseColumn{column + 1}},
                                          {Key::DOWN, Drop{column}},
                                          {Key::CONFIRM, Drop{column}},
                                          {Key::UNDO, Undo{}},
                                          {Key::REDO, Redo{}},
                                          {Key::EARLIER, LookAt{move - 1}},
                                          {Key::LATER, LookAt{move + 1}},
                                          {Key::FIRST, LookAt{0}},
                                          {Key::LAST, LookAt{MAX_SIDE * MAX_SIDE}},
                                          {Key::HINT, AskHint{}},
                                          {Key::ANALYSIS, ToggleAnalysis{}},
                                          {Key::THREATS, ToggleThreats{}},
                                          {Key::PAUSE, TogglePause{}},
                                          {Key::NEXT_MISTAKE, StepToMistake{1}},
                                          {Key::PREVIOUS_MISTAKE, StepToMistake{-1}},
                                          {Key::NEXT_GHOST, ShowGhosts{ghosts + 1}},
                                          {Key::PREVIOUS_GHOST, ShowGhosts{ghosts - 1}},
                                          {Key::READ_COLUMN, Read{Read::Part::COLUMN}},
                                          {Key::READ_ROW, Read{Read::Part::ROW}},
                                          {Key::READ_THREATS, Read{Read::Part::THREATS}},
                                          {Key::READ_MOVE, Read{Read::Part::MOVE}}};
    return commands.contains(key) ? std::optional(commands.at(key)) : std::nullopt;
}

template <class Kind>
void toggleDialog(Stage& stage) {
    if (stage.dialog<Kind>() != nullptr) {
        stage.closeDialog();
    } else {
        stage.ask<Kind>();
    }
}

/// Returns the switch's new state.
bool toggle(Stage& stage, bool Preferences::*choice) {
    Preferences changed = stage.preferences();
    changed.*choice = !(changed.*choice);
    stage.change(changed);
    return changed.*choice;
}

void toggleFullscreen(Stage& stage) {
    Preferences changed = stage.preferences();
    changed.fullscreen = stage.fullscreen = !stage.fullscreen;
    stage.change(changed);
}

void goBack(Stage& stage, bool mayLeaveFullscreen) {
    if (stage.dialog() != nullptr) {
        stage.closeDialog();
    } else if (stage.session.top().canLeave()) {
        stage.apply(command::Back{});
    } else if (stage.fullscreen && mayLeaveFullscreen) {
        toggleFullscreen(stage);
    } else {
        stage.ask<MenuDialog>();
    }
}

/// These are also in the menu, so they reach the board through a dialog.
void pressForGame(Stage& stage, Key key) {
    const auto* invitation = std::get_if<InvitationView>(&stage.view());
    if (invitation != nullptr && !invitation->link.empty() && key == Key::COPY) {
        stage.closeDialog();
        copyLink(stage, invitation->link);
    }
    if (stage.board() == nullptr) {
        return;
    }
    stage.closeDialog();
    if (key == Key::COPY) {
        stage.host.writeClipboard(writeRecord(stage.board()->match.game));
        stage.tell(text::GAME_COPIED());
    } else if (key == Key::SHARE) {
        askHowToShare(stage);
    } else {
        stage.apply(key == Key::REVIEW ? Command(command::ShowReview{}) : command::ShowStudy{});
    }
}

} // namespace

void obeyKey(Stage& stage, Key key) {
    switch (key) {
    case Key::REVIEW:
    case Key::STUDY:
    case Key::SHARE:
    case Key::COPY:
        pressForGame(stage, key);
        break;
    case Key::BACK:
    case Key::CANCEL:
        goBack(stage, key == Key::BACK);
        break;
    case Key::MENU:
        toggleDialog<MenuDialog>(stage);
        break;
    case Key::HELP:
        toggleDialog<HelpDialog>(stage);
        break;
    case Key::NEW_GAME:
        stage.apply(command::ShowSetup{});
        break;
    case Key::MUTE:
        stage.tell(toggle(stage, &Preferences::muted) ? text::SOUND_OFF() : text::SOUND_ON());
        break;
    case Key::SPEECH:
        stage.tell(toggle(stage, &Preferences::speaks) ? text::SPEECH_ON() : text::SPEECH_OFF());
        break;
    case Key::FULLSCREEN:
        toggleFullscreen(stage);
        break;
    case Key::QUIT:
        stage.quitting = true;
        break;
    default:
        if (const std::optional<Command> command = commandFor(key, stage.view());
            command && stage.dialog() == nullptr) {
            stage.apply(*command);
        }
    }
}

} // namespace connectx
