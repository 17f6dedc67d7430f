// The yardstick players.
#include "bench/yardsticks.hpp"

#include "support/reference.hpp"

namespace connectx::test {
namespace {

constexpr int WIN = 1'000'000;

int cubeSum(const Game& game) {
    const Rules& rules = game.rules();
    const int reach = rules.winLength() - 1;
    int total = 0;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
        for (int row = 0; row + reach * step.row < rules.rows(); ++row) {
            for (int column = 0; column < rules.columns(); ++column) {
                std::array<int, 3> discs{};
                for (int index = 0; index <= reach && game.board().hasColumn(column + reach * step.column);
                     ++index) {
                    ++discs[game.board().at({row + index * step.row, column + index * step.column})];
                }
                const int own = discs[game.playerToMove()];
                const int theirs = discs[opponentOf(game.playerToMove())];
                total += own == 0 || theirs == 0 ? own * own * own - theirs * theirs * theirs : 0;
            }
        }
    }
    return total;
}

/// The value and the column that has it. Ties go to the column nearest the middle.
std::pair<int, int> alphaBeta(Game& game, int depth, int alpha, int beta) {
    if (game.isOver() || depth == 0) {
        return {game.isOver() ? (game.isTie() ? 0 : -WIN - depth) : cubeSum(game), 0};
    }
    std::pair best(-2 * WIN, 0);
    const int columns = game.rules().columns();
    for (int rank = 0; rank < columns && best.first < beta; ++rank) {
        const int column = (columns - 1) / 2 + (rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2);
        if (game.play(column) == MoveResult::PLAYED) {
            const int value = -alphaBeta(game, depth - 1, -beta, -std::max(alpha, best.first)).first;
            game.undo();
            best = value > best.first ? std::pair(value, column) : best;
        }
    }
    return best;
}

} // namespace

int winBlockOrRandom(const Game& game, std::mt19937& random) {
    for (const int player : {game.playerToMove(), opponentOf(game.playerToMove())}) {
        if (const std::vector<int> columns = winningColumns(game, player); !columns.empty()) {
            return columns[0];
        }
    }
    return randomColumn(random, game);
}

int baselineMove(const Game& game, std::mt19937& /*random*/) {
    Game copy = game;
    return alphaBeta(copy, 5, -2 * WIN, 2 * WIN).second;
}

} // namespace connectx::test
