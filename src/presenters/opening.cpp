// Chooses where each line starts, and notes the first try in every position.
#include "presenters/opening.hpp"

#include "notation/record.hpp"
#include "text/practice.hpp"
#include "text/training.hpp"

namespace connectx {

OpeningPresenter::OpeningPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen,
                                   command::StartOpening how)
    : DrillPresenter(owner, std::move(learner), chosen), wish(std::move(how)) {
    next();
}

PuzzleTask OpeningPresenter::askForNext() {
    std::vector<Game> due = wish.from ? std::vector<Game>() : repertoire().due(session.records.now());
    std::erase_if(due, [&](const Game& game) { return skipped.contains(keyOf(game.board())); });
    isRepeating = !due.empty();
    const Game from = isRepeating ? due.front() : wish.from.value_or(Game(rules));
    if (isRepeating) {
        skipped.insert(keyOf(from.board())); // until it is tried
    }
    newLeft = NEW_IN_A_LINE;
    run = from.moveCount() < 2 ? std::optional(0) : std::nullopt;
    return askForOpening(session.worker, from, defence());
}

Defence OpeningPresenter::defence() const {
    return {wish.isToughest, repertoire().known(), seed};
}

void OpeningPresenter::onFirstMove(const Game& position, bool isRight) {
    skipped.erase(keyOf(position.board()));
    newLeft -= isRight && repertoire().known().contains(keyOf(position.board())) ? 0 : 1;
    run = run && isRight ? std::optional(*run + 1) : std::nullopt;
    pupil->note({PracticeEntry::Kind::OPENING, writeRecord(position), run.value_or(0), isRight});
}

void OpeningPresenter::onPlayOn() {
    isRepeating = false;
    newLeft = NEW_IN_A_LINE;
}

std::string OpeningPresenter::nextLabel() const {
    return text::NEXT_LINE();
}

text::Commentary OpeningPresenter::conclusion() const {
    return run ? text::Commentary{{}, {text::keptFor(puzzle.goal, *run)}} : whyItWorked();
}

void OpeningPresenter::introduce(BoardView& view, ExercisePanel& panel) const {
    panel.title = text::OPENING_TRAINER();
    if (!introduceWait(view, panel) || phase() == Phase::MISSED) {
        return;
    }
    if (phase() == Phase::SOLVED) {
        panel.facts = {text::POSITIONS_MASTERED(repertoire().masteredCount())};
        return;
    }
    if (run > 0) {
        panel.facts = {text::THIS_RUN(*run)};
    }
    panel.note = isRepeating ? text::MISSED_BEFORE() : "";
    panel.aside = puzzle.goal == Goal::KEEP ? text::ANY_WIN_IS_RIGHT() : text::ANY_TIE_IS_RIGHT();
}

} // namespace connectx
