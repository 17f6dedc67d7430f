// Needs no solver, so it is known on every board.
#include "coach/downfall.hpp"

#include "engine/tactics.hpp"

namespace connectx {

std::optional<Downfall> downfallOf(const Game& game, int startingDiscs) {
    using enum Downfall::Cause;
    const int count = game.moveCount();
    if (game.winner() == EMPTY || count - 2 < startingDiscs) {
        return std::nullopt;
    }
    const Cell cell = game.lastCell().value();
    const auto threatAfter = [&](int moves) {
        return threatAt(game.after(moves).board(), cell, game.winner());
    };
    Downfall found{threatAfter(count - 1).value(), count - 1, GIFT};
    while (threatAfter(found.madeOn - 1)) {
        --found.madeOn;
    }
    const Tactics last(game.after(count - 2));
    if (last.blocks.size() > 1) {
        found.cause = DOUBLE_THREAT;
    } else if (game.moves()[count - 2] != cell.column) {
        found.cause = NO_BLOCK;
    } else if (last.blocks == std::vector{cell.column}) {
        found.cause = STACKED_THREATS;
    } else if (last.safe.empty() && last.blocks.empty()) {
        found.cause = NO_SAFE_MOVES;
    }
    return found;
}

} // namespace connectx
