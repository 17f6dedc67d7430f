// Which move the review shows. review_view.cpp says what is shown of it.
#include "presenters/review.hpp"

#include "presenters/lesson.hpp"
#include "presenters/opening.hpp"
#include "presenters/retry.hpp"

namespace connectx {

ReviewPresenter::ReviewPresenter(Session& owner, const std::shared_ptr<BoardModel>& reviewed)
    : StudyPresenter(owner, reviewed), known(game->match().game, game->match().unjudgedMoves()) {
    restart();
    showKeyMove();
}

bool ReviewPresenter::apply(const Command& command) {
    using namespace command;
    const bool isOwn = command.handle(
        [&](ShowReview) {},
        [&](Retry retry) {
            if (retry.number > known.start && retry.number <= known.game.moveCount()) {
                follows = false;
                why.reset();
                session.open<RetryPresenter>(game->match(), retry.number);
            }
        },
        [&](StepToMistake step) {
            if (const std::optional<int> number = mistakeBeside(step.direction)) {
                select(*number);
            }
        },
        [&](ToggleWhy) {
            showsMore = false;
            if (why) {
                why.reset();
            } else {
                askWhy();
            }
        },
        [&](ToggleMore) {
            follows = false;
            showsMore = !showsMore;
        },
        [&](ShowPlan show) {
            if (why) {
                why->showsWin = show.isWin;
                why->ghosts.reset();
            }
        },
        [&](ShowGhosts show) {
            if (plan() != nullptr) {
                why->ghosts = std::clamp(show.count, 0, static_cast<int>(plan()->line.size()));
            }
        },
        [&](ThinkAgain) {
            if (task.failure()) {
                restart();
            }
            if (why && why->task.failure()) {
                askWhy();
            }
            current->apply(command);
        },
        [&](ReviewLonger) {
            effort = std::min(effort + 1, MOST_EFFORT);
            restart();
        },
        [&](OpenLesson link) { session.open<LessonPresenter>(pupilOfMove(), link.number, false); },
        [&](const StartOpening& link) {
            session.open<OpeningPresenter>(pupilOfMove(), known.game.rules(), link);
        });
    return isOwn || StudyPresenter::apply(command);
}

void ReviewPresenter::restart() {
    known = Review(findings());
    known.finished = false;
    task = askForReview(session.worker, known, effort);
}

void ReviewPresenter::askWhy() {
    if (hasMoveOnShow()) {
        showBefore(selectedMove());
        why = {askForExplanation(session.worker, findings(), *nextMove), findings().finished};
    }
}

std::shared_ptr<Pupil> ReviewPresenter::pupilOfMove() {
    follows = false;
    const Lineup& lineup = game->match().lineup;
    const Seat mover = lineup.seatOfMove(selectedMove());
    const std::string name = typedName(lineup.occupants[lineup.isPerson(mover) ? mover : other(mover)]);
    return std::make_shared<Pupil>(session.records, name);
}

void ReviewPresenter::advance() {
    if (follows && findings().sketched) {
        showKeyMove();
        follows = !findings().finished;
    }
    if (why && !why->isFinal && findings().finished && plan() == nullptr) {
        askWhy();
    }
    StudyPresenter::advance();
}

void ReviewPresenter::showKeyMove() {
    const Match& match = game->match();
    const std::optional<Mistake> easiest = easiestMistake(findings(), match.lineup.playerIn(match.learner()));
    const std::optional<Turn> turn = turnOf(findings());
    const std::optional<int> number =
        easiest ? std::optional(easiest->number) : (turn ? std::optional(turn->number) : std::nullopt);
    if (number && number != nextMove) {
        showBefore(*number);
        follows = true;
    }
}

void ReviewPresenter::select(int number) {
    if (mistakeAt(findings(), number)) {
        showBefore(number);
    } else {
        showGameAt(number);
    }
}

void ReviewPresenter::showBefore(int number) {
    showGameAt(number - 1);
    nextMove = number;
}

void ReviewPresenter::onBoardMoved() {
    follows = false;
    showsMore = false;
    nextMove.reset();
    why.reset();
}

std::optional<int> ReviewPresenter::mistakeBeside(int direction) const {
    const Lineup& lineup = game->match().lineup;
    for (int number = selectedMove() + direction; number > known.start; number += direction) {
        if (direction > 0 && number > known.game.moveCount()) {
            break;
        }
        // Nobody learns from the computer's mistakes, unless there are no others.
        if (mistakeAt(findings(), number) &&
            (lineup.isPerson(lineup.seatOfMove(number)) || !lineup.hasPerson())) {
            return number;
        }
    }
    return std::nullopt;
}

const Explanation* ReviewPresenter::explanation() const {
    return why && why->task.answer() ? &*why->task.answer() : nullptr;
}

bool ReviewPresenter::showsWin() const {
    const Explanation* found = explanation();
    return found != nullptr && why->showsWin.value_or(found->isAboutWin);
}

const Plan* ReviewPresenter::plan() const {
    return explanation() != nullptr ? explanation()->plan(showsWin()) : nullptr;
}

int ReviewPresenter::ghostCount() const {
    return plan() != nullptr ? why->ghosts.value_or(ghostsAtFirst(*plan())) : 0;
}

} // namespace connectx
