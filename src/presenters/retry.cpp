// Judges the move that is tried. The answer is a hint, so it shows only when asked for.
#include "presenters/retry.hpp"

#include "presenters/play.hpp"
#include "text/review.hpp"
#include "text/window.hpp"

namespace connectx {

RetryPresenter::RetryPresenter(Session& owner, Match reviewed, int moveNumber)
    : BoardPresenter(owner, nullptr), original(std::move(reviewed)), number(moveNumber) {
    setBoard();
}

void RetryPresenter::setBoard() {
    trial = {};
    current = std::make_shared<BoardModel>(session, original.practiceFrom(number - 1));
    current->localTable()->setPaused(true);
    session.emit(effect::Refocus{});
}

void RetryPresenter::checkMove() {
    const Game& game = current->match().game;
    trial = askForTrial(session.worker, game.after(number - 1), game.moves().back());
}

void RetryPresenter::playOn() {
    current->localTable()->keep();
    current->localTable()->setPaused(false);
    session.show<PlayPresenter>(current);
}

bool RetryPresenter::apply(const Command& command) {
    using namespace command;
    const bool isOwn =
        command.handle([&](TryAgain) { setBoard(); }, [&](PlayOn) { playOn(); },
                       [&](ShowReview) { session.close(); }, [&](ShowStudy) { session.close(); },
                       [&](Undo) {
                           if (hasTried()) {
                               setBoard();
                           } else {
                               current->report(Refusal{Refusal::Reason::NOTHING_TO_UNDO});
                           }
                       },
                       [&](ThinkAgain) {
                           if (trial.failure()) {
                               checkMove();
                           }
                           current->apply(command);
                       });
    if (isOwn) {
        return true;
    }

    // The first disc is the try. Any other change to the game turns it into one that is played on.
    const Game before = current->match().game;
    const bool isTheTry = !hasTried() && !current->isLookingBack() && command.as<Drop>() != nullptr;
    const bool isForBoard = BoardPresenter::apply(command);
    if (current->match().game != before) {
        isTheTry ? checkMove() : playOn();
    }
    return isForBoard;
}

View RetryPresenter::view() const {
    BoardView view = current->view();
    RetryPanel panel{text::MOVE_AGAIN(number)};
    if (const std::optional<JobFailure> failure = trial.failure()) {
        view.failures = {failureOf(*failure)};
    } else if (trial.answer() && current->hasLanded()) {
        addVerdict(*trial.answer(), view, panel);
    } else {
        panel.words = {hasTried() ? text::CHECKING() : text::FIND_BETTER_MOVE(),
                       {text::GAME_WENT_ON(original.game.moves()[number - 1] + 1)}};
    }
    if (!hasTried()) {
        panel.actions.push_back({"answer", text::SHOW_ANSWER(), command::AskHint{HintStep::WHY}});
    }
    panel.actions.push_back({"back-to-review", text::BACK_TO_REVIEW(), command::ShowReview{}});
    view.panel = std::move(panel);
    view.actions = gameActions();
    return view;
}

void RetryPresenter::addVerdict(const Trial& verdict, BoardView& view, RetryPanel& panel) const {
    const bool failed = verdict.mistake().has_value();
    text::Commentary said = text::describe(verdict, current->match().lineup);
    if (const std::optional<Plan>& punishment = verdict.explanation.punishment; failed && punishment) {
        said.add(text::explainPunishment(*punishment, current->match().lineup));
        if (!current->isLookingBack()) {
            view.overlay.addPlan(*punishment, ghostsAtFirst(*punishment));
        }
    }
    panel.words = Passage::of(said);
    panel.next = {
        {"try-another", text::TRY_ANOTHER(), command::TryAgain{}, failed ? Look::PRIMARY : Look::PLAIN},
        {"play-on", text::PLAY_ON(), command::PlayOn{}, failed ? Look::PLAIN : Look::PRIMARY}};
    view.suggested = failed ? "try-another" : "play-on";
}

} // namespace connectx
