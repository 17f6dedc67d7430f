// Passes commands to the board, and reads the board aloud.
#include "presenters/board_presenter.hpp"

#include "text/coach.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/review.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {

bool BoardPresenter::apply(const Command& command) {
    const int row = std::exchange(nextRowToRead, 0) % current->match().game.rules().rows();
    return command.handle([&](command::Read wanted) { read(wanted.part, row); }) || current->apply(command);
}

void BoardPresenter::read(command::Read::Part part, int row) {
    using enum command::Read::Part;
    const Match& match = current->match();
    const Game game = current->shown();
    if (part == COLUMN) {
        session.tell(current->view().columnWords);
    } else if (part == ROW) {
        session.tell(text::readRow(match.lineup, game.board(), row));
        nextRowToRead = row + 1;
    } else if (part == MOVE) {
        const std::string move =
            game.moveCount() > match.inventedMoves
                ? text::readMove(match.lineup, match.lineup.seatOfMove(game.moveCount()), *game.lastCell())
                : text::NO_MOVE_YET();
        session.tell(text::SIDE_BY_SIDE(move, current->isLookingBack() ? text::status(match.lineup, game)
                                                                       : current->view().heading));
    } else if (current->report(current->checkAids())) {
        current->table().ask(request::UseAid{Aid::ANALYSIS});
        session.tell(text::readThreats(match.lineup, game.board()));
    }
}

std::vector<Actions> BoardPresenter::gameActions() const {
    using namespace command;
    const Match& match = current->match();
    std::vector<Actions> groups;
    if (match.lineup.hasTwoComputers() && !match.outcome()) {
        groups.push_back(
            {{"pause", current->localTable()->isPaused() ? text::GO_ON() : text::PAUSE(), TogglePause{}}});
    }
    const bool canUndo = match.game.moveCount() > match.inventedMoves;
    groups.push_back({{"undo", text::UNDO(), Undo{}, Look::PLAIN, canUndo, Icon::UNDO},
                      {"redo", text::REDO(), Redo{}, Look::PLAIN, match.game.canRedo(), Icon::REDO},
                      Action{"hint", text::HINT(), AskHint{}}.with(Icon::HINT)});
    groups.push_back(aidSwitches());
    return groups;
}

Actions BoardPresenter::aidSwitches() const {
    const Preferences& preferences = session.preferences();
    return {{"analysis", preferences.analysing ? text::ANALYSIS_ON() : text::ANALYSIS_OFF(),
             command::ToggleAnalysis{}},
            {"threats", preferences.showsThreats ? text::THREATS_ON() : text::THREATS_OFF(),
             command::ToggleThreats{}}};
}

Failure failureOf(JobFailure failure) {
    return {text::describe(failure), {{"ask-again", text::TRY_AGAIN(), command::ThinkAgain{}}}};
}

std::optional<Steps> ghostSteps(const Plan* plan, int shown) {
    const int total = plan != nullptr ? static_cast<int>(plan->line.size()) : 0;
    return total > 1 ? std::optional(Steps{text::BEST_PLAY_STEP(shown, total), 0, shown, total})
                     : std::nullopt;
}

} // namespace connectx
