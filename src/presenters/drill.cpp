// Fetches a drill's positions, and has its moves judged.
#include "presenters/drill.hpp"

#include "text/practice.hpp"
#include "text/training.hpp"

namespace connectx {

DrillPresenter::DrillPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen)
    : ExercisePresenter(owner, std::move(learner)), rules(chosen) {}

bool DrillPresenter::apply(const Command& command) {
    if (command.as<command::ThinkAgain>() != nullptr && coming.failure()) {
        next();
    }
    return ExercisePresenter::apply(command);
}

void DrillPresenter::next() {
    clear(rules);
    seed = session.nextSeed();
    coming = askForNext();
}

void DrillPresenter::advance() {
    if (const std::optional<Puzzle> made = coming.answer().value_or(std::nullopt)) {
        coming = {};
        pose(*made);
    }
    ExercisePresenter::advance();
}

Task<Answer> DrillPresenter::judge(int column) {
    return askForDrillAnswer(session.worker, remaining(), column, defence());
}

bool DrillPresenter::introduceWait(BoardView& view, ExercisePanel& panel) const {
    if (const std::optional<JobFailure> failure = coming.failure()) {
        view.failures = {failureOf(*failure)};
    } else if (phase() == Phase::NO_PUZZLE) {
        panel.note = coming.answer() ? text::NO_LONG_WIN() : text::MAKING_PUZZLE();
    }
    return phase() != Phase::NO_PUZZLE;
}

} // namespace connectx
