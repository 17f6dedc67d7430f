// Move strings and records: the one-line form in which games are written.
#pragma once

#include <connectx/game.hpp>

#include <span>
#include <string>
#include <string_view>

namespace connectx {

/// '1' to '9', and 'T' for the tenth column.
[[nodiscard]] char columnSymbol(int column);

/// "4453", or "-" for no moves.
[[nodiscard]] std::string moveString(std::span<const int> moves);

/// The discs on the board: the bare move string under the default rules, and
/// "rows=8 cols=9 win=5 moves=112233445" under others.
[[nodiscard]] std::string writeRecord(const Game& game);

/// "6 rows, 7 columns, 4 in a row".
[[nodiscard]] std::string describeRules(const Rules& rules);

/// Why `game` refuses a disc in `column`, as in "column 4 is full".
[[nodiscard]] std::string describeRefusal(const Game& game, int column);

/// Plays a move that was read from text. Throws InputError with the move's number and the cause.
void playOrThrow(Game& game, int column);

/// Reads one unbroken move string. Throws InputError with the number of the first bad move.
[[nodiscard]] Game readMoveString(std::string_view moves, const Rules& rules);

} // namespace connectx
