// Asks the solver only about the move on show, so that a review does not wait for the lines of all.
#include "coach/explanation.hpp"

#include "engine/estimate.hpp"
#include "engine/opponent.hpp"
#include "engine/tactics.hpp"

namespace connectx {
namespace {

constexpr std::uint64_t EXPLANATION_NODES = 2'000'000;
constexpr double TRIAL_SECONDS = 4;

int likeliestBest(const Game& game, const std::vector<int>& columns, const Budget& stop) {
    std::pair best(-1, 0);
    for (const int column : columns) {
        const int expected = estimateMove(game, column, stop.withNodes(2 * QUICK_ESTIMATE_NODES));
        best = expected > best.first ? std::pair(expected, column) : best;
    }
    return best.second;
}

void findBetter(Solver& solver, const Review& review, int number, const Budget& budget, Explanation& found) {
    const MoveReview& move = review.moves[number - 1];
    const Game before = review.game.after(number - 1);
    const Tactics tactics(before);
    if (move.best.isExact() && move.played.upper < move.best.lower) {
        std::ranges::copy_if(tactics.open, std::back_inserter(found.better), [&](int column) {
            return solver.reaches(before, column, move.best.lower, budget);
        });
        std::ranges::sort(found.better);
    }
    if (!found.better.empty() || move.verdict() == Verdict::BEST) {
        return;
    }
    if (const std::vector<int>& instead = move.noted.instead; !instead.empty()) {
        found.ground = Explanation::Ground::NOTE;
        found.better = {likeliestBest(before, instead, budget)};
        return;
    }
    const bool isOutdone = move.best.lower > move.played.upper;
    std::vector<int> columns = tactics.safe;
    std::erase_if(columns, [&](int column) {
        return isOutdone && !solver.reaches(before, column, move.best.lower, budget);
    });
    if (!columns.empty() && (isOutdone || review.costOf(number) > 0)) {
        found.ground = Explanation::Ground::ESTIMATE;
        found.better = {likeliestBest(before, columns, budget)};
        std::erase(found.better, review.game.moves()[number - 1]);
    }
}

} // namespace

Explanation explainMove(Solver& solver, const Review& review, int number, const Budget& stop) {
    const Budget budget = isMasterPerfect(review.game.rules()) ? stop : stop.withNodes(EXPLANATION_NODES);
    const MoveReview& move = review.moves[number - 1];
    const Game before = review.game.after(number - 1);
    const Game after = review.game.after(number);
    Explanation found;
    findBetter(solver, review, number, budget, found);
    if (!after.isOver() && (move.played.upper < 0 || scoreInSight(after).lower > 0)) {
        found.punishment = findPlan(solver, after, budget, move.played.negated());
    }
    if (move.best.lower > 0 || scoreInSight(before).lower > 0) {
        found.win = findPlan(solver, before, budget, move.best);
    }
    if (found.win && !found.better.empty() && found.ground != Explanation::Ground::BEST) {
        found.better = {found.win->line.front()};
        found.ground = Explanation::Ground::BEST;
        std::erase(found.better, review.game.moves()[number - 1]);
    }
    if (const std::optional<Mistake> mistake = mistakeAt(review, number); mistake && isQuiet(*mistake)) {
        found.contrast = findContrast(solver, before, review.game.moves()[number - 1], budget);
    }
    found.isAboutWin =
        !found.punishment || move.noted.note == Note::MISSED_WIN || move.noted.note == Note::MISSED_TRAP;
    return found;
}

Trial tryMove(Solver& solver, const Game& before, int column, const Budget& stop) {
    Game after = before;
    after.play(column);
    Trial trial{Review(after, before.moveCount()), {}};
    runReview(solver, trial.review, stop, {.seconds = TRIAL_SECONDS});
    trial.explanation = explainMove(solver, trial.review, trial.number(), stop);
    return trial;
}

} // namespace connectx
