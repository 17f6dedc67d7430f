// What follows from a puzzle's position and line.
#include "practice/puzzle.hpp"

#include "engine/tactics.hpp"

namespace connectx {
namespace {

/// A stack is the easiest line to see, and a diagonal the hardest.
int costOfSeeing(const Threat& threat) {
    const Cell first = threat.line.front();
    const Cell last = threat.line.back();
    const bool isGap = threat.cell != first && threat.cell != last;
    return (first.column == last.column ? 0 : (first.row == last.row ? 60 : 160)) + (isGap ? 40 : 0);
}

/// A block finds itself, a threat is what people try first, and a quiet move has to be understood.
int costOfFinding(const Game& game, int column) {
    const Tactics tactics(game);
    if (!tactics.wins.empty()) {
        return 0;
    }
    if (tactics.safe.size() <= 1) {
        return 60;
    }
    Board board = game.board();
    board.drop(column, game.playerToMove());
    const bool threatens = !playableThreatsOf(board, game.playerToMove()).empty();
    return (threatens ? 160 : 260) + 25 * static_cast<int>(tactics.safe.size());
}

} // namespace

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
    if (plan != nullptr && mistake->kind > Mistake::Kind::GIFT) {
        // On some boards the starter gets the even rows, and the lesson on rows would teach the opposite.
        const bool rowsAreUsual = (plan->parity == Parity::ODD) == (plan->decider.player == PLAYER_1);
        return ideaOf(*plan) == Idea::ROWS && !rowsAreUsual ? Idea::SAFE_MOVES : ideaOf(*plan);
    }
    return mistake->sight <= TACTICAL_SIGHT ? std::optional(ideaBehind(mistake->kind)) : std::nullopt;
}

int ratingOf(const Puzzle& puzzle) {
    int rating = 250 + 3 * puzzle.start.moveCount();
    for (int played = 0; played < std::ssize(puzzle.line); played += 2) {
        rating += costOfFinding(puzzle.after(played), puzzle.line[played]);
    }
    const std::vector<Threat> dangers =
        playableThreatsOf(puzzle.start.board(), opponentOf(puzzle.start.playerToMove()));
    if (const std::optional<Plan> plan = puzzle.plan()) {
        // A threat of the opponent's draws the eye away from a win.
        const bool distracts = !dangers.empty() && dangers.front().cell.column != puzzle.line.front();
        return rating + costOfSeeing(plan->decider) + (distracts ? 120 : 0) + (plan->length() > 1 ? 150 : 0);
    }
    return rating + 150 * puzzle.sight + (dangers.empty() ? 100 : costOfSeeing(dangers.front()));
}

} // namespace connectx
