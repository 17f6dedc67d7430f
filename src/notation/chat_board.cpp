// Draws a board in emoji.
#include "notation/chat_board.hpp"

#include "notation/record.hpp"

#include <fmt/format.h>

namespace connectx {

std::string drawForChat(const Game& game, bool redStarted, bool withRecord) {
    const Rules& rules = game.rules();
    std::string text = fmt::format("Connect {}\n", rules.winLength());
    for (int row = rules.rows() - 1; row >= 0; --row) {
        for (int column = 0; column < rules.columns(); ++column) {
            const int player = game.board().at({row, column});
            text += player == EMPTY ? "⚪" : ((player == PLAYER_1) == redStarted ? "🔴" : "🟡");
        }
        text += '\n';
    }
    for (int number = 1; number <= rules.columns(); ++number) {
        text += number == MAX_SIDE ? "🔟" : fmt::format("{}\uFE0F\u20E3", number);
    }
    return text + '\n' +
           (withRecord && game.moveCount() > 0 ? "Moves: " + moveString(game.moves()) + '\n' : "");
}

} // namespace connectx
