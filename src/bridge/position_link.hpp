// Position links: the window's flags as the fragment of the app's address, as in "#moves=4453&p2=hard".
#pragma once

#include "presenters/commands.hpp"

namespace connectx::bridge {

/// The fragment for the discs of `game`, without the "#".
[[nodiscard]] std::string fragmentFor(const Game& game);

/// A link that cannot be opened.
struct BadLink : std::exception {
    explicit BadLink(std::string why) : cause(std::move(why)) {}

    std::string cause;
};

/// What opens the game that these decoded names and values stand for. Throws BadLink or InputError.
[[nodiscard]] Command commandFor(const std::vector<std::pair<std::string, std::string>>& parts);

} // namespace connectx::bridge
