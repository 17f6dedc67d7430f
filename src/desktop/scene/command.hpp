// What keys, clicks and buttons ask for.
#pragma once

#include "play/match.hpp"

#include <variant>

namespace connectx {

enum class Action {
    // These mean different things on the board and in a panel; Input decides.
    LEFT,
    RIGHT,
    UP,
    DOWN,
    CONFIRM,
    NEXT_WIDGET,
    PREVIOUS_WIDGET,

    // The game. A column is given as `value`.
    CHOOSE_COLUMN,
    DROP,
    PLAY_AGAIN,
    RESTART,

    // Screens and dialogs.
    SHOW_SETUP,
    CHANGE_SETUP,
    START_GAME,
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
    std::variant<std::monostate, Setup> payload = {};
};

} // namespace connectx
