// Replays the moves, and checks each number against them.
#include "records/game_fields.hpp"

#include "notation/game_file.hpp"
#include "notation/record.hpp"

namespace connectx {

std::int64_t checkedNumber(const char* name, std::int64_t value, std::int64_t low, std::int64_t high) {
    if (value < low || value > high) {
        throw InputError(InputFault::OUT_OF_RANGE,
                         {{"name", name}, {"low", low}, {"high", high}, {"found", std::to_string(value)}});
    }
    return value;
}

SavedMatch checkedGame(const GameFields& fields) {
    const auto within = [](const char* name, std::int64_t value, int low = 0, int high = 1'000'000'000) {
        return static_cast<int>(checkedNumber(name, value, low, high));
    };
    const int rows = within("rows", fields.rows, MIN_SIDE, MAX_SIDE);
    const int columns = within("columns", fields.columns, MIN_SIDE, MAX_SIDE);
    const Rules rules(rows, columns, within("win", fields.win, MIN_WIN_LENGTH, std::max(rows, columns)));
    const Game whole = readMoveString(fields.line, rules);
    const int moves = whole.moveCount();
    const int cursor = within("cursor", fields.cursor.value_or(moves), 0, moves);
    return {
        {},
        fields.playedAt,
        {fields.lineup,
         whole.after(cursor),
         {{within("wins", fields.wins.one), within("wins", fields.wins.two)}, within("ties", fields.ties)},
         fields.marks,
         within("opened", fields.opened, 0, moves),
         within("invented", fields.invented, 0, moves),
         whole.isOver() ? std::nullopt : Outcome::stored(fields.ending, fields.loser),
         fields.link,
         static_cast<SwapRule>(within("swap", fields.swap, 0, cursor > 0 ? 2 : 1))},
        readStudy(fields.study, rules)};
}

std::string whoWordFor(const Occupant& who) {
    return std::string(botOf(who) ? "bot" : wordFor(levelOf(who)));
}

Occupant storedOccupant(const std::string& word, const std::string& name) {
    return word == "bot" ? SeatedBot{name} : occupantOf(levelNamed(word), name);
}

} // namespace connectx
