// What is said about choosing a bot, and about one that fails.
#pragma once

#include "players/bot.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

inline constexpr Phrase<> CHOOSE_BOT = phrase("Choose a bot");
inline constexpr Phrase<> KAGGLE_SUBMISSION = phrase("Kaggle submission");
inline constexpr Phrase<> LINE_PROGRAM = phrase("Program");
inline constexpr Phrase<> ABOUT_SUBMISSION = phrase("A Python file whose last function is the agent.");
inline constexpr Phrase<> ABOUT_LINE_PROGRAM = phrase("It reads a line of moves, and prints a column.");
inline constexpr Phrase<> BOT_IS_TRUSTED = phrase("A bot can do all that you can on this computer.");
inline constexpr Phrase<std::string> NOT_RUNNABLE = phrase("{file} is neither executable nor a Python file");
inline constexpr Phrase<std::string> CANNOT_OPEN_BOT = phrase("Cannot open that bot: {cause}");
inline constexpr Phrase<std::string> BOT_NOT_KEPT =
    phrase("{name} cannot go on: a saved game keeps only a bot's name.");
inline constexpr Phrase<> WHAT_WENT_WRONG = phrase("What went wrong");
inline constexpr Phrase<> COPY_REPORT = phrase("Copy the report");
inline constexpr Phrase<> REPORT_COPIED = phrase("The report is on the clipboard");

/// One line that is safe to print, with the position and the answer. `name` must be safe already.
[[nodiscard]] std::string describe(const Forfeit& forfeit, const std::string& name);

namespace published {

/// "illegal", "crash" or "timeout".
[[nodiscard]] std::string_view wordFor(Forfeit::Cause cause);

} // namespace published
} // namespace connectx::text
