// What follows from a puzzle's position and line.
#include "practice/puzzle.hpp"

#include "engine/tactics.hpp"

namespace connectx {
Game Puzzle::after(int count) const {
    Game game = start;
    for (const int column : std::span(line).first(count)) {
        game.play(column);
    }
    return game;
}

std::optional<Plan> Puzzle::plan() const {
    return after(static_cast<int>(line.size())).winner() == start.playerToMove()
               ? std::optional<Plan>(std::in_place, start, line)
               : std::nullopt;
}

std::optional<Outlook> Puzzle::outlook() const {
    std::vector<int> moves = line;
    moves.insert(moves.end(), sequel.begin(), sequel.end());
    return sequel.empty() ? std::nullopt : std::optional<Outlook>(std::in_place, start, moves);
}

std::string keyOf(const Board& board) {
    std::array<std::string, 2> keys;
    for (int column = 0; column < board.rules().columns(); ++column) {
        std::string discs = "|";
        for (int row = 0; row < board.height(column); ++row) {
            discs += static_cast<char>('0' + board.at({row, column}));
        }
        keys[0] += discs;
        keys[1].insert(0, discs);
    }
    return std::min(keys[0], keys[1]);
}

Idea ideaOf(const Plan& plan) {
    if (plan.finish == Finish::AT_ONCE) {
        return Idea::WIN_NOW;
    }
    if (plan.finish == Finish::NO_SAFE_MOVES) {
        return plan.parity && plan.length() > 3 ? Idea::ROWS : Idea::SAFE_MOVES;
    }
    if (plan.isForcingSequence()) {
        return Idea::FORCING_SEQUENCE;
    }
    return plan.finish == Finish::STACKED_THREATS ? Idea::STACKED_THREATS : Idea::DOUBLE_THREAT;
}

Idea ideaOf(const Puzzle& puzzle) {
    if (isLongRun(puzzle.goal)) {
        return Idea::LONG_RUN;
    }
    if (puzzle.goal == Goal::WIN) {
        const std::optional<Plan> plan = puzzle.plan();
        const bool isMiddle = 2 * puzzle.line.front() + 1 == puzzle.start.rules().columns();
        return plan ? ideaOf(*plan) : (isMiddle ? Idea::CENTRE : Idea::OPENING);
    }
    if (!Tactics(puzzle.start).blocks.empty()) {
        return Idea::BLOCK;
    }
    if (puzzle.sight > 1) {
        return Idea::DEFENCE;
    }
    return puzzle.goal == Goal::SAVE ? Idea::SAFE_MOVES : Idea::GIFT;
}

Idea ideaBehind(Mistake::Kind kind) {
    switch (kind) {
    case Mistake::Kind::MISSED_WIN:
    case Mistake::Kind::MISSED_BLOCK:
        return Idea::BLOCK;
    case Mistake::Kind::GIFT:
        return Idea::GIFT;
    case Mistake::Kind::MISSED_TRAP:
    case Mistake::Kind::ALLOWS_TRAP:
        return Idea::DOUBLE_THREAT;
    default:
        return Idea::FORCING_SEQUENCE;
    }
}

std::optional<Idea> ideaBehind(const Review& review, int number, const Plan* plan) {
    const std::optional<Mistake> mistake = mistakeAt(review, number);
    if (!mistake || mistake->kind == Mistake::Kind::DOUBTFUL) {
        return std::nullopt;
    }
    if (isOpeningMistake(*mistake)) {
        if (wasMiddleBetter(review, number)) {
            return Idea::CENTRE;
        }
        // That lesson is for whoever starts in the middle of the classic board.
        const bool fits =
            review.game.rules() == Rules() && review.game.moves().front() == 3 && number % 2 == 1;
        return fits ? std::optional(Idea::OPENING) : std::nullopt;
    }
    if (plan != nullptr && isQuiet(*mistake) && review.game.rules() == Rules() &&
        (plan->decider.cell.row % 2 == 0) == (plan->decider.player == PLAYER_1)) {
        return Idea::LONG_RUN;
    }
    if (plan != nullptr && mistake->kind > Mistake::Kind::GIFT) {
        // On some boards the starter gets the even rows, and the lesson on rows would teach the opposite.
        const bool rowsAreUsual = (plan->parity == Parity::ODD) == (plan->decider.player == PLAYER_1);
        return ideaOf(*plan) == Idea::ROWS && !rowsAreUsual ? Idea::SAFE_MOVES : ideaOf(*plan);
    }
    return mistake->sight <= TACTICAL_SIGHT ? std::optional(ideaBehind(mistake->kind)) : std::nullopt;
}

} // namespace connectx
