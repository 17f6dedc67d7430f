// Which key does what. Keys go by name, as in "Ctrl+Z".
#pragma once

#include "desktop/scene/command.hpp"

#include <optional>
#include <span>

namespace connectx {

/// An action whose key the user may change.
struct Shortcut {
    /// Part of a stored setting's name, and so fixed.
    const char* id;
    const char* purpose;
    Action action;
    const char* usualKey;
};

[[nodiscard]] std::span<const Shortcut> shortcuts();

/// Empty if the shortcut has lost its key to another.
[[nodiscard]] std::string keyFor(const Shortcut& shortcut, const Preferences& preferences);

/// What a key does that no remapping can change, so that the settings always stay in reach.
[[nodiscard]] std::optional<Command> fixedCommand(const std::string& key);

[[nodiscard]] std::optional<Command> commandForKey(const std::string& key, const Preferences& preferences);

} // namespace connectx
