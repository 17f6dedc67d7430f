// An exercise's marks on the board, and its cards.
#include "presenters/exercise.hpp"
#include "presenters/hints.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/practice.hpp"
#include "text/review.hpp"
#include "text/training.hpp"
#include "text/window.hpp"

namespace connectx {

View ExercisePresenter::view() const {
    using Kind = ExercisePanel::Kind;
    BoardView view = current->view();
    view.isGame = false;
    view.moves.clear();
    view.headingSeat = Seat::ONE;
    view.spoken = text::YOU_ARE(text::nameOf(view.match.lineup, Seat::ONE));
    view.aim = state == Phase::ASKING ? view.aim : BoardView::Aim::NEVER;
    view.actions = exerciseActions();
    if (const std::optional<JobFailure> failure = judgement.failure()) {
        view.failures = {failureOf(*failure)};
    }

    ExercisePanel panel;
    introduce(view, panel);
    if (state == Phase::NO_PUZZLE) {
        view.heading = text::PRACTICE();
    } else if (state == Phase::SOLVED) {
        view.heading = text::SOLVED();
        view.overlay.rightColumns = {triedColumn};
        if (const std::optional<Outlook> outlook = lastStep().outlook(); outlook) {
            view.overlay.lines = outlook->threats();
        }
        panel.verdict = {Kind::SOLUTION, Passage::of(conclusion())};
        view.suggested = "next";
    } else if (state == Phase::MISSED) {
        view.heading = text::taskOf(puzzle);
        addMiss(view, panel);
    } else {
        view.heading = played > 0 ? text::GO_ON_SOLVING() : text::taskOf(puzzle);
        // Who gets which rows depends on who started, and the board does not show that.
        if (ideaOf(puzzle) == Idea::ROWS || (isLongRun(puzzle.goal) && puzzle.start.moveCount() > 1)) {
            const bool isFirst = puzzle.start.playerToMove() == PLAYER_1;
            panel.facts.push_back(isFirst ? text::YOU_MOVED_FIRST() : text::YOU_MOVED_SECOND());
        }
        if (state == Phase::ASKING) {
            addHint(view, panel);
            view.overlay.goodColumns = revealed.empty() ? view.overlay.goodColumns : revealed;
        } else if (judgement.isPending() && current->hasLanded()) {
            panel.verdict = {Kind::WAITING, {text::CHECKING()}};
        }
    }
    view.panel = std::move(panel);
    return view;
}

void ExercisePresenter::addHint(BoardView& view, ExercisePanel& panel) const {
    if (!hint && !isGuiding()) {
        return;
    }
    const Advice advice = Advice::from(remaining(), view.match.lineup);
    view.overlay = advice.marks(isGuiding() ? HintStep::WHY : *hint);
    if (isGuiding()) { // numbered discs mean nothing to a child who cannot read
        view.overlay.ghosts.clear();
    }
    if (hint) {
        panel.verdict = {ExercisePanel::Kind::HINT, advice.words(*hint)};
    }
}

void ExercisePresenter::addMiss(BoardView& view, ExercisePanel& panel) const {
    const Answer& answer = *judgement.answer();
    view.overlay.goodColumns = answer.right;
    view.ghostCount = punishment() != nullptr ? ghosts.value_or(ghostsAtFirst(*punishment())) : 0;
    if (answer.kind == Answer::Kind::WRONG) {
        view.overlay.wrongColumns = {triedColumn};
        if (punishment() != nullptr) {
            view.overlay.addPlan(*punishment(), view.ghostCount);
        } else if (answer.reply) {
            view.overlay.addGhost(view.shown, *answer.reply, "1");
        }
    }
    text::Commentary said = text::describe(answer, remaining(), view.match.lineup);
    said.terms.clear(); // the lessons explain them
    panel.verdict = {ExercisePanel::Kind::MISS, Passage::of(said), ghostSteps(punishment(), view.ghostCount),
                     glimpsesOf(answer.contrast, view.match.lineup)};
    view.suggested = "try-again";
}

text::Commentary ExercisePresenter::whyItWorked() const {
    return text::explain(isLongRun(puzzle.goal) ? lastStep() : puzzle, current->match().lineup);
}

text::Commentary ExercisePresenter::conclusion() const {
    text::Commentary said = whyItWorked();
    said.headline = text::THE_IDEA(text::nameOf(ideaOf(puzzle)));
    return said;
}

std::vector<Actions> ExercisePresenter::exerciseActions() const {
    using namespace command;
    const Actions back{{"back", text::BACK(), Back{}}};
    if (state == Phase::SOLVED) {
        Actions ways{Action{"next", nextLabel(), Next{}, Look::PRIMARY}.with(Icon::PLAY)};
        if (canPlayOn()) {
            ways.push_back({"play-on", text::KEEP_GOING(), PlayOn{}});
        }
        return {ways, back};
    }
    const bool mayHint = (state == Phase::ASKING || state == Phase::MISSED) && hint != HintStep::WHY;
    const Action help{"hint", hintLabel(hint), AskHint{}, Look::PLAIN, mayHint, Icon::HINT};
    if (state == Phase::MISSED) {
        const Action again =
            Action{"try-again", revealed.empty() ? text::TRY_AGAIN() : text::GO_ON_FROM_HERE(), TryAgain{},
                   Look::PRIMARY}
                .with(Icon::AGAIN);
        return {revealed.empty() ? Actions{again, help} : Actions{again}, back};
    }
    return {{help, {"next", text::SKIP(), Next{}, Look::PLAIN, state != Phase::NO_PUZZLE}}, back};
}

} // namespace connectx
