// What a board shows in every activity.
#include "presenters/board_model.hpp"
#include "presenters/hints.hpp"
#include "text/coach.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {

BoardView BoardModel::view() const {
    BoardView view{match(), shown()};
    const Game& game = view.shown;
    const Lineup& lineup = match().lineup;
    addHeading(view);

    if ((lookingAt || !match().outcome()) && !lineup.waitsForOther(game)) {
        view.aim = BoardView::Aim::ALWAYS;
    }
    view.chosenColumn = chosenColumn;
    view.columnWords = text::readColumn(lineup, game.board(), chosenColumn);
    view.takesKeys = lookingAt || !showsResult();
    view.isThinking = isThinking();
    if (view.isThinking) {
        view.waiting = text::THINKING();
    } else if (lineup.hasTwoComputers() && local->isPaused() && !game.isOver() && !lookingAt) {
        view.waiting = text::PAUSED();
    }

    view.animation = animation;
    view.shake = shake;
    view.confettiSince = confettiSince;
    addAids(view);

    const std::vector<int>& line = match().game.line();
    for (int index = match().inventedMoves; index < std::ssize(line); ++index) {
        view.moves.push_back({index + 1, line[index], index >= match().game.moveCount()});
    }
    view.selectedMove = shownMoves();

    if (const std::optional<JobFailure> failed = failure()) {
        view.failures.push_back({text::describe(*failed),
                                 {{"think-again", text::TRY_AGAIN(), command::ThinkAgain{}},
                                  {"other-setup", text::CHANGE_SETUP(), command::ShowSetup{}}}});
    }
    return view;
}

void BoardModel::addHeading(BoardView& view) const {
    Match told = match();
    told.game = view.shown;
    if (told.game.isOver() && !showsResult()) { // the result waits for the last disc to land
        told.game.undo();
    }
    const std::optional<Outcome> outcome = told.outcome();
    view.headingSeat = outcome ? outcome->winner : told.seatToMove();
    if (!lookingAt) {
        view.heading = text::status(told);
    } else if (told.inventedMoves > 0 && lookingAt == told.inventedMoves) {
        view.heading = text::STARTING_POSITION();
    } else {
        view.heading = text::LOOKING_AT(*lookingAt, match().game.moveCount());
    }
    if (lookingAt > told.inventedMoves) {
        view.spoken = text::readMove(told.lineup, told.lineup.seatOfMove(*lookingAt), *told.game.lastCell());
    }
}

void BoardModel::addAids(BoardView& view) const {
    const Game& game = view.shown;
    const Lineup& lineup = match().lineup;
    Overlay& overlay = view.overlay;
    if (showsThreats() && !game.isOver()) {
        for (const int player : {PLAYER_1, PLAYER_2}) {
            overlay.add({.threats = threatsOf(game.board(), player)});
        }
    }
    // With extra help the legend stays through the other seat's turns, so that the cards do not jump.
    view.explainsThreats = showsThreats() || helps(Seat::ONE) || helps(Seat::TWO);

    if (hint.answer()) {
        const Advice advice = Advice::from(*hint.answer(), lineup);
        overlay.add(advice.marks(*hintStep));
        view.hint = {advice.words(*hintStep), true};
        if (hintStep != HintStep::WHY) {
            view.hint->more = {{"more-hint", hintLabel(hintStep), command::AskHint{}, Look::CHOICE}};
        }
    } else if (swapHint.answer()) {
        view.hint = {{text::HINT_TO_SWAP()}, true};
        if (const auto* drop = std::get_if<request::Drop>(&*swapHint.answer())) {
            view.hint->words = {
                text::TRY_COLUMN(drop->column + 1),
                {game.moveCount() == 0 ? text::HINT_TO_OPEN_EVENLY() : text::HINT_NOT_TO_SWAP()}};
            overlay.goodColumns = {drop->column};
        }
    } else if (hint.isPending() || swapHint.isPending()) {
        view.hint = {{text::LOOKING_FOR_HINT()}, false};
    }
    if (isHelpedTurn()) {
        helper.addTo(view);
    }

    if (!analysed || values.failure()) {
        return;
    }
    view.analysis = values.answer().value_or(Analysis(game.rules().columns()));
    const bool guesses = std::ranges::any_of(view.analysis, &ColumnValue::isEstimate);
    view.analysisLegend = (guesses ? text::GUESSES_ARE_FOR
                                   : text::SCORES_ARE_FOR)(text::nameOf(lineup, lineup.seatToMove(game)));
    if (guesses) {
        view.analysisActions = {{"think-longer", text::THINK_LONGER(), command::AnalyseLonger{}, Look::CHOICE,
                                 canAnalyseLonger()}};
    }
    if (const ColumnValue& value = view.analysis[chosenColumn]; value.kind != ColumnValue::Kind::WAITING) {
        view.columnWords = text::SIDE_BY_SIDE(view.columnWords, text::labelFor(value).whole);
    }
}

} // namespace connectx
