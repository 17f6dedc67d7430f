// Words for playing at a distance.
#pragma once

#include "players/distance.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

/// Made to follow a colon: "the server has no game with that code; ...".
[[nodiscard]] std::string describe(const net::Fault& fault);

/// "Connection lost, trying again: the server does not answer."
[[nodiscard]] std::string tryingAgain(const net::Fault& fault);

/// "The game cannot go on: ...".
[[nodiscard]] std::string cannotGoOn(const net::Fault& fault);

/// "Good move!", and "Ann: Good move!".
[[nodiscard]] std::string describe(net::Remark remark);
[[nodiscard]] std::string said(const Lineup& lineup, const net::Said& spoken);

/// "Ann asks to take back a move." or "Ben does not want a rematch."
[[nodiscard]] std::string describe(const Offer& offer, const Lineup& lineup);

/// "2 people are watching."
[[nodiscard]] std::string watching(int watchers);

inline constexpr Phrase<> CONNECTED_AGAIN = phrase("Connected again.");
inline constexpr Phrase<> WAITING_FOR_FRIEND = phrase("Waiting for your friend to follow the link.");
inline constexpr Phrase<> YOU_WATCH = phrase("Both seats are taken, so you are watching.");
inline constexpr Phrase<std::string> YOU_ARE = phrase("You are {name}.");
inline constexpr Phrase<std::string> IS_HERE = phrase("{name} is here.");
inline constexpr Phrase<std::string> IS_AWAY = phrase("{name} is away. The game is kept for their return.");
inline constexpr Phrase<std::string> RESIGNS = phrase("{name} resigns.");
inline constexpr Phrase<> TAKEN_BACK = phrase("The move is taken back.");

// The terminal's.
inline constexpr Phrase<std::string> HOW_TO_TYPE_AT_A_DISTANCE =
    phrase("{rules}. At your turn, type a column number, or undo, resign, say, help or quit.");
inline constexpr Phrase<> HELP_AT_A_DISTANCE =
    phrase("At your turn, type:\n"
           "  a number     to drop a disc in that column\n"
           "  undo         to ask to take your move back\n"
           "  say          and a phrase; say alone lists them\n"
           "  resign       to give up\n"
           "After a game, type y or n for a rematch, or explain to hear what decided it.\n"
           "quit leaves the game open, and the link leads back to it.");
inline constexpr Phrase<> ASK_TAKE_BACK = phrase("Allow it? (y or n):");
inline constexpr Phrase<std::string> NOT_Y_OR_N = phrase("The answer must be y or n, not {found}.");
inline constexpr Phrase<std::string> NOT_A_REMARK =
    phrase("The phrases are {phrases}: type say and one of them.");

} // namespace connectx::text
