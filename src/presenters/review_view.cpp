// The review's cards and marks: the game as a whole, and the move on show.
#include "engine/reach.hpp"
#include "presenters/review.hpp"
#include "presenters/story.hpp"
#include "text/coach.hpp"
#include "text/course.hpp"
#include "text/outlook.hpp"
#include "text/practice.hpp"
#include "text/review.hpp"
#include "text/terminal.hpp"
#include "text/training.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

Graph graphOf(const Review& review, const Lineup& lineup) {
    Graph graph{review.start};
    for (int count = review.start; count <= review.game.moveCount(); ++count) {
        const std::optional<int> expected = review.expectedAfter(count);
        graph.points.push_back({expected, expected && (review.prospectAfter(count) || *expected % 100 == 0)});
    }
    for (const Seat seat : SEATS) {
        if (const std::optional<Accuracy> accuracy = accuracyOf(review, lineup.playerIn(seat));
            accuracy && review.sketched) {
            graph.accuracy[seat] = text::describe(*accuracy);
        }
    }
    return graph;
}

/// Whether the opening trainer has the position before that move: an early slip by the side that it trains.
bool isForTrainer(const Review& review, int number) {
    const std::optional<Mistake> mistake = mistakeAt(review, number);
    const std::optional<Prospect> start = review.prospectAfter(0);
    return mistake && isOpeningMistake(*mistake) && isMasterPerfect(review.game.rules()) && start &&
           mistake->player() == (start == Prospect::LOSS ? PLAYER_2 : PLAYER_1) &&
           review.prospectAfter(number - 1) == start && review.isBlunder(number);
}

} // namespace

View ReviewPresenter::view() const {
    BoardView view = studyView();
    addMarks(view);
    for (const std::optional<JobFailure> failure :
         {task.failure(), why ? why->task.failure() : std::nullopt}) {
        if (failure && view.failures.empty()) {
            view.failures.push_back(failureOf(*failure));
        }
    }

    const auto step = [&](const char* id, const text::Phrase<>& label, int direction) {
        return Action{id, label(), command::StepToMistake{direction}, Look::CHOICE,
                      mistakeBeside(direction).has_value()};
    };
    ReviewCards cards{
        {step("previous-mistake", text::MISTAKE_BEFORE, -1), step("next-mistake", text::MISTAKE_AFTER, 1)}};
    if (!why && !isInVariation()) {
        cards.overview = overview();
    }
    if (hasMoveOnShow()) {
        cards.move = moveCard();
    }
    auto& panel = std::get<StudyPanel>(view.panel);
    panel.close.id = "close-review";
    panel.review = std::move(cards);
    if (!isInVariation()) {
        view.suggested = hasMoveOnShow() ? "retry" : panel.close.id;
    }
    return view;
}

void ReviewPresenter::addMarks(BoardView& view) const {
    for (MoveEntry& move : view.moves) {
        if (move.isUndone || move.isVariation) {
            continue;
        }
        move.note = text::noteLabel(findings(), move.number);
        if (const std::optional<Mistake> mistake = mistakeAt(findings(), move.number)) {
            move.fault = mistake->kind == Mistake::Kind::DOUBTFUL ? MoveEntry::Fault::GUESSED
                                                                  : MoveEntry::Fault::CERTAIN;
        }
    }
    if (!nextMove) {
        return;
    }

    view.heading = text::BEFORE_MOVE(*nextMove);
    view.spoken.clear();
    Overlay marks;
    if (!showsWin() || plan() == nullptr) {
        marks.addGhost(view.shown, known.game.moves()[*nextMove - 1],
                       mistakeAt(findings(), *nextMove) ? "?" : "•");
    }
    if (const Explanation* found = explanation()) {
        marks.goodColumns = found->better;
    }
    view.ghostCount = ghostCount();
    if (plan() != nullptr) {
        marks.addPlan(*plan(), view.ghostCount);
    }
    view.overlay.add(marks);
}

