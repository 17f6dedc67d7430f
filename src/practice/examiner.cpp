// "Wins within N moves" is a bound on the score, and the solver tests it without looking further.
#include "practice/examiner.hpp"

#include "coach/best_line.hpp"
#include "engine/tactics.hpp"

namespace connectx {
namespace {

int scoreOfWinWithin(const Game& game, int moves) {
    return std::max(1, scoreOfWinningNow(game) - moves + 1);
}

int scoreOfLossWithin(const Game& game, int moves) {
    return -std::max(1, (game.rules().cells() - game.moveCount()) / 2 - moves + 1);
}

} // namespace

bool Examiner::isNearEnd(const Game& game) {
    // Each further open column makes the same cells cost about as much as two more would.
    const int open = static_cast<int>(Tactics(game).open.size());
    return game.rules().cells() - game.moveCount() + 2 * open <= 42;
}

bool Examiner::reaches(const Game& game, int column, int score) {
    const bool fillsBoard = game.moveCount() + 1 == game.rules().cells();
    const bool isReached = fillsBoard ? solver.solveMove(game, column).lower >= score
                                      : solver.reaches(game, column, score, stop);
    return stop.isInterrupted() ? throw OutOfBudget{} : isReached;
}

bool Examiner::winsWithin(const Game& game, int column, int moves) {
    return reaches(game, column, scoreOfWinWithin(game, moves));
}

bool Examiner::canWinWithin(const Game& game, int moves) {
    return std::ranges::any_of(Tactics(game).open,
                               [&](int column) { return winsWithin(game, column, moves); });
}

bool Examiner::losesWithin(const Game& game, int column, int moves) {
    return !reaches(game, column, scoreOfLossWithin(game, moves) + 1);
}

bool Examiner::isAtLeast(const Game& game, int column, Prospect prospect, int sight) {
    return isNearEnd(game) ? keeps(game, column, prospect) : winsWithin(game, column, sight);
}

bool Examiner::isAtMost(const Game& game, int column, Prospect prospect, int sight) {
    return isNearEnd(game) ? !reaches(game, column, prospect == Prospect::LOSS ? 0 : 1)
                           : losesWithin(game, column, sight);
}

std::vector<int> Examiner::winningLine(const Game& game, int moves) {
    return found(bestLine(solver, game, stop, {.lower = scoreOfWinWithin(game, moves)}));
}

int Examiner::bestDefence(const Game& game, int sight) {
    const Bounds score =
        solver.solve(game, stop, {.upper = isNearEnd(game) ? 0 : scoreOfLossWithin(game, sight)});
    return found(score.isExact() ? plainestBestMove(solver, game, score.lower, stop) : std::nullopt);
}

bool Examiner::keeps(const Game& game, int column, Prospect prospect) {
    return reaches(game, column, prospect == Prospect::WIN ? 1 : 0);
}

std::vector<int> Examiner::movesThatKeep(const Game& game, Prospect prospect, std::size_t most) {
    std::vector<int> columns;
    for (const int column : Tactics(game).open) {
        if (columns.size() < most && keeps(game, column, prospect)) {
            columns.push_back(column);
        }
    }
    return columns;
}

int Examiner::scoreOf(const Game& game, Bounds known) {
    const Bounds inSight = scoreInSight(game);
    const Bounds score = inSight.isExact() ? inSight : solver.solve(game, stop, known);
    return score.isExact() ? score.lower : throw OutOfBudget{};
}

std::vector<int> Examiner::bestMoves(const Game& game, Bounds known) {
    const int best = scoreOf(game, known);
    std::vector<int> columns = Tactics(game).open;
    std::erase_if(columns, [&](int column) { return !reaches(game, column, best); });
    return columns;
}

std::vector<int> Examiner::bestPlay(const Game& game) {
    std::vector<int> line = found(bestLine(solver, game, stop));
    // A proof that was cut short would have passed over a best move.
    return stop.isInterrupted() ? throw OutOfBudget{} : line;
}

bool Examiner::tryWithin(std::uint64_t nodes, const std::function<void(Examiner&)>& work) {
    // The limit on each search keeps it to one thread, and the test makes the limit one for all of them.
    Budget limited = stop.withNodes(nodes);
    limited.shouldStop = [this, end = solver.nodes() + nodes] {
        return solver.nodes() >= end || stop.isInterrupted();
    };
    Examiner hurried(solver, std::move(limited));
    try {
        work(hurried);
    } catch (const OutOfBudget&) {
        return stop.isInterrupted() ? throw OutOfBudget{} : false;
    }
    return true;
}

} // namespace connectx
