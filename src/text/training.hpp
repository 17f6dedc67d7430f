// Words for the opening trainer, and for finishing a win.
#pragma once

#include "practice/puzzle.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

/// "You kept the win for 5 moves."
[[nodiscard]] std::string keptFor(Goal goal, int moves);
[[nodiscard]] std::string positionsDue(int count);
/// "A win in 8 moves".
[[nodiscard]] std::string winIn(int moves);

/// A position of the tree, by the moves that led to it from the one before.
[[nodiscard]] std::string nameOfBranch(const Game& position);

inline constexpr Phrase<> TRAINING = phrase("Training");
inline constexpr Phrase<> TRAINING_BOARD = phrase("The board for your training");
inline constexpr Phrase<> NO_TRAINING_HERE =
    phrase("This needs four in a row on a small board, such as the classic one.");
inline constexpr Phrase<> TRAIN = phrase("Train");
inline constexpr Phrase<> GO_ON_FROM_HERE = phrase("Go on from here");
inline constexpr Phrase<> KEEP_GOING = phrase("Keep going");

inline constexpr Phrase<> OPENING_TRAINER = phrase("Opening trainer");
inline constexpr Phrase<> ABOUT_OPENING_TRAINER =
    phrase("Learn to beat master, move by move. First come the usual replies, then the toughest.");
inline constexpr Phrase<> TOUGHEST_ONLY = phrase("Toughest only");
inline constexpr Phrase<> TRAIN_FROM_HERE = phrase("Train from here");
inline constexpr Phrase<> NEXT_LINE = phrase("Next line");
inline constexpr Phrase<> ANY_WIN_IS_RIGHT = phrase("Any move that still wins is right.");
inline constexpr Phrase<> ANY_TIE_IS_RIGHT =
    phrase("Nobody can force a win on this board. Any move that does not lose is right.");
inline constexpr Phrase<> MISSED_BEFORE = phrase("You missed this one before.");
inline constexpr Phrase<int> POSITIONS_MASTERED = phrase("Positions mastered: {count}");
inline constexpr Phrase<int> MASTERED_HERE = phrase("Mastered: {count}");
inline constexpr Phrase<int> LONGEST_RUN = phrase("Most moves without a slip: {count}");
inline constexpr Phrase<int> THIS_RUN = phrase("Moves without a slip: {count}");

inline constexpr Phrase<> FINISH_THE_WIN = phrase("Finish the win");
inline constexpr Phrase<> ABOUT_FINISHING =
    phrase("Play a won game to its end, against the best defence. The wins grow longer as you succeed.");
inline constexpr Phrase<> HOW_LONG_A_WIN = phrase("How long a win?");
inline constexpr Phrase<> NO_LONG_WIN = phrase("No long win was found on this board. Choose another.");
inline constexpr Phrase<> BEAT_THE_DEFENCE = phrase("You beat the best defence.");
inline constexpr Phrase<int> LONGEST_FINISHED = phrase("Most moves in a finished win: {count}");

} // namespace connectx::text
