// Which key does what.
#include "desktop/platform/keymap.hpp"

#include <array>

namespace connectx {
namespace {

struct Chord {
    SDL_Keycode key;
    bool control = false;
    bool alt = false;

    friend bool operator==(const Chord&, const Chord&) = default;
};

struct Binding {
    Action action;
    Chord chord;
};

constexpr auto BINDINGS = std::to_array<Binding>({
    {Action::LEFT, {SDLK_LEFT}},
    {Action::RIGHT, {SDLK_RIGHT}},
    {Action::UP, {SDLK_UP}},
    {Action::DOWN, {SDLK_DOWN}},
    {Action::CONFIRM, {SDLK_RETURN}},
    {Action::CONFIRM, {SDLK_SPACE}},
    {Action::BACK, {SDLK_ESCAPE}},
    {Action::TOGGLE_FULLSCREEN, {SDLK_F11}},
    {Action::TOGGLE_FULLSCREEN, {SDLK_RETURN, false, true}},
    {Action::UNDO, {SDLK_z, true}},
    {Action::REDO, {SDLK_y, true}},
    {Action::LOOK_BACK, {SDLK_PAGEUP}},
    {Action::LOOK_FORWARD, {SDLK_PAGEDOWN}},
    {Action::LOOK_FIRST, {SDLK_HOME}},
    {Action::LOOK_LAST, {SDLK_END}},
    {Action::COPY, {SDLK_c, true}},
    {Action::PASTE, {SDLK_v, true}},
    {Action::TOGGLE_PAUSE, {SDLK_p}},
    {Action::HINT, {SDLK_h}},
    {Action::TOGGLE_ANALYSIS, {SDLK_a}},
    {Action::REVIEW, {SDLK_r}},
    {Action::SHOW_HELP, {SDLK_F1}},
    {Action::SHOW_SETUP, {SDLK_n, true}},
    {Action::QUIT, {SDLK_q, true}},
});

Chord chordOf(const SDL_Keysym& key) {
    SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    // On a Greek or Cyrillic layout, shortcuts follow the Latin letter on the same key.
    if (code > 0x7F && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        code = SDLK_a + (key.scancode - SDL_SCANCODE_A);
    }
    return {code, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (key.mod & KMOD_ALT) != 0};
}

/// By the key's place, since some layouts need Shift for digits. Both rows run from 1 to 9 and then 0.
std::optional<int> columnOf(SDL_Scancode place) {
    for (const SDL_Scancode first : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (place >= first && place < first + MAX_SIDE) {
            return place - first;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Command> commandForKey(const SDL_Keysym& key) {
    const Chord chord = chordOf(key);
    for (const Binding& binding : BINDINGS) {
        if (binding.chord == chord) {
            return Command{binding.action};
        }
    }
    if (chord.control || chord.alt) {
        return std::nullopt;
    }
    if (key.sym == SDLK_TAB) {
        return Command{(key.mod & KMOD_SHIFT) != 0 ? Action::PREVIOUS_WIDGET : Action::NEXT_WIDGET};
    }
    if (const std::optional<int> column = columnOf(key.scancode)) {
        return Command{Action::DROP, *column};
    }
    return std::nullopt;
}

} // namespace connectx
