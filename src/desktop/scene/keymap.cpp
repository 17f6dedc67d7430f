// Which key does what.
#include "desktop/scene/keymap.hpp"

#include <array>

namespace connectx {

std::span<const Shortcut> shortcuts() {
    static constexpr auto ALL = std::to_array<Shortcut>({
        {"left", "Column to the left", Action::LEFT, "Left"},
        {"right", "Column to the right", Action::RIGHT, "Right"},
        {"drop", "Drop a disc", Action::CONFIRM, "Space"},
        {"undo", "Undo", Action::UNDO, "Ctrl+Z"},
        {"redo", "Redo", Action::REDO, "Ctrl+Y"},
        {"earlier", "Look one move back", Action::LOOK_BACK, "PageUp"},
        {"later", "Look one move on", Action::LOOK_FORWARD, "PageDown"},
        {"first", "Look at the start", Action::LOOK_FIRST, "Home"},
        {"last", "Look at the last move", Action::LOOK_LAST, "End"},
        {"hint", "Hint", Action::HINT, "H"},
        {"analysis", "Analysis on or off", Action::TOGGLE_ANALYSIS, "A"},
        {"review", "Review the game", Action::REVIEW, "R"},
        {"pause", "Pause two computers", Action::TOGGLE_PAUSE, "P"},
        {"copy", "Copy the game", Action::COPY, "Ctrl+C"},
        {"paste", "Paste a game", Action::PASTE, "Ctrl+V"},
        {"new-game", "New game", Action::SHOW_SETUP, "Ctrl+N"},
        {"mute", "Sound on or off", Action::TOGGLE_MUTE, "M"},
        {"fullscreen", "Fullscreen", Action::TOGGLE_FULLSCREEN, "F11"},
        {"help", "Help", Action::SHOW_HELP, "F1"},
        {"quit", "Quit", Action::QUIT, "Ctrl+Q"},
    });
    return ALL;
}

std::string keyFor(const Shortcut& shortcut, const Preferences& preferences) {
    return preferences.keys.contains(shortcut.id) ? preferences.keys.at(shortcut.id) : shortcut.usualKey;
}

std::optional<Command> fixedCommand(const std::string& key) {
    static const std::map<std::string, Action> FIXED{{"Left", Action::LEFT},
                                                     {"Right", Action::RIGHT},
                                                     {"Up", Action::UP},
                                                     {"Down", Action::DOWN},
                                                     {"Enter", Action::CONFIRM},
                                                     {"Escape", Action::BACK},
                                                     {"Tab", Action::NEXT_WIDGET},
                                                     {"Shift+Tab", Action::PREVIOUS_WIDGET},
                                                     {"Alt+Enter", Action::TOGGLE_FULLSCREEN}};
    if (key.size() == 1 && key[0] >= '0' && key[0] <= '9') {
        return Command{Action::DROP, key[0] == '0' ? MAX_SIDE - 1 : key[0] - '1'};
    }
    return FIXED.contains(key) ? std::optional(Command{FIXED.at(key)}) : std::nullopt;
}

std::optional<Command> commandForKey(const std::string& key, const Preferences& preferences) {
    if (std::optional<Command> command = fixedCommand(key)) {
        return command;
    }
    for (const Shortcut& shortcut : shortcuts()) {
        if (!key.empty() && keyFor(shortcut, preferences) == key) {
            return Command{shortcut.action};
        }
    }
    return std::nullopt;
}

} // namespace connectx
