// The terminal game's questions and answers. The words that the player types stay the same in every language.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

/// A question for a number, and the reply to a bad answer.
struct NumberQuestion {
    Phrase<int, int, int> ask;
    Phrase<int, int, std::string> refuse;
};

inline constexpr NumberQuestion ROWS_QUESTION{phrase("Rows ({low} to {high}) [{usual}]:"),
                                              phrase("Rows must be {low} to {high}, not {found}.")};
inline constexpr NumberQuestion COLUMNS_QUESTION{phrase("Columns ({low} to {high}) [{usual}]:"),
                                                 phrase("Columns must be {low} to {high}, not {found}.")};
inline constexpr NumberQuestion WIN_LENGTH_QUESTION{
    phrase("Win length ({low} to {high}) [{usual}]:"),
    phrase("Win length must be {low} to {high}, not {found}.")};

// TRANSLATORS: the words that the player types (undo, redo, hint, resign, explain, human, help, quit, say,
// first, swap, free, call off, withdraw, seat, moves, y, n) stay English.
inline constexpr Phrase<std::string> HOW_TO_TYPE =
    phrase("{rules}. Type a column number, or undo, redo, hint, resign, help or quit.");
inline constexpr Phrase<int, std::string> HOW_TO_PLAY_HERE =
    phrase("Take turns to drop a disc. The first with {length} in a row, across, up or diagonally, wins.\n"
           "At your turn, type:\n"
           "  a number     to drop a disc in that column\n"
           "  undo, redo   to take a move back, or play it again\n"
           "  hint         for a nudge; ask again for the column, and again for the reason\n"
           "  resign       to give up\n"
           "After a game, type:\n"
           "  y or n       to play again, or stop\n"
           "  explain      to hear what decided it\n"
           "  a level      to play against it: {levels}\n"
           "  human        to play against another person\n"
           "quit ends the program at any time. Every game is kept.");
inline constexpr Phrase<> HOW_TO_ANSWER =
    phrase("Type a number, or press Enter for the one in brackets. quit ends the program.");
inline constexpr Phrase<> OFFER_TO_EXPLAIN = phrase("Type explain to see what decided the game.");
inline constexpr Phrase<std::string> OFFER_OPPONENTS =
    phrase("For another opponent, type {levels} or human.");
inline constexpr Phrase<> OFFER_TO_START =
    phrase("Master starts the next game. Type first to start it yourself.");
inline constexpr Phrase<> OFFER_TO_SWAP = phrase("Type swap to take this disc as your own, or play on.");
inline constexpr Phrase<> EXPLAIN_AFTER_GAME = phrase("A game is explained once it is over. Try hint.");
inline constexpr Phrase<> MORE_OF_HINT = phrase("Type hint again for more.");
inline constexpr Phrase<int> ASK_COLUMN = phrase("Column (1 to {columns}):");
inline constexpr Phrase<int, std::string> NOT_A_COLUMN =
    phrase("The column must be 1 to {columns}, not {found}.");
inline constexpr Phrase<int, std::string> CHOOSE_OPEN_COLUMN =
    phrase("Column {column} is full; choose {columns}.");
inline constexpr Phrase<> ANSWER_TOO_LONG = phrase("The line is longer than the limit of 64 KiB.");
inline constexpr Phrase<std::string> HINT_LINE = phrase("Hint: {hint}");
inline constexpr Phrase<std::string, int> PLAYS_COLUMN = phrase("{name} plays column {column}");
inline constexpr Phrase<> ASK_PLAY_AGAIN = phrase("Play again? (y or n):");
inline constexpr Phrase<std::string> NOT_YES_OR_NO = phrase("The answer must be y, n or undo, not {found}.");

/// Ends a heading or a notice that is printed as a line of its own.
inline constexpr Phrase<std::string> AS_LINE = phrase("{sentence}.");

} // namespace connectx::text
