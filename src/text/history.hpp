// Words for stored games, results and backups.
#pragma once

#include "records/backup.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

/// "Ann wins · 7 moves · With hints, undo".
[[nodiscard]] std::string summary(const Match& match);

/// "6 rows, 7 columns, 4 in a row · 25 Dec 2026, 15:30".
[[nodiscard]] std::string rulesAndDate(const SavedMatch& saved);
[[nodiscard]] std::string dayOf(std::int64_t seconds);

/// "3 games", or "Games 21 to 40 of 95" if there are more than those shown. `first` counts from 0.
[[nodiscard]] std::string gamesShown(int first, int shown, int total);

/// "2 won · 1 lost · 0 tied".
[[nodiscard]] std::string describe(const Results& results);

/// "Won", or "Any" for no result.
[[nodiscard]] std::string nameOf(std::optional<GameFilter::Result> result);

/// What a backup brought, or why it could not be stored.
[[nodiscard]] std::string describe(const Merged& merged);

/// A whole sentence, which names the game or the entry if the error is a BadBackupItem.
[[nodiscard]] std::string backupRefused(const InputError& error);

inline constexpr Phrase<> ANYONE = phrase("Anyone");
inline constexpr Phrase<std::string> FILTER_PLAYER = phrase("Player: {name}");
inline constexpr Phrase<std::string> FILTER_OPPONENT = phrase("Opponent: {name}");
inline constexpr Phrase<std::string> FILTER_RESULT = phrase("Result: {result}");
inline constexpr Phrase<> WHICH_PLAYER = phrase("Whose games?");
inline constexpr Phrase<> WHICH_OPPONENT = phrase("Against whom?");
inline constexpr Phrase<> WHICH_RESULT = phrase("With which result?");
inline constexpr Phrase<> NO_SUCH_GAMES = phrase("No game matches these choices.");
inline constexpr Phrase<> HAS_STUDY = phrase("With variations or comments");
inline constexpr Phrase<> GAMES = phrase("Games");
inline constexpr Phrase<> RESULTS = phrase("Results");
inline constexpr Phrase<> NO_GAMES = phrase("No games yet. Every game you play is kept here.");
inline constexpr Phrase<> NO_RESULTS = phrase("No finished games yet.");
inline constexpr Phrase<> DELETE_GAME = phrase("Delete");
inline constexpr Phrase<> NEWEST = phrase("Newest");
inline constexpr Phrase<> NEWER = phrase("Newer");
inline constexpr Phrase<> OLDER = phrase("Older");
inline constexpr Phrase<> OLDEST = phrase("Oldest");
inline constexpr Phrase<int, int> TOP_PAIRINGS =
    phrase("The {shown} pairings with the most games, of {total}");
inline constexpr Phrase<std::string> AIDED_RESULTS = phrase("With help of any kind: {results}");
inline constexpr Phrase<> ASK_TO_DELETE = phrase("Delete this game for good?");
inline constexpr Phrase<> SAVE_BACKUP = phrase("Save a backup");
inline constexpr Phrase<> OPEN_BACKUP = phrase("Open a backup");
inline constexpr Phrase<> KEEP_IT = phrase("Keep it");

} // namespace connectx::text
