// An exercise's marks on the board, and its cards.
#include "presenters/exercise.hpp"
#include "presenters/hints.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/practice.hpp"
#include "text/review.hpp"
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
        panel.verdict = {Kind::SOLUTION, Passage::of(conclusion())};
        view.suggested = "next";
    } else if (state == Phase::MISSED) {
        view.heading = text::taskOf(puzzle);
        addMiss(view, panel);
    } else {
        view.heading = played > 0 ? text::GO_ON_SOLVING() : text::taskOf(puzzle);
        // Who gets which rows depends on who started, and the board does not show that.
        if (ideaOf(puzzle) == Idea::ROWS) {
            const bool isFirst = puzzle.start.playerToMove() == PLAYER_1;
            panel.facts.push_back(isFirst ? text::YOU_MOVED_FIRST() : text::YOU_MOVED_SECOND());
        }
        if (state == Phase::ASKING) {
            addHint(view, panel);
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
    panel.verdict = {ExercisePanel::Kind::MISS, Passage::of(said), ghostSteps(punishment(), view.ghostCount)};
    view.suggested = "try-again";
}

text::Commentary ExercisePresenter::conclusion() const {
    text::Commentary said = text::explain(puzzle, current->match().lineup);
    said.headline = text::THE_IDEA(text::nameOf(ideaOf(puzzle)));
    return said;
}

std::vector<Actions> ExercisePresenter::exerciseActions() const {
    using namespace command;
    const Actions back{{"back", text::BACK(), Back{}}};
    if (state == Phase::SOLVED) {
        return {{Action{"next", nextLabel(), Next{}, Look::PRIMARY}.with(Icon::PLAY)}, back};
    }
    const bool mayHint = (state == Phase::ASKING || state == Phase::MISSED) && hint != HintStep::WHY;
    const Action help{"hint", hintLabel(hint), AskHint{}, Look::PLAIN, mayHint, Icon::HINT};
    if (state == Phase::MISSED) {
        return {{Action{"try-again", text::TRY_AGAIN(), TryAgain{}, Look::PRIMARY}.with(Icon::AGAIN), help},
                back};
    }
    return {{help, {"next", text::SKIP(), Next{}, Look::PLAIN, state != Phase::NO_PUZZLE}}, back};
}

} // namespace connectx
