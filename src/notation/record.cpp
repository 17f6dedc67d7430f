// Move strings and records.
#include "notation/record.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

namespace connectx {
namespace {

int firstNumber(Numbering numbering) {
    return numbering == Numbering::FROM_ONE ? 1 : 0;
}

} // namespace

char columnSymbol(int column, Numbering numbering) {
    const int number = column + firstNumber(numbering);
    return number == MAX_SIDE ? 'T' : static_cast<char>('0' + number);
}

std::string cellName(Cell cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string moveString(std::span<const int> moves, Numbering numbering) {
    std::string text;
    for (const int column : moves) {
        text += columnSymbol(column, numbering);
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

Game readRecord(std::string_view record) {
    const std::vector<std::string_view> parts = split(record, " =");
    Rules rules;
    if (parts.size() == 8) { // four names, each with its value
        const int rows = parseInRange("rows", parts[1], MIN_SIDE, MAX_SIDE);
        const int columns = parseInRange("columns", parts[3], MIN_SIDE, MAX_SIDE);
        rules = {rows, columns,
                 parseInRange("win length", parts[5], MIN_WIN_LENGTH, std::max(rows, columns))};
    }
    if (parts.size() == 1 || parts.size() == 8) {
        if (Game game = readMoveString(parts.back(), rules); writeRecord(game) == record) {
            return game;
        }
    }
    throw InputError(InputFault::NOT_A_RECORD, {{"text", inQuotes(record)}});
}

void playOrThrow(Game& game, int column, Numbering numbering) {
    const int first = firstNumber(numbering);
    const auto refuse = [&](InputFault fault) {
        return InputError(fault, {{"move", game.moveCount() + 1},
                                  {"column", column + first},
                                  {"first", first},
                                  {"last", game.rules().columns() - 1 + first}});
    };
    switch (game.play(column)) {
    case MoveResult::NO_SUCH_COLUMN:
        throw refuse(InputFault::NO_SUCH_COLUMN);
    case MoveResult::COLUMN_FULL:
        throw refuse(InputFault::COLUMN_FULL);
    case MoveResult::GAME_OVER:
        throw refuse(InputFault::MOVE_AFTER_END);
    case MoveResult::PLAYED:
        break;
    }
}

InputError notAColumn(int move, std::string_view text, const Rules& rules, Numbering numbering) {
    const int first = firstNumber(numbering);
    return InputError(
        InputFault::NOT_A_COLUMN,
        {{"move", move}, {"text", inQuotes(text)}, {"first", first}, {"last", rules.columns() - 1 + first}});
}

bool wouldCountingFromZeroHelp(const InputError& error, const std::function<void()>& readFromZero) {
    const auto column = std::ranges::find(error.details, "column", &Detail::name);
    if (error.fault != InputFault::NO_SUCH_COLUMN || std::get<long long>(column->value) != 0) {
        return false;
    }
    try {
        readFromZero();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Game readMoveString(std::string_view moves, const Rules& rules, Numbering numbering) {
    const bool hasTen = numbering == Numbering::FROM_ONE;
    Game game(rules);
    if (moves == "-") {
        return game;
    }
    while (!moves.empty()) {
        const char symbol = moves[0];
        const bool typedTen = hasTen && rules.columns() == MAX_SIDE && moves.starts_with("10");
        if (typedTen || (hasTen && (symbol == 'T' || symbol == 't'))) {
            playOrThrow(game, MAX_SIDE - 1);
        } else if (symbol >= '0' && symbol <= '9') {
            playOrThrow(game, symbol - '0' - firstNumber(numbering), numbering);
        } else {
            throw notAColumn(game.moveCount() + 1, moves, rules, numbering);
        }
        moves.remove_prefix(typedTen ? 2 : 1);
    }
    return game;
}

} // namespace connectx
