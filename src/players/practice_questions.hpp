// The questions that practice puts to the engine.
#pragma once

#include "players/task.hpp"
#include "practice/drill.hpp"
#include "practice/own_mistakes.hpp"
#include "practice/puzzle_maker.hpp"

namespace connectx {

/// Its answer is empty if there is no such puzzle.
using PuzzleTask = Task<std::optional<Puzzle>>;

/// From now on only the worker's jobs may use `maker`.
[[nodiscard]] PuzzleTask askForPuzzle(Worker& worker, std::shared_ptr<PuzzleMaker> maker, int rating,
                                      std::optional<Idea> theme);
[[nodiscard]] PuzzleTask askForDailyPuzzle(Worker& worker, std::chrono::year_month_day date);

/// The last move of `game` is the mistake.
[[nodiscard]] PuzzleTask askForOwnPuzzle(Worker& worker, const Game& game);
[[nodiscard]] Task<std::vector<OwnMistake>> askForOwnMistakes(Worker& worker, const OwnGame& own);
[[nodiscard]] Task<Answer> askForAnswer(Worker& worker, const Puzzle& puzzle, int column);

[[nodiscard]] PuzzleTask askForOpening(Worker& worker, const Game& from, const Defence& defence);
[[nodiscard]] PuzzleTask askForFinish(Worker& worker, const Rules& rules, int moves, std::uint64_t seed);
[[nodiscard]] Task<Answer> askForDrillAnswer(Worker& worker, const Puzzle& drill, int column,
                                             const Defence& defence);

} // namespace connectx
