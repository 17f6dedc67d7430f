// A match as a row of the table `games`, and back. docs/storage.md describes the columns.
#pragma once

#include "records/saved_match.hpp"
#include "store/database.hpp"

#include <set>

namespace connectx {

/// The `result` column. A winning seat goes by its number, and a game that was called off counts as
/// unfinished.
inline constexpr int RESULT_UNFINISHED = 0;
inline constexpr int RESULT_TIED = 3;

/// Writes a game with the stamp that it has, in a new row if its id is 0. Returns its key.
GameKey writeRow(Database& database, const SavedMatch& saved);

/// Writes a game within a transaction, and returns its key. It gets a new row unless its key still names one.
GameKey writeGame(Database& database, const SavedMatch& saved, bool makeNewest);

/// A condition on `games`, and its parameter: the row is none of `ids`.
inline constexpr const char* IS_SHOWN =
    "(:hidden = '[]' OR id NOT IN (SELECT value FROM json_each(:hidden)))";
[[nodiscard]] Database::Values hiding(const std::set<std::int64_t>& ids);

/// Nothing if the row holds no legal game.
[[nodiscard]] std::optional<SavedMatch> matchIn(const Row& row);

/// For rows that have only the columns of the seats, `marks` and `result`.
[[nodiscard]] PerSeat<Occupant> occupantsIn(const Row& row);
[[nodiscard]] Marks marksIn(const Row& row);
[[nodiscard]] std::optional<Seat> winnerIn(const Row& row);

} // namespace connectx
