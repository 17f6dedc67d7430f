// Notes each first attempt, which sets the length of the next win.
#include "presenters/finish.hpp"

#include "text/practice.hpp"
#include "text/training.hpp"

namespace connectx {

FinishPresenter::FinishPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen,
                                 int moves)
    : DrillPresenter(owner, std::move(learner), chosen), length(moves) {
    next();
}

PuzzleTask FinishPresenter::askForNext() {
    return askForFinish(session.worker, rules, length, seed);
}

void FinishPresenter::onFirstTry(bool solved) {
    pupil->note({PracticeEntry::Kind::FINISH, {}, puzzle.sight, solved});
    length = pupil->progress().finishLength();
}

std::string FinishPresenter::nextLabel() const {
    return text::NEXT();
}

text::Commentary FinishPresenter::conclusion() const {
    return {{}, {text::BEAT_THE_DEFENCE()}};
}

void FinishPresenter::introduce(BoardView& view, ExercisePanel& panel) const {
    panel.title = text::FINISH_THE_WIN();
    if (introduceWait(view, panel) && phase() < Phase::MISSED) {
        panel.facts = {text::winIn(puzzle.sight)};
        panel.aside = text::ANY_WIN_IS_RIGHT();
    }
}

} // namespace connectx
