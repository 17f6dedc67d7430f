// What a game says about a bot that cannot move: it has failed, or only its name was kept.
#pragma once

#include "presenters/board_model.hpp"

namespace connectx {

/// Emits the report, if the game on the board has just been forfeited here.
void reportForfeit(Session& session, const BoardModel& board);

/// Adds the way back to that report, or a way on from a stored game in which a bot is to move.
void addBotNews(const BoardModel& board, BoardView& view, PlayPanel& panel);

} // namespace connectx
