// Starts with where the win was lost, and then the mistake that was easiest to avoid.
#include "presenters/story.hpp"

#include "engine/reach.hpp"
#include "text/game.hpp"
#include "text/outlook.hpp"
#include "text/plan.hpp"
#include "text/review.hpp"
#include "text/terminal.hpp"

#include <set>

namespace connectx {
namespace {

constexpr double LARGE_BOARD_SECONDS = 2;

class Storyteller {
public:
    Storyteller(Solver& engine, const Match& match, const Review& findings)
        : solver(engine), lineup(match.lineup), review(findings) {}

    void tellMove(const std::string& heading, int number) {
        if (!told.insert(number).second) {
            return;
        }
        const Explanation found = explainMove(solver, review, number, {});
        text::Commentary said =
            text::explainMove(review, number, found, found.isAboutWin, lineup, text::Length::FULL);
        // There is no board here to show the line on.
        if (const Plan* plan = found.plan(found.isAboutWin); plan != nullptr && plan->length() > 1) {
            said.add(text::BEST_PLAY(text::columnsInOrder(plan->line)));
        }
        said.sentences.insert(said.sentences.begin(), text::AS_LINE(std::exchange(said.headline, heading)));
        tell(said);
    }

    void tellDownfall() {
        if (const std::optional<Downfall> downfall = downfallOf(review.game, review.start)) {
            text::Commentary said = text::explain(*downfall, lineup);
            said.headline = text::HOW_IT_ENDED();
            tell(said);
        }
    }

    void tellTurn() {
        const std::optional<Turn> turn = turnOf(review);
        if (turn && !told.contains(turn->number)) {
            tellMove(text::describe(*turn), turn->number);
        } else {
            tell(turn ? text::Commentary{text::describe(*turn)} : text::summarise(review, lineup));
        }
    }

    void tellOtherMistakes() {
        text::Commentary list{text::OTHER_MISTAKES()};
        for (const Mistake& mistake : mistakesOf(review)) {
            if (!told.contains(mistake.number)) {
                list.add(text::MISTAKE_LINE(mistake.number,
                                            text::nameOf(lineup, lineup.seatOfMove(mistake.number)),
                                            text::noteLabel(review, mistake.number)));
            }
        }
        if (!list.sentences.empty()) {
            tell(list);
        }
    }

    std::vector<Passage> paragraphs;

private:
    void tell(text::Commentary said) {
        std::erase_if(said.terms, [&](text::Term term) { return !defined.insert(term).second; });
        paragraphs.push_back(Passage::of(said));
    }

    Solver& solver;
    const Lineup& lineup;
    const Review& review;
    std::set<int> told;
    std::set<text::Term> defined;
};

} // namespace

std::optional<int> lostChanceIn(const Review& review, const Match& match) {
    if (const std::optional<Seat> learner = match.learner()) {
        return lostChanceOf(review, match.lineup.playerIn(learner));
    }
    return std::max(lostChanceOf(review, PLAYER_1), lostChanceOf(review, PLAYER_2));
}

Story storyOf(Solver& solver, const Match& match, std::optional<double> secondsEach) {
    const Lineup& lineup = match.lineup;
    Review review(match.game, match.unjudgedMoves());
    ReviewPace pace{secondsEach};
    pace.seconds = isMasterPerfect(match.game.rules()) ? pace.seconds : LARGE_BOARD_SECONDS;
    runReview(solver, review, {}, pace);

    Story story{match.outcome() ? text::ending(match) : text::status(match)};
    Storyteller teller(solver, match, review);
    if (const std::optional<int> lost = lostChanceIn(review, match)) {
        teller.tellMove(text::describeLostChance(review, *lost, lineup), *lost);
    }
    for (const Seat seat : SEATS) {
        if (const std::optional<Mistake> easiest = easiestMistake(review, lineup.playerIn(seat));
            easiest && match.learner().value_or(seat) == seat) {
            teller.tellMove(text::EASIEST_FOR(text::nameOf(lineup, seat)), easiest->number);
        }
        if (const std::optional<Accuracy> accuracy = accuracyOf(review, lineup.playerIn(seat))) {
            story.accuracies.push_back(
                text::ACCURACY_OF(text::nameOf(lineup, seat), text::describe(*accuracy)));
        }
    }
    teller.tellTurn();
    teller.tellDownfall();
    teller.tellOtherMistakes();
    story.paragraphs = std::move(teller.paragraphs);
    return story;
}

} // namespace connectx
