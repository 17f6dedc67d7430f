// Puts a bot's failure into words that are safe to show.
#include "presenters/bot_news.hpp"

#include "base/strings.hpp"
#include "text/bots.hpp"
#include "text/game.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

std::optional<Forfeit> forfeitOn(const BoardModel& board) {
    return board.localTable() != nullptr ? board.localTable()->forfeit() : std::nullopt;
}

/// The bot's seat is offered to a person or a level.
Action takeOver(const Match& match) {
    Setup seats{.rules = match.game.rules(), .starter = match.lineup.starter};
    for (const Seat seat : SEATS) {
        const Occupant& who = match.lineup.occupants[seat];
        seats.names[seat] = botOf(who) ? "" : typedName(who);
        seats.levels[seat] = levelOf(who);
    }
    return {"take-over", text::PLAY_FROM_HERE(), command::AskSeats{seats, match.game, match.inventedMoves}};
}

} // namespace

void reportForfeit(Session& session, const BoardModel& board) {
    std::optional<Forfeit> forfeit = forfeitOn(board);
    if (!forfeit) {
        return;
    }
    const Match& match = board.match();
    effect::BotReport report{text::describe(*forfeit, text::nameOf(match.lineup, match.seatToMove())), {}};
    std::ranges::replace(forfeit->errors, '\t', ' ');
    for (const std::string_view line : split(forfeit->errors, "\r\n")) {
        report.errors.push_back(printable(line));
    }
    session.emit(report);
}

void addBotNews(const BoardModel& board, BoardView& view, PlayPanel& panel) {
    const Match& match = board.match();
    if (panel.result && forfeitOn(board)) {
        panel.result->actions.insert(panel.result->actions.begin(),
                                     Actions{{"forfeit", text::WHAT_WENT_WRONG(), command::ShowForfeit{}}});
    }
    if (const std::optional<SeatedBot> bot = botOf(match.lineup.occupants[match.seatToMove()]);
        bot && !bot->make && !match.outcome()) {
        view.failures.push_back(
            {text::BOT_NOT_KEPT(text::nameOf(match.lineup, match.seatToMove())),
             {takeOver(match), {"without-bot", text::CHANGE_SETUP(), command::ShowSetup{}}}});
    }
}

} // namespace connectx
