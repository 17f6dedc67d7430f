// SDL's keys as the names that the keymap uses.
#pragma once

#include <SDL_keyboard.h>

#include <string>

namespace connectx {

/// As in "Ctrl+Z", "Enter" or "4". Empty for a modifier by itself.
[[nodiscard]] std::string keyName(const SDL_Keysym& key);

} // namespace connectx
