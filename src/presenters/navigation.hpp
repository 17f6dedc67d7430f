// The commands that work in any activity, and lead to another.
#pragma once

#include "presenters/commands.hpp"

namespace connectx {

class Session;

void navigate(Session& session, const Command& command);

/// What was read from a text, as a game to store. A game file brings its own players, except that a computer
/// in `lineup` keeps its seat. The game has no key yet, and is dated `now` unless the text has a date.
[[nodiscard]] SavedMatch gameFrom(const Reading& reading, Lineup lineup = {}, std::int64_t now = 0);

} // namespace connectx
