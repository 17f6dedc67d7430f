// A review in plain words: each move, why it was good or bad, and the game as a whole.
#pragma once

#include "coach/explanation.hpp"
#include "match/lineup.hpp"
#include "text/commentary.hpp"

namespace connectx::text {

/// A word or three for the list of moves: "Missed a block". Empty while nothing is known.
[[nodiscard]] std::string noteLabel(const Review& review, int number);
[[nodiscard]] std::string nameOf(Mistake::Kind kind);

/// What happened with a move, and for a mistake what to do differently. It never names a better column.
[[nodiscard]] Commentary describeMove(const Review& review, int number, const Lineup& lineup);

/// The columns that were better. Empty if there are none.
[[nodiscard]] std::string describeBetter(const Review& review, int number, const Explanation& found,
                                         const Lineup& lineup);

/// How the opponent wins after the move.
[[nodiscard]] Commentary explainPunishment(const Plan& plan, const Lineup& lineup,
                                           Length length = Length::FULL);

/// Why a move was good or bad: the mover's win if `showsWin` or else the opponent's, and the better columns.
[[nodiscard]] Commentary explainMove(const Review& review, int number, const Explanation& found,
                                     bool showsWin, const Lineup& lineup, Length length);

/// Whether a move that was tried again works. It names no better column either.
[[nodiscard]] Commentary describe(const Trial& trial, const Lineup& lineup);

/// "The game turned on move 5".
[[nodiscard]] std::string describe(Turn turn);

/// "Mia lost the win on move 5", for a move that lostChanceOf() gives.
[[nodiscard]] std::string describeLostChance(const Review& review, int number, const Lineup& lineup);

/// Where the game turned and what was better, and which moves could not be judged.
[[nodiscard]] Commentary summarise(const Review& review, const Lineup& lineup);

/// "83%", or for an estimate "about 83%".
[[nodiscard]] std::string describe(Accuracy accuracy);
[[nodiscard]] std::string reviewProgress(const Review& review);

inline constexpr Phrase<std::string, std::string> ACCURACY_OF = phrase("{name}: accuracy {percent}");
inline constexpr Phrase<> PREVIOUS_MISTAKE = phrase("Previous mistake");
inline constexpr Phrase<> NEXT_MISTAKE = phrase("Next mistake");
inline constexpr Phrase<> MISTAKE_BEFORE = phrase("‹ Mistake");
inline constexpr Phrase<> MISTAKE_AFTER = phrase("Mistake ›");
inline constexpr Phrase<std::string> ACCURACY = phrase("Accuracy: {percent}");
inline constexpr Phrase<int> BEFORE_MOVE = phrase("Before move {number}");
inline constexpr Phrase<> SHOW_WHY = phrase("Show why");
inline constexpr Phrase<> HIDE_WHY = phrase("Hide");
inline constexpr Phrase<> MORE = phrase("Tell me more");
inline constexpr Phrase<> LESS = phrase("Less");
inline constexpr Phrase<> AFTER_THE_MOVE = phrase("After the move");
inline constexpr Phrase<> THE_WAY_TO_WIN = phrase("The way to win");
inline constexpr Phrase<> NOTHING_TO_SHOW = phrase("No quick win for either side was found here.");
inline constexpr Phrase<int, int> BEST_PLAY_STEP = phrase("One best line: disc {shown} of {total}");
inline constexpr Phrase<std::string> BEST_PLAY =
    phrase("One line of best play, column by column: {columns}.");
inline constexpr Phrase<std::string> EASIEST_FOR = phrase("One thing for {name} to do differently");
inline constexpr Phrase<> HOW_IT_ENDED = phrase("How it ended");
inline constexpr Phrase<> OTHER_MISTAKES = phrase("Other mistakes");
inline constexpr Phrase<int, std::string, std::string> MISTAKE_LINE = phrase("Move {number}, {name}: {note}");
inline constexpr Phrase<> TRY_MOVE_AGAIN = phrase("Try that move again");
inline constexpr Phrase<int> MOVE_AGAIN = phrase("Move {number} again");
inline constexpr Phrase<> FIND_BETTER_MOVE = phrase("Find the best move");
inline constexpr Phrase<int> GAME_WENT_ON = phrase("The game went on in column {column}.");
inline constexpr Phrase<> SHOW_ANSWER = phrase("Show the answer");
inline constexpr Phrase<> CHECKING = phrase("Checking…");
inline constexpr Phrase<> TRY_ANOTHER = phrase("Try another");
inline constexpr Phrase<> PLAY_ON = phrase("Play on");
inline constexpr Phrase<> BACK_TO_REVIEW = phrase("Back to the review");

} // namespace connectx::text
