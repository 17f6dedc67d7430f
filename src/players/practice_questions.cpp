// Wraps the work of practice as tasks.
#include "players/practice_questions.hpp"

namespace connectx {
namespace {

/// For work that throws when it is interrupted. The worker then drops the job, or runs it again.
template <class Result>
Task<Result> interruptible(Worker& worker, Priority priority, typename Task<Result>::Work work) {
    return {worker, priority, [work = std::move(work)](const Worker::Engine& engine, const auto& publish) {
                try {
                    work(engine, publish);
                } catch (const OutOfBudget&) {
                    return;
                }
            }};
}

/// The same, for work with one result.
template <class Result>
Task<Result> taskFor(Worker& worker, Priority priority, std::function<Result(Solver&, const Budget&)> work) {
    return interruptible<Result>(worker, priority,
                                 [work = std::move(work)](const Worker::Engine& engine, const auto& publish) {
                                     publish(work(engine.solver, engine.budget));
                                 });
}

} // namespace

PuzzleTask askForPuzzle(Worker& worker, std::shared_ptr<PuzzleMaker> maker, int rating,
                        std::optional<Idea> theme) {
    return taskFor<std::optional<Puzzle>>(
        worker, Priority::HINT, [maker = std::move(maker), rating, theme](Solver&, const Budget& stop) {
            return maker->nextRated(rating, theme, stop);
        });
}

PuzzleTask askForDailyPuzzle(Worker& worker, std::chrono::year_month_day date) {
    return taskFor<std::optional<Puzzle>>(
        worker, Priority::HINT, [date](Solver&, const Budget& stop) { return dailyPuzzle(date, stop); });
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

PuzzleTask askForOpening(Worker& worker, const Game& from, const Defence& defence) {
    return taskFor<std::optional<Puzzle>>(worker, Priority::HINT, [=](Solver& solver, const Budget& stop) {
        return openingDrill(solver, from, defence, stop);
    });
}

PuzzleTask askForFinish(Worker& worker, const Rules& rules, int moves, std::uint64_t seed) {
    return taskFor<std::optional<Puzzle>>(worker, Priority::HINT, [=](Solver& solver, const Budget& stop) {
        return finishDrill(solver, rules, moves, seed, stop);
    });
}

Task<Answer> askForDrillAnswer(Worker& worker, const Puzzle& drill, int column, const Defence& defence) {
    return interruptible<Answer>(
        worker, Priority::OPPONENT, [=](const Worker::Engine& engine, const auto& publish) {
            judgeDrill(engine.solver, drill, column, defence, engine.budget, publish);
        });
}

} // namespace connectx
