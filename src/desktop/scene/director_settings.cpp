// The commands that change preferences.
#include "desktop/scene/director.hpp"
#include "desktop/scene/keymap.hpp"

#include <fmt/core.h>

namespace connectx {

void Director::applyToSettings(const Command& command) {
    Preferences changed = state.preferences;
    switch (command.action) {
    case Action::SHOW_SETTINGS:
        visit(Screen::SETTINGS);
        break;
    case Action::CHANGE_PREFERENCES:
        changed = command.preferences;
        break;
    case Action::TOGGLE_ANALYSIS:
        changed.analysing = state.boardTakesInput() ? !changed.analysing : changed.analysing;
        break;
    case Action::TOGGLE_MUTE:
        changed.muted = !changed.muted;
        tell(changed.muted ? "Sound off" : "Sound on");
        break;
    case Action::TOGGLE_FULLSCREEN:
        changed.fullscreen = state.fullscreen = !state.fullscreen;
        break;
    case Action::ASK_FOR_KEY:
        state.editedShortcut = command.value;
        state.dialog = Dialog::KEY;
        break;
    case Action::ASSIGN_KEY:
        assignKey(command.text, changed);
        break;
    default:
        break;
    }
    const Preferences::Stored changes = changed.changesSince(state.preferences);
    state.preferences = changed;
    if (!changes.empty()) {
        archive.store.saveSettings(changes);
    }
    if (changes.contains("volume") || changes.contains("muted")) {
        sound(Sound::DROP);
    }
}

void Director::assignKey(const std::string& key, Preferences& preferences) {
    const Shortcut& edited = shortcuts()[state.editedShortcut];
    if (fixedCommand(key) && key != edited.usualKey) {
        warn(key + " always keeps its meaning; choose another key");
        return;
    }
    state.notice.reset();
    for (const Shortcut& other : shortcuts()) {
        if (&other != &edited && keyFor(other, preferences) == key) {
            preferences.keys[other.id].clear();
            tell(fmt::format("{} was the key for \"{}\", which now has none", key, other.purpose));
        }
    }
    preferences.keys[edited.id] = key;
    state.dialog = Dialog::NONE;
}

void Director::sound(Sound which) const {
    const Preferences& preferences = state.preferences;
    if (host.play && !preferences.muted && preferences.volume > 0) {
        host.play(which, preferences.volume);
    }
}

} // namespace connectx
