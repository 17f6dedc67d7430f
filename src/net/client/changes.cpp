// Compares two states of a match.
#include "net/client/changes.hpp"

namespace connectx::net {

bool continues(const Match& before, const Match& after) {
    const bool sameEnd = before.stopped == after.stopped && before.game.line() == after.game.line();
    return before.game.rules() == after.game.rules() && before.opener() == after.opener() &&
           before.earlierGames == after.earlierGames && (!before.isFinished() || sameEnd);
}

std::vector<Change> changesBetween(const Match& before, const Match& after) {
    std::vector<Change> changes;
    if (continues(before, after)) {
        const std::span<const int> moves = after.game.moves();
        int shared = static_cast<int>(std::ranges::mismatch(moves, before.game.moves()).in1 - moves.begin());
        shared = before.isSwapped() == after.isSwapped() ? shared : std::min(shared, 1);
        const bool keepsSwap = before.isSwapped() && after.isSwapped() && shared > 0;
        if (shared < before.game.moveCount() || (before.isSwapped() && !keepsSwap)) {
            changes.emplace_back(event::Stepped{shared});
        }
        for (int turn = shared + (keepsSwap ? 2 : 1); turn <= after.turnCount(); ++turn) {
            const Seat seat = turn % 2 == 1 ? after.opener() : other(after.opener());
            if (after.isSwapped() && turn == 2) {
                changes.emplace_back(event::Swapped{seat});
            } else {
                changes.emplace_back(
                    event::Dropped{seat, after.game.after(after.discsAfter(turn)).lastCell().value()});
            }
        }
    } else {
        changes.emplace_back(event::Began{});
    }
    if (after.outcome() && (!changes.empty() || !before.outcome())) {
        changes.emplace_back(event::Ended{*after.outcome()});
    }
    return changes;
}

} // namespace connectx::net
