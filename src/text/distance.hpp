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

/// "Ann asks to take back a move. 2 discs would go." or "Ben does not want a rematch."
[[nodiscard]] std::string describe(const Offer& offer, const Match& match);
/// What granting it would do.
[[nodiscard]] std::string effectOf(const Offer& offer, const Match& match);

/// "3 min + 2 s", or "No clock".
[[nodiscard]] std::string describe(const std::optional<TimeControl>& control);
/// "2:58", rounded up.
[[nodiscard]] std::string clockFace(int milliseconds);
/// The rules, the clock and the swap rule of a game.
[[nodiscard]] std::string terms(const Match& match, const std::optional<net::Clocks>& clocks);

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

inline constexpr Phrase<std::string> INVITES_YOU = phrase("{name} invites you to a game");
inline constexpr Phrase<> HOW_TO_RETURN =
    phrase("Is one of these seats yours? Where you joined, choose Continue on another device.");
inline constexpr Phrase<> KEEP_PRIVATE =
    phrase("Open this on your other device. Keep it private: it holds your seat.");
inline constexpr Phrase<std::string> IS_GONE = phrase("{name} has been away for two minutes.");
inline constexpr Phrase<std::string> WITHDREW = phrase("{name} withdrew the request.");
inline constexpr Phrase<> OFFER_LAPSED = phrase("The request has lapsed: the game moved on.");
inline constexpr Phrase<> SEAT_IS_FREE = phrase("The seat is free again.");
inline constexpr Phrase<std::string> SHORT_OF_TIME = phrase("Your time is running out: {time}");
inline constexpr Phrase<std::string, std::string> TIME_OF = phrase("{name}: {time} left");

// The terminal's.
inline constexpr Phrase<> MORE_HELP_AT_A_DISTANCE =
    phrase("Also while you wait:\n"
           "  withdraw     to take back what you have asked for\n"
           "  call off     to end a game whose other player is gone\n"
           "  free         to free the seat of a guest who has not moved\n"
           "  seat         for a private link, to go on with on another device\n"
           "  moves        for the last finished game; moves 7 shows its board after move 7");
inline constexpr Phrase<> ASK_WHILE_WAITING = phrase("Waiting (help lists what you can type):");
inline constexpr Phrase<> OFFER_TO_CALL_OFF = phrase("Type call off to end the game with no result.");
inline constexpr Phrase<> NO_FINISHED_GAME = phrase("No game has ended here yet.");
inline constexpr Phrase<int, std::string> NOT_A_MOVE_NUMBER =
    phrase("The move must be 0 to {last}, not {found}.");
inline constexpr Phrase<std::string> MOVES_LINE = phrase("The moves: {record}");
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
