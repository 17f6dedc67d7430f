// What keys, clicks and buttons ask for.
#pragma once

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
    TOGGLE_ANALYSIS,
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
    LEAVE_HISTORY,
    OPEN_SAVED,
    REVIEW_SAVED,
    ASK_TO_DELETE,
    DELETE_GAME,

    // Screens and dialogs.
    SHOW_SETUP,
    CHANGE_SETUP,
    ASK_WHO,
    START_GAME,
    RESTART,
    SHOW_MENU,
    SHOW_HELP,
    CLOSE_DIALOG,
    BACK,
    TOGGLE_FULLSCREEN,
    QUIT,
};

struct Command {
    Action action;
    long long value = 0;
    /// The file for OPEN_FILE.
    std::string text = {};
    /// The new choices for CHANGE_SETUP.
    Setup setup = {};
};

} // namespace connectx
