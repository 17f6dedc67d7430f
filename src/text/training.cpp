// The sentences of training that count or choose.
#include "text/training.hpp"

namespace connectx::text {

std::string keptFor(Goal goal, int moves) {
    return goal == Goal::KEEP ? sayCounted("You kept the win for {count} move.",
                                           "You kept the win for {count} moves.", moves)
                              : sayCounted("You held the tie for {count} move.",
                                           "You held the tie for {count} moves.", moves);
}

std::string positionsDue(int count) {
    return sayCounted("{count} position that you missed is back.",
                      "{count} positions that you missed are back.", count);
}

std::string winIn(int moves) {
    return sayCounted("A win in {count} move", "A win in {count} moves", moves);
}

std::string nameOfBranch(const Game& position) {
    const std::span<const int> moves = position.moves();
    if (moves.size() < 2) {
        return moves.empty() ? say("The start") : say("They play {reply}", {{"reply", moves.back() + 1}});
    }
    return say("You {own}, they {reply}",
               {{"own", moves[moves.size() - 2] + 1}, {"reply", moves.back() + 1}});
}

} // namespace connectx::text
