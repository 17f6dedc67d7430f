// The lines that scripts read. They are public (docs/command-line.md), and so never translated or reworded.
#pragma once

#include "coach/review.hpp"
#include "match/match.hpp"
#include "practice/puzzle.hpp"

namespace connectx::text::published {

inline constexpr const char* PRODUCT = "ConnectX";

/// "Player 1 to move", "Player 2 wins", "Tie game" or "Called off".
[[nodiscard]] std::string status(const Lineup& lineup, const Game& game);
[[nodiscard]] std::string status(const Match& match);

/// "Player 1 to move (move 3) - ConnectX".
[[nodiscard]] std::string windowTitle(const Match& match);

/// "Game over: Player 1 wins", "Game over: tie" or "Game over: called off".
[[nodiscard]] std::string gameOver(const Match& match);

/// "Game 3, Player 2 first: Player 1 wins: 4453…".
[[nodiscard]] std::string gameOfMatch(int number, const Match& match);

/// "Serving on http://127.0.0.1:4747/" and "Invitation: LINK".
[[nodiscard]] std::string serving(const std::string& address, int port);
[[nodiscard]] std::string invitation(const std::string& link);

[[nodiscard]] std::string_view wordFor(Verdict verdict);
[[nodiscard]] std::string_view wordFor(Note note);
[[nodiscard]] std::string_view wordFor(Goal goal);

} // namespace connectx::text::published
