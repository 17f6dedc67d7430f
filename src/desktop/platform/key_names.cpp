// Names SDL's keys.
#include "desktop/platform/key_names.hpp"

#include "base/strings.hpp"

#include <array>

namespace connectx {
namespace {

/// The digit at the key's place in a row that runs from 1 to 9 and 0, or 0.
char digitInRow(SDL_Scancode first, const SDL_Keysym& key) {
    const int place = key.scancode - first;
    return place >= 0 && place < 10 ? "1234567890"[place] : '\0';
}

std::string bareName(const SDL_Keysym& key) {
    if (const char digit = digitInRow(SDL_SCANCODE_KP_1, key); digit != 0) {
        return {digit};
    }
    // A layout that needs Shift for digits, as the French one does, has no key for them: there the place
    // counts.
    if (const char digit = digitInRow(SDL_SCANCODE_1, key);
        digit != 0 && SDL_GetScancodeFromKey(digit) == SDL_SCANCODE_UNKNOWN) {
        return {digit};
    }
    // On a Greek or Cyrillic layout, shortcuts follow the Latin letter on the same key.
    if (key.sym > 0x7F && (key.sym & SDLK_SCANCODE_MASK) == 0 && key.scancode >= SDL_SCANCODE_A &&
        key.scancode <= SDL_SCANCODE_Z) {
        return SDL_GetScancodeName(key.scancode);
    }
    if (key.sym == SDLK_TAB && (key.mod & KMOD_SHIFT) != 0) {
        return "Shift+Tab";
    }
    return key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER ? "Enter" : printable(SDL_GetKeyName(key.sym));
}

} // namespace

SDL_Keysym asPrinted(SDL_Keysym key) {
#ifndef __APPLE__ // whose keypads have no Num Lock
    constexpr std::array PRINTED{SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,    SDL_SCANCODE_PAGEDOWN,
                                 SDL_SCANCODE_LEFT,   SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_RIGHT,
                                 SDL_SCANCODE_HOME,   SDL_SCANCODE_UP,      SDL_SCANCODE_PAGEUP,
                                 SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE};
    if (const int place = key.scancode - SDL_SCANCODE_KP_1;
        (key.mod & KMOD_NUM) == 0 && place >= 0 && place < std::ssize(PRINTED)) {
        key.scancode = PRINTED[place];
        key.sym = SDL_GetKeyFromScancode(key.scancode);
    }
#endif
    return key;
}

std::string keyName(const SDL_Keysym& key) {
    const std::string name = bareName(key);
    if (name.empty() || (key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI)) {
        return {};
    }
    return std::string((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 ? "Ctrl+" : "") +
           ((key.mod & KMOD_ALT) != 0 ? "Alt+" : "") + name;
}

} // namespace connectx
