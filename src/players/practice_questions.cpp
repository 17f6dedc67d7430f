// Wraps the work of practice as tasks.
#include "players/practice_questions.hpp"

namespace connectx {
namespace {

/// For work that throws when it is interrupted. The worker then drops the job, or runs it again.
template <class Result>
Task<Result> taskFor(Worker& worker, Priority priority, std::function<Result(Solver&, const Budget&)> work) {
    return {worker, priority, [work = std::move(work)](const Worker::Engine& engine, const auto& publish) {
                try {
                    publish(work(engine.solver, engine.budget));
                } catch (const OutOfBudget&) {
                    return;
                }
            }};
}

} // namespace

PuzzleTask askForPuzzle(Worker& worker, std::shared_ptr<PuzzleMaker> maker, const PuzzleQuery& query) {
    return taskFor<std::optional<Puzzle>>(
        worker, Priority::HINT, [maker = std::move(maker), query](Solver& solver, const Budget& stop) {
            return maker->next(solver, query, stop);
        });
}

PuzzleTask askForDailyPuzzle(Worker& worker, std::chrono::year_month_day date) {
    return taskFor<std::optional<Puzzle>>(worker, Priority::HINT, [date](Solver& solver, const Budget& stop) {
        return dailyPuzzle(solver, date, stop);
    });
}

PuzzleTask askForOwnPuzzle(Worker& worker, const Game& game) {
    return taskFor<std::optional<Puzzle>>(worker, Priority::HINT, [game](Solver& solver, const Budget& stop) {
        Examiner examiner(solver, stop);
        const std::optional<OwnMistake> mistake = ownMistakeIn(examiner, game);
        return mistake ? std::optional(mistake->puzzle) : std::nullopt;
    });
}

Task<std::vector<OwnMistake>> askForOwnMistakes(Worker& worker, const OwnGame& own) {
    return taskFor<std::vector<OwnMistake>>(worker, Priority::ANALYSIS,
                                            [own](Solver& solver, const Budget& stop) {
                                                Examiner examiner(solver, stop);
                                                return ownMistakesIn(examiner, own);
                                            });
}

Task<Answer> askForAnswer(Worker& worker, const Puzzle& puzzle, int column) {
    return taskFor<Answer>(worker, Priority::OPPONENT, [puzzle, column](Solver& solver, const Budget& stop) {
        return judgeAnswer(solver, puzzle, column, stop);
    });
}

} // namespace connectx
