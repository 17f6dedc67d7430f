// Only a proof makes a move wrong.
#include "practice/answer.hpp"

#include "coach/best_line.hpp"
#include "engine/reach.hpp"
#include "engine/tactics.hpp"
#include "practice/examiner.hpp"

namespace connectx {
namespace {

using Kind = Answer::Kind;

/// Enough for every win that a puzzle can hold, at a glance.
constexpr std::uint64_t NODES_FAR_FROM_END = 1'000'000;

Answer refute(Solver& solver, const Game& after, Bounds score, const Budget& budget) {
    Answer answer{.kind = Kind::WRONG, .prospect = prospectOf(score)};
    if (after.isOver()) {
        return answer;
    }
    if (score.upper < 0) {
        answer.punishment = findPlan(solver, after, budget, score.negated());
    } else if (const std::vector<int> blocks = Tactics(after).blocks; !blocks.empty()) {
        answer.reply = blocks.front();
    } else if (score.isExact()) {
        answer.reply = plainestBestMove(solver, after, -score.lower, budget);
    }
    return answer;
}

Answer judgeByScore(Solver& solver, const Puzzle& puzzle, int column, const Budget& stop) {
    const Game& game = puzzle.start;
    Game after = game;
    after.play(column);
    const bool isSolvable =
        isMasterPerfect(game.rules()) || Examiner::isNearEnd(game) || isLongRun(puzzle.goal);
    const Budget budget = isSolvable ? stop : stop.withNodes(NODES_FAR_FROM_END);
    const Bounds inSight = after.isOver() ? Bounds{} : scoreInSight(after).negated();
    const Bounds score = inSight.isExact() ? inSight : solver.solveMove(game, column, budget);

    if (puzzle.goal != Goal::WIN) {
        return score.lower >= 0 && puzzle.goal == Goal::SAVE ? Answer{}
                                                             : refute(solver, after, score, budget);
    }
    if (score.lower <= 0 && !Tactics(game).wins.empty()) {
        // Whoever misses a win at once is not helped by a deep line.
        return refute(solver, after, after.isOver() ? score : inSight, budget);
    }
    if (score.lower <= 0) {
        return score.upper <= 0 ? refute(solver, after, score, budget) : Answer{Kind::UNCLEAR};
    }
    if (!puzzle.plan()) {
        return {};
    }
    const bool isAsFast = movesToWin(game, score.lower) <= puzzle.length();
    const std::optional<std::vector<int>> rest =
        isAsFast ? bestLine(solver, after, budget, score.negated()) : std::nullopt;
    return rest ? Answer{Kind::RIGHT, *rest} : Answer{Kind::SLOWER};
}

} // namespace

Answer judgeAnswer(Solver& solver, const Puzzle& puzzle, int column, const Budget& stop) {
    if (column == puzzle.line.front()) {
        return {Kind::RIGHT, {puzzle.line.begin() + 1, puzzle.line.end()}};
    }
    const Game& game = puzzle.start;
    Examiner examiner(solver, stop);
    if (std::ranges::count(Tactics(game).wins, column) > 0 ||
        (isLongRun(puzzle.goal) && examiner.keeps(game, column, prospectFor(puzzle.goal))) ||
        (puzzle.goal == Goal::DEFEND && !examiner.losesWithin(game, column, puzzle.sight))) {
        return {};
    }
    Answer answer = judgeByScore(solver, puzzle, column, stop);
    return stop.isInterrupted() ? throw OutOfBudget{} : answer;
}

} // namespace connectx
