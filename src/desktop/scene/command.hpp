// What keys, clicks and buttons ask for.
#pragma once

#include "desktop/scene/preferences.hpp"
#include "play/match.hpp"

#include <string>

namespace connectx {

/// In groups, which Input and Director tell apart by their first members.
enum class Action {
    // These mean different things on the board and in a panel; Input decides.
    LEFT,
    RIGHT,
    UP,
    DOWN,
    CONFIRM,
    NEXT_WIDGET,
    PREVIOUS_WIDGET,

    // The game. `value` is a column or a number of moves.
    CHOOSE_COLUMN,
    DROP,
    UNDO,
    REDO,
    LOOK_AT,
    LOOK_FIRST,
    LOOK_BACK,
    LOOK_FORWARD,
    LOOK_LAST,
    TOGGLE_PAUSE,
    PLAY_AGAIN,

    // The coach. For RETRY, `value` is the number of a blunder.
    HINT,
    REVIEW,
    CLOSE_REVIEW,
    RETRY,
    PLAY_ON,

    // Stored games, and games as text. `value` is a place in the history or on its page.
    CONTINUE,
    COPY,
    PASTE,
    OPEN_FILE,
    SHOW_GAMES,
    SHOW_RESULTS,
    OPEN_SAVED,
    REVIEW_SAVED,
    ASK_TO_DELETE,
    DELETE_GAME,

    // Preferences. For ASK_FOR_KEY, `value` is a place in shortcuts().
    SHOW_SETTINGS,
    CHANGE_PREFERENCES,
    TOGGLE_ANALYSIS,
    TOGGLE_MUTE,
    TOGGLE_FULLSCREEN,
    ASK_FOR_KEY,
    ASSIGN_KEY,

    // Screens and dialogs. `value` is a seat.
    SHOW_SETUP,
    CHANGE_SETUP,
    ASK_WHO,
    ASK_NAME,
    START_GAME,
    RESTART,
    SHOW_MENU,
    SHOW_HELP,
    CLOSE_DIALOG,
    BACK,
    /// BACK, except that it never leaves fullscreen.
    CANCEL,
    LEAVE_SCREEN,
    QUIT,
};

struct Command {
    Command(Action what, int number = 0) : action(what), value(number) {}
    Command(Action what, std::string words) : action(what), text(std::move(words)) {}
    Command(Setup choices) : action(Action::CHANGE_SETUP), setup(std::move(choices)) {}
    Command(Preferences changed) : action(Action::CHANGE_PREFERENCES), preferences(std::move(changed)) {}

    Action action;
    int value = 0;
    /// The file for OPEN_FILE, or the key for ASSIGN_KEY.
    std::string text;
    Setup setup;
    Preferences preferences;
};

} // namespace connectx
