// Cautions look two moves ahead without the solver, and tips four with it.
#include "coach/extra_help.hpp"

#include "coach/notes.hpp"
#include "engine/tactics.hpp"

namespace connectx {
namespace {

constexpr int MOVES_A_TIP_SEES = 4;
constexpr std::uint64_t NODES_A_TIP_TRIES = 200'000;

} // namespace

Caution cautionOn(const Game& game, int column) {
    const auto misses = [&](const std::vector<int>& better) {
        return !better.empty() && std::ranges::count(better, column) == 0;
    };
    if (const std::vector<int> wins = Tactics(game).wins; !wins.empty()) {
        return misses(wins) ? Caution::MISSES_WIN : Caution::NONE;
    }
    if (misses(defendingColumns(game, 1))) {
        return Caution::LOSES_AT_ONCE;
    }
    return misses(defendingColumns(game, 2)) ? Caution::ALLOWS_TRAP : Caution::NONE;
}

std::optional<int> findTip(Solver& solver, const Game& game, const Budget& stop) {
    std::vector<int> columns = Tactics(game).open;
    std::erase_if(columns, [&](int column) { return cautionOn(game, column) != Caution::NONE; });
    std::vector<int> targets;
    for (int moves = 1; moves <= std::min(MOVES_A_TIP_SEES, scoreOfWinningNow(game)); ++moves) {
        targets.push_back(scoreOfWinningNow(game) + 1 - moves);
    }
    targets.push_back(std::min(0, MOVES_A_TIP_SEES - (game.rules().cells() - game.moveCount()) / 2));
    for (const int target : targets) {
        std::vector<int> good = columns;
        std::erase_if(good, [&](int column) {
            return !solver.reaches(game, column, target, stop.withNodes(NODES_A_TIP_TRIES));
        });
        if (!good.empty()) {
            return good != columns ? std::optional(good.front()) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace connectx
