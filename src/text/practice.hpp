// Words for puzzles, lessons and progress.
#pragma once

#include "match/lineup.hpp"
#include "practice/answer.hpp"
#include "text/commentary.hpp"

namespace connectx::text {

/// "Double threat".
[[nodiscard]] std::string nameOf(Idea idea);

/// "Find the win".
[[nodiscard]] std::string taskOf(const Puzzle& puzzle);

/// The first step of a hint. It names no column.
[[nodiscard]] Commentary whatToLookFor(const Puzzle& puzzle);

/// Why the puzzle's line works.
[[nodiscard]] Commentary explain(const Puzzle& puzzle, const Lineup& lineup);

/// For a move that did not solve it. It names no better column, unless the answer gives them away.
[[nodiscard]] Commentary describe(const Answer& answer, const Puzzle& puzzle, const Lineup& lineup);

/// "Columns 3 and 5 are the only moves that still win."
[[nodiscard]] std::string onlyWinning(const std::vector<int>& columns);
[[nodiscard]] std::string mistakesWaiting(int count);
[[nodiscard]] std::string puzzlesSolved(int solved, int tried);
[[nodiscard]] std::string dailiesInARow(int days);

inline constexpr Phrase<> PRACTICE = phrase("Practice");
inline constexpr Phrase<> COURSE = phrase("Course");
inline constexpr Phrase<> PUZZLES = phrase("Puzzles");
inline constexpr Phrase<> PROGRESS = phrase("Progress");
inline constexpr Phrase<> GUEST = phrase("Guest");
inline constexpr Phrase<std::string> PUPIL = phrase("Player: {name}");
inline constexpr Phrase<> WHO_PRACTISES = phrase("Who is practising?");
inline constexpr Phrase<> SOMEONE_NEW = phrase("Someone new");

inline constexpr Phrase<int, std::string> NUMBERED_LESSON = phrase("{number}. {title}");
inline constexpr Phrase<std::string> LESSON_ON = phrase("Lesson: {title}");
inline constexpr Phrase<> NEXT_LESSON = phrase("Next lesson");
inline constexpr Phrase<> NEXT = phrase("Next");
inline constexpr Phrase<> SKIP = phrase("Skip");
inline constexpr Phrase<> SOLVED = phrase("Well done!");
inline constexpr Phrase<> GO_ON_SOLVING = phrase("Right. Keep going");
inline constexpr Phrase<std::string> THE_IDEA = phrase("The idea: {idea}");
inline constexpr Phrase<int> TRY_COLUMN = phrase("Try column {column}");
inline constexpr Phrase<> YOU_MOVED_FIRST = phrase("You moved first in this game.");
inline constexpr Phrase<> YOU_MOVED_SECOND = phrase("You moved second in this game.");
inline constexpr Phrase<> NOT_IN_PRACTICE = phrase("That would give the answer away. Try a hint");
inline constexpr Phrase<> NOT_A_GAME = phrase("Only a game has a review and a study board");

inline constexpr Phrase<> PUZZLE = phrase("Puzzle");
inline constexpr Phrase<> ABOUT_RATED_PUZZLES =
    phrase("Find the win, or the only move that saves the game. They grow harder as you get better.");
inline constexpr Phrase<> START_PUZZLES = phrase("Solve puzzles");
inline constexpr Phrase<std::string> THEME_IS = phrase("Theme: {theme}");
inline constexpr Phrase<> ANY_THEME = phrase("Any");
inline constexpr Phrase<> WHICH_THEME = phrase("Which theme?");
inline constexpr Phrase<> DAILY_PUZZLE = phrase("Daily puzzle");
inline constexpr Phrase<> ABOUT_DAILY_PUZZLE = phrase("Everyone gets the same one today.");
inline constexpr Phrase<> DAILY_WAS_TRIED = phrase("You have had today's. There is a new one tomorrow.");
inline constexpr Phrase<> OWN_MISTAKES = phrase("Your own mistakes");
inline constexpr Phrase<> PUZZLE_BOARD = phrase("The board for your puzzles");
inline constexpr Phrase<> SEARCHING_GAMES = phrase("Looking through your games…");
inline constexpr Phrase<int> YOU_PLAYED = phrase("In your game you played column {column}.");
inline constexpr Phrase<> MAKING_PUZZLE = phrase("Making a puzzle…");
inline constexpr Phrase<> NO_SUCH_PUZZLE =
    phrase("No more such puzzles were found on this board. Choose another theme or board.");
inline constexpr Phrase<int> YOUR_RATING = phrase("Your rating: {rating}");
inline constexpr Phrase<int, std::string> RATING_CHANGED = phrase("Your rating: {rating} ({change})");
inline constexpr Phrase<int> PUZZLE_RATING = phrase("This puzzle: about {rating}");
inline constexpr Phrase<> FIRST_TRY_COUNTS = phrase("Only a first try without a hint counts as solved.");

inline constexpr Phrase<> NO_RATING_YET = phrase("Solve some puzzles, and your rating is drawn here.");
inline constexpr Phrase<int, int> LESSONS_DONE = phrase("Lessons done: {done} of {total}");
inline constexpr Phrase<int> DONE_AT_FIRST_TRY = phrase("At the first try: {count}");
inline constexpr Phrase<> COMMON_MISTAKES = phrase("Your most common mistakes");
inline constexpr Phrase<> NO_MISTAKES_YET =
    phrase("None so far. They come from the games that you finish under this name.");
inline constexpr Phrase<std::string, int> MISTAKE_COUNT = phrase("{kind}: {count}");

} // namespace connectx::text
