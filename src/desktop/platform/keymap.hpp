// Which key does what.
#pragma once

#include "desktop/scene/command.hpp"

#include <SDL_keyboard.h>

#include <optional>

namespace connectx {

/// The command that a key asks for, if any.
[[nodiscard]] std::optional<Command> commandForKey(const SDL_Keysym& key);

} // namespace connectx
