// Move strings and records: the one-line form in which games are written.
#pragma once

#include "base/input_error.hpp"

#include <connectx/game.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace connectx {

/// How columns are written: '1' to '9' and 'T', or '0' to '9'.
enum class Numbering { FROM_ONE, FROM_ZERO };

[[nodiscard]] char columnSymbol(int column, Numbering numbering = Numbering::FROM_ONE);

/// "d1" for the bottom cell of the fourth column.
[[nodiscard]] std::string cellName(Cell cell);

/// "4453", or "-" for no moves.
[[nodiscard]] std::string moveString(std::span<const int> moves, Numbering numbering = Numbering::FROM_ONE);

/// The discs on the board: the bare move string under the default rules, and
/// "rows=8 cols=9 win=5 moves=112233445" under others.
[[nodiscard]] std::string writeRecord(const Game& game);

/// Reads exactly what writeRecord() writes, and throws InputError for any other text. Stored and shipped
/// games are read with this, so their meaning does not depend on the forgiving reader in import/.
[[nodiscard]] Game readRecord(std::string_view record);

/// Plays a move that was read from text. Throws InputError with the move's number and the cause.
void playOrThrow(Game& game, int column, Numbering numbering = Numbering::FROM_ONE);

/// The refusal of `text` as move number `move`.
[[nodiscard]] InputError notAColumn(int move, std::string_view text, const Rules& rules, Numbering numbering);

/// Whether to suggest counting columns from 0: `error` is about a column 0, and `readFromZero`, which reads
/// the same text that way, does not throw.
[[nodiscard]] bool wouldCountingFromZeroHelp(const InputError& error,
                                             const std::function<void()>& readFromZero);

/// Reads one unbroken move string. Throws InputError with the number of the first bad move.
[[nodiscard]] Game readMoveString(std::string_view moves, const Rules& rules,
                                  Numbering numbering = Numbering::FROM_ONE);

} // namespace connectx
