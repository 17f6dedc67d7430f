// Asks the judge, and gives its values as expected results.
#include "engine/estimate.hpp"

#include "engine/curve.hpp"
#include "engine/judge.hpp"
#include "engine/tactics.hpp"

namespace connectx {

int estimatePosition(const Game& game, const Budget& budget) {
    return percentOf(weigh(game, opinionsOn(Tactics(game).open), {budget}).front().value, game);
}

int estimateMove(const Game& game, int column, const Budget& budget) {
    return percentOf(weigh(game, opinionsOn({column}), {budget}).front().value, game);
}

Estimates estimateMoves(const Game& game, const std::vector<int>& columns, const Budget& budget,
                        const std::function<void(const Estimates&)>& onProgress) {
    Estimates estimates(game.rules().columns());
    const auto note = [&](const Opinions& opinions) {
        for (const Opinion& opinion : opinions) {
            estimates[opinion.column] = percentOf(opinion.value, game);
        }
        if (onProgress) {
            onProgress(estimates);
        }
    };
    if (!columns.empty()) {
        weigh(game, opinionsOn(columns), {.budget = budget, .everyColumn = true, .onProgress = note});
    }
    return estimates;
}

std::vector<int> undecidedColumns(const ColumnScores& scores) {
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(scores); ++column) {
        const std::optional<Bounds>& score = scores[column];
        if (score && !score->isExact() && score->lower <= 0 && score->upper >= 0) {
            columns.push_back(column);
        }
    }
    return columns;
}

int expectedResult(Bounds proven, int estimate) {
    if (proven.lower > 0 || proven.upper < 0) {
        return proven.lower > 0 ? 100 : 0;
    }
    return std::clamp(estimate, proven.lower == 0 ? 50 : 1, proven.upper == 0 ? 50 : 99);
}

} // namespace connectx
