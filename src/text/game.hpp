// Words for a match: who plays, under which rules, how it stands, and why a request was refused.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"
#include "records/standings.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

/// A person's name, safe to show. The computer and an unnamed person are "Player 1" or "Player 2".
[[nodiscard]] std::string nameOf(const Lineup& lineup, Seat seat);

[[nodiscard]] std::string nameOf(const Contestant& contestant);

/// "Human", "Friend, by link" or "Computer, hard".
[[nodiscard]] std::string whoPlays(const Occupant& who);

/// "Human", "Friend" or "Hard", and what to expect of them.
[[nodiscard]] std::string choiceName(const Occupant& who);
[[nodiscard]] std::string choiceSummary(const Occupant& who);

/// Under a seat's name: "Computer, hard", "You" or "Moves first".
[[nodiscard]] std::string roleOf(const Lineup& lineup, Seat seat);

/// "Ann against Computer, hard".
[[nodiscard]] std::string pairing(const Contestant& player, const Contestant& opponent);
[[nodiscard]] std::string pairing(const Lineup& lineup);

/// "6 rows, 7 columns, 4 in a row", and "4 in a row" for where that does not fit.
[[nodiscard]] std::string describe(const Rules& rules);
[[nodiscard]] std::string lineLength(const Rules& rules);

/// "Ann to move", "Player 2 wins" or "Tie game".
[[nodiscard]] std::string status(const Lineup& lineup, const Game& game);

/// The same, which also knows the endings that the board does not show.
[[nodiscard]] std::string status(const Match& match);

/// published::windowTitle, for someone who has chosen a language.
[[nodiscard]] std::string windowTitle(const Match& match);

/// "Score: Ann 2, Ben 1, ties 0".
[[nodiscard]] std::string describe(const MatchScore& score, const Lineup& lineup);

/// For a game that is over: "Ann wins in 7 moves", "Ann wins: Ben resigned" or "Tie game".
[[nodiscard]] std::string ending(const Match& match);
[[nodiscard]] std::string tiesInMatch(int ties);

inline constexpr Phrase<> SWAP_RULE = phrase("Swap rule");
inline constexpr Phrase<> ABOUT_SWAP_RULE = phrase("The other player may take the first disc as their own.");
inline constexpr Phrase<> SWAP = phrase("Swap");
inline constexpr Phrase<std::string> MAY_SWAP = phrase("{name} may take this disc, or play on.");
inline constexpr Phrase<std::string> SWAPPED = phrase("{name} took the first disc.");
inline constexpr Phrase<> HINT_TO_SWAP = phrase("Swap: the first disc is the better side.");
inline constexpr Phrase<> HINT_NOT_TO_SWAP = phrase("The first disc is not worth taking.");
inline constexpr Phrase<> HINT_TO_OPEN_EVENLY = phrase("A stronger first disc would be taken from you.");

/// "Column 4 is full".
[[nodiscard]] std::string describe(const Refusal& refusal, const Rules& rules);

} // namespace connectx::text
