// The words for a reviewed game as a whole.
#include "text/game.hpp"
#include "text/review.hpp"

namespace connectx::text {
namespace {

std::string unjudged(const Review& review) {
    std::vector<std::string> ranges;
    for (const auto [first, last] : review.unjudgedMoves()) {
        ranges.push_back(first == last ? std::to_string(first)
                                       : say("{first} to {last}", {{"first", first}, {"last", last}}));
    }
    return sayCounted("Move {moves} could not be solved in time.",
                      "Moves {moves} could not be solved in time.",
                      review.movesToJudge() - review.judgedMoves(), {{"moves", listed(ranges)}});
}

Commentary withoutTurn(const Review& review, const Lineup& lineup) {
    const std::optional<Prospect> prospect = review.prospectAfter(review.start);
    if (!prospect || review.judgedMoves() < review.movesToJudge()) {
        return {say("No move is proven to have turned the game")};
    }
    const Seat winner = prospect == Prospect::WIN ? lineup.starter : other(lineup.starter);
    return {say("No move turned the game"),
            {prospect == Prospect::DRAW
                 ? say("With best play it was a tie all along.")
                 : say("{name} had a win from the start, and kept it.", {{"name", nameOf(lineup, winner)}})}};
}

} // namespace

std::string describe(Turn turn) {
    const Details details{{"number", turn.number}};
    return turn.isProven ? say("The game turned on move {number}", details)
                         : say("The game probably turned on move {number}", details);
}

std::string describeLostChance(const Review& review, int number, const Lineup& lineup) {
    const Details details{{"name", nameOf(lineup, lineup.seatOfMove(number))}, {"number", number}};
    return review.moves[number - 1].best.lower > 0 ? say("{name} lost the win on move {number}", details)
                                                   : say("{name} lost the tie on move {number}", details);
}

Commentary summarise(const Review& review, const Lineup& lineup) {
    if (review.movesToJudge() == 0) {
        return {review.start > 0 ? say("A board has no moves to review")
                                 : say("There are no moves to review")};
    }
    Commentary summary = withoutTurn(review, lineup);
    if (const std::optional<Turn> turn = turnOf(review)) {
        summary = describeMove(review, turn->number, lineup);
        summary.headline = describe(*turn);
        summary.sentences.resize(turn->isProven || mistakeAt(review, turn->number) ? 1 : 0);
        if (const std::vector<int>& better = review.moves[turn->number - 1].better; !better.empty()) {
            summary.add(
                describeBetter(review, turn->number, {better, Explanation::Ground::BEST, {}, {}}, lineup));
        }
    }
    if (review.judgedMoves() < review.movesToJudge()) {
        summary.add(unjudged(review));
    }
    return summary;
}

std::string describe(Accuracy accuracy) {
    const Details details{{"number", accuracy.percent}};
    return accuracy.isEstimate ? say("about {number}%", details) : say("{number}%", details);
}

std::string reviewProgress(const Review& review) {
    return sayCounted("Solved {judged} of {count} move…", "Solved {judged} of {count} moves…",
                      review.movesToJudge(), {{"judged", review.judgedMoves()}});
}

} // namespace connectx::text