ReviewOverview ReviewPresenter::overview() const {
    const Review& review = findings();
    const Lineup& lineup = game->match().lineup;
    ReviewOverview shown;
    if (review.movesToJudge() > 0) {
        shown.graph = graphOf(review, lineup);
    }
    if (task.isPending()) {
        shown.progress = review.judgedMoves() / std::max<double>(review.movesToJudge(), 1);
    }
    const std::optional<int> lost = review.sketched ? lostChanceIn(review, game->match()) : std::nullopt;
    if (lost) {
        shown.lead.push_back(
            {"lost", text::describeLostChance(review, *lost, lineup), command::LookAt{*lost}, Look::CHOICE});
    }
    if (const std::optional<Downfall> downfall = downfallOf(review.game, review.start)) {
        shown.summary = text::explain(*downfall, lineup).sentences;
    }
    if (const std::optional<Turn> turn = turnOf(review); turn && review.sketched) {
        if (turn->number != lost) {
            shown.links.push_back(
                {"turn", text::describe(*turn), command::LookAt{turn->number}, Look::CHOICE});
        }
    } else if (review.finished) {
        shown.summary.push_back(text::AS_LINE(text::summarise(review, lineup).headline));
    } else {
        shown.links.push_back(
            {"turn", text::reviewProgress(review), command::Nothing{}, Look::CHOICE, false});
    }
    if (review.finished && review.judgedMoves() < review.movesToJudge() && effort < MOST_EFFORT) {
        shown.links.push_back({"review-longer", text::THINK_LONGER(), command::ReviewLonger{}, Look::CHOICE});
    }
    return shown;
}

MoveCard ReviewPresenter::moveCard() const {
    using namespace command;
    const Lineup& lineup = game->match().lineup;
    const Explanation* found = explanation();
    const auto commentary = [&](text::Length length) {
        return found != nullptr
                   ? text::explainMove(findings(), selectedMove(), *found, showsWin(), lineup, length)
                   : text::describeMove(findings(), selectedMove(), lineup);
    };
    const Passage full = Passage::of(commentary(text::Length::FULL));
    MoveCard card{
        showsMore ? full : Passage{full.headline, commentary(text::Length::SHORT).sentences},
        why.has_value(),
        {{"retry", text::TRY_MOVE_AGAIN(), Retry{selectedMove()}, why ? Look::PLAIN : Look::PRIMARY},
         {"why", why ? text::HIDE_WHY() : text::SHOW_WHY(), ToggleWhy{}}}};
    if (why && why->task.isPending()) {
        card.words.sentences = {text::CHECKING()};
    }
    if (found != nullptr && found->punishment && found->win) {
        card.lines = {{"punishment", text::AFTER_THE_MOVE(), ShowPlan{false}, choiceLook(!showsWin())},
                      {"way-to-win", text::THE_WAY_TO_WIN(), ShowPlan{true}, choiceLook(showsWin())}};
    }
    card.ghosts = ghostSteps(plan(), ghostCount());
    if (found != nullptr) {
        card.glimpses = glimpsesOf(found->contrast, lineup);
    }

    if (!full.definitions.empty() || (found != nullptr && full.sentences != card.words.sentences) ||
        showsMore) {
        card.links.push_back({"more", showsMore ? text::LESS() : text::MORE(), ToggleMore{}, Look::CHOICE});
    }
    if (const std::optional<Idea> idea = ideaBehind(findings(), selectedMove(), plan())) {
        const int lesson = text::lessonOn(*idea);
        card.links.push_back(
            {"lesson", text::LESSON_ON(text::course().at(lesson).title()), OpenLesson{lesson}, Look::CHOICE});
    }
    if (isForTrainer(findings(), selectedMove())) {
        card.links.push_back({"train", text::TRAIN_FROM_HERE(),
                              StartOpening{findings().game.after(selectedMove() - 1)}, Look::CHOICE});
    }
    return card;
}

} // namespace connectx
