// Takes master's move and says only what is proven about it.
#include "coach/hint.hpp"

#include "engine/opponent.hpp"
#include "engine/tactics.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

constexpr std::uint64_t PROOF_NODES = 1'000'000;

std::string reasonFor(Solver& solver, const Game& game, int column, const Budget& stop) {
    const Tactics tactics(game);
    if (!tactics.wins.empty()) {
        return "wins now";
    }
    if (!tactics.blocks.empty()) {
        return tactics.safe.empty() ? "blocks, but the game cannot be saved" : "blocks";
    }
    if (tactics.safe.empty()) {
        return "is as good as any: every move loses at once";
    }
    Game next = game;
    next.play(column);
    if (!next.isOver() && Tactics(next).blocks.size() > 1) {
        return "makes two threats";
    }
    const Budget budget = isMasterPerfect(game.rules()) ? stop : stop.withNodes(PROOF_NODES);
    const Bounds score = solver.solveMove(game, column, budget);
    if (score.lower > 0) {
        return score.isExact() ? fmt::format("wins in {}", movesToWin(game, score.lower)) : "leads to a win";
    }
    if (score.isExact() && solver.solve(game, budget) == score) {
        return score.lower == 0 ? "holds the draw" : "holds out longest";
    }
    return tactics.safe.size() == 1 ? "is the only move that does not lose at once"
                                    : "looks best, but that is an estimate";
}

} // namespace

Hint findHint(Solver& solver, const Game& game, const Budget& stop) {
    const int column = chooseMove(game, Level::MASTER, 0, solver, stop);
    return {column, reasonFor(solver, game, column, stop)};
}

} // namespace connectx
