// The seats and the result of a game, and what the player can do once it is over.
#include "presenters/play.hpp"

#include "presenters/bot_news.hpp"
#include "presenters/people.hpp"
#include "presenters/review.hpp"
#include "text/game.hpp"
#include "text/window.hpp"

namespace connectx {

PlayPresenter::PlayPresenter(Session& owner, const Match& match)
    : BoardPresenter(owner, std::make_shared<BoardModel>(owner, match)) {
    current->localTable()->keep();
}

PlayPresenter::PlayPresenter(Session& owner, const SavedMatch& saved)
    : BoardPresenter(owner, std::make_shared<BoardModel>(owner, saved)) {}

bool PlayPresenter::apply(const Command& command) {
    using namespace command;
    return command.handle([&](PlayAgain again) { playAgain(again.starter); },
                          [&](ShowForfeit) { reportForfeit(session, *current); },
                          [&](ShowReview) {
                              if (mayAnalyse()) {
                                  session.open<ReviewPresenter>(current);
                              }
                          },
                          [&](ShowStudy) {
                              if (mayAnalyse()) {
                                  session.open<StudyPresenter>(current);
                              }
                          }) ||
           BoardPresenter::apply(command);
}

void PlayPresenter::advance() {
    const bool hadResult = current->showsResult();
    current->advance(!session.isCovered);
    if (!hadResult && current->showsResult()) {
        reportForfeit(session, *current);
    }
}

bool wouldMasterStart(const Match& match) {
    const Lineup& lineup = match.lineup;
    return match.swapRule == SwapRule::OFF && lineup.isPerson(lineup.starter) &&
           levelOf(lineup.occupants[other(lineup.starter)]) == Level::MASTER;
}

void PlayPresenter::playAgain(std::optional<Seat> starter) {
    const Lineup& lineup = current->match().lineup;
    if (!current->resultListens()) {
        return;
    }
    if (starter || !wouldMasterStart(current->match())) {
        current->report(current->table().ask(request::PlayAgain{starter}));
        return;
    }
    session.emit(
        effect::Choice{text::WHO_STARTS(),
                       {{"i-start", text::I_START(), command::PlayAgain{lineup.starter}, Look::PRIMARY},
                        {"master-starts", text::whoPlays(Computer{Level::MASTER}),
                         command::PlayAgain{other(lineup.starter)}}},
                       "i-start"});
}

bool PlayPresenter::mayAnalyse() {
    if (const std::optional<Refusal> refusal = current->checkAids()) {
        return current->report(refusal);
    }
    return showsBoard() && !current->table().ask(request::UseAid{Aid::ANALYSIS});
}

BoardView PlayPresenter::playView() const {
    BoardView view = current->view();
    const Match& match = current->match();
    const MatchScore score = current->showsResult() ? match.score() : match.earlierGames;
    const std::optional<Outcome> outcome = match.outcome();
    PlayPanel panel;
    for (const Seat seat : SEATS) {
        panel.seats[seat] = {text::nameOf(match.lineup, seat),
                             current->helps(seat) ? text::WITH_HELP() : text::roleOf(match.lineup, seat),
                             score.wins[seat], outcome ? outcome->winner == seat : match.seatToMove() == seat,
                             portraitIn(session.people, match.lineup, seat)};
    }
    if (const Seat mover = match.seatToMove();
        match.maySwap() && match.lineup.isPerson(mover) && !current->isLookingBack()) {
        panel.offer = {text::MAY_SWAP(text::nameOf(match.lineup, mover)),
                       {{"swap", text::SWAP(), command::Ask{request::Swap{}}}}};
    }
    if (current->showsResult()) {
        panel.result = resultCard();
        const std::optional<Seat> loser = outcome.value().loser();
        const std::optional<Level> beaten = loser ? levelOf(match.lineup.occupants[*loser]) : std::nullopt;
        if (beaten && beaten < Level::MASTER && match.lineup.hasPerson() && !match.marks.openedFinished) {
            panel.result->nextLevel = {
                challenge("next-level", typedName(match.lineup.occupants[other(*loser)]),
                          LEVELS.at(static_cast<int>(*beaten) + 1), match.game.rules())};
        }
        view.suggested = current->isLookingBack() ? "" : "again";
    }
    addBotNews(*current, view, panel);
    view.panel = std::move(panel);
    view.actions = gameActions();
    // A second click would play the other person's disc or a second move, or brush a warning aside.
    view.ignoresDoubleClicks = true;
    return view;
}

ResultCard PlayPresenter::resultCard() const {
    using enum ResultCard::Mood;
    const Match& match = current->match();
    const std::optional<Seat> winner = match.outcome().value().winner;
    const auto mood = !winner || !match.lineup.hasPerson() ? NEUTRAL : (current->isLost() ? LOST : WON);
    const auto answer = [&](const Command& command) {
        return current->resultListens() ? command : command::Nothing{};
    };
    const int ties = match.score().ties;
    return {mood,
            mood == NEUTRAL ? text::GAME_OVER() : (mood == LOST ? text::GOOD_TRY() : text::WELL_PLAYED()),
            mood == LOST ? levelOf(match.lineup.occupants[*winner]) : std::nullopt,
            text::ending(match),
            text::describe(match.score(), match.lineup),
            ties > 0 ? text::tiesInMatch(ties) : "",
            {{Action{"again", text::PLAY_AGAIN(), command::PlayAgain{}, Look::PRIMARY}.with(Icon::AGAIN),
              Action{"review", text::REVIEW(), command::ShowReview{}}.with(Icon::REVIEW)},
             {{"change-setup", text::CHANGE_SETUP(), answer(command::ShowSetup{})},
              {"quit", text::QUIT(), answer(command::Quit{})}}}};
}

} // namespace connectx
