// Puts cautions and tips into words, and onto the board.
#include "presenters/helper.hpp"

#include "text/coach.hpp"
#include "text/game.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"

namespace connectx {

bool Helper::warnsOf(Session& session, const Match& match, int column) {
    if (match.game.check(column) != MoveResult::PLAYED || warnedColumn == column) {
        return false;
    }
    const Caution caution = cautionOn(match.game, column);
    if (caution == Caution::NONE) {
        return false;
    }
    warnedColumn = column;
    const std::string opponent = text::nameOf(match.lineup, other(match.seatToMove()));
    session.warn(caution == Caution::MISSES_WIN      ? text::MISSES_WIN()
                 : caution == Caution::LOSES_AT_ONCE ? text::LOSES_AT_ONCE(column + 1, opponent)
                                                     : text::LETS_TRAP(column + 1, opponent));
    session.emit(Sound::REFUSED);
    return true;
}

void Helper::lookForTip(Worker& worker, const Match& match) {
    if (!tip.isPending() && !tip.answer() && !tip.failure() && tipsShown[match.seatToMove()] < TIPS_A_GAME) {
        tip = {worker, Priority::HINT,
               [game = match.game](const Worker::Engine& engine, const auto& publish) {
                   publish(findTip(engine.solver, game, engine.budget));
               }};
    }
}

std::optional<int> Helper::showTip(Seat seat) {
    const std::optional<int> column = tip.answer().value_or(std::nullopt);
    tipsShown[seat] += column && !std::exchange(isTipShown, true) ? 1 : 0;
    return column;
}

void Helper::addTo(BoardView& view) const {
    if (warnedColumn) {
        Game tried = view.shown;
        tried.play(*warnedColumn);
        view.overlay.addGhost(view.shown, *warnedColumn, "?");
        const bool canWin = cautionOn(view.shown, *warnedColumn) == Caution::MISSES_WIN;
        const Game& threatened = canWin ? view.shown : tried;
        view.overlay.lines = playableThreatsOf(threatened.board(), threatened.playerToMove());
    }
    const std::optional<int> column = tip.answer().value_or(std::nullopt);
    if (!column || view.hint) {
        return;
    }
    if (isTipShown) {
        view.hint = {{text::TRY_COLUMN(*column + 1)}, true};
        view.overlay.goodColumns = {*column};
    } else {
        view.hint = {
            {text::THERE_IS_A_TIP()},
            true,
            {Action{"show-tip", text::SHOW_TIP(), command::ShowTip{}, Look::CHOICE}.with(Icon::HINT)}};
    }
}

} // namespace connectx
