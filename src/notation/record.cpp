// Move strings and records.
#include "notation/record.hpp"

#include "notation/text.hpp"

#include <fmt/core.h>

namespace connectx {

char columnSymbol(int column) {
    return column == MAX_SIDE - 1 ? 'T' : static_cast<char>('1' + column);
}

std::string moveString(std::span<const int> moves) {
    std::string text;
    for (const int column : moves) {
        text += columnSymbol(column);
    }
    return text.empty() ? "-" : text;
}

std::string writeRecord(const Game& game) {
    const Rules& rules = game.rules();
    if (rules == Rules{}) {
        return moveString(game.moves());
    }
    return fmt::format("rows={} cols={} win={} moves={}", rules.rows(), rules.columns(), rules.winLength(),
                       moveString(game.moves()));
}

std::string describeRules(const Rules& rules) {
    return fmt::format("{} rows, {} columns, {} in a row", rules.rows(), rules.columns(), rules.winLength());
}

std::string describeRefusal(const Game& game, int column) {
    switch (game.check(column)) {
    case MoveResult::NO_SUCH_COLUMN:
        return fmt::format("there is no column {} (columns are 1 to {})", column + 1, game.rules().columns());
    case MoveResult::COLUMN_FULL:
        return fmt::format("column {} is full", column + 1);
    case MoveResult::GAME_OVER:
        return "the game was over";
    case MoveResult::PLAYED:
        break;
    }
    return {};
}

void playOrThrow(Game& game, int column) {
    if (game.play(column) != MoveResult::PLAYED) {
        throw InputError(fmt::format("move {}: {}", game.moveCount() + 1, describeRefusal(game, column)));
    }
}

Game readMoveString(std::string_view moves, const Rules& rules) {
    Game game(rules);
    if (moves == "-") {
        return game;
    }
    while (!moves.empty()) {
        const char symbol = moves[0];
        const bool typedTen = rules.columns() == MAX_SIDE && moves.starts_with("10");
        if (typedTen || symbol == 'T' || symbol == 't') {
            playOrThrow(game, MAX_SIDE - 1);
        } else if (symbol >= '0' && symbol <= '9') {
            playOrThrow(game, symbol - '1');
        } else {
            throw InputError(fmt::format("move {}: {} is not a column (columns are 1 to {})",
                                         game.moveCount() + 1, inQuotes(moves), rules.columns()));
        }
        moves.remove_prefix(typedTen ? 2 : 1);
    }
    return game;
}

} // namespace connectx
