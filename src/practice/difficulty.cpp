// Adds up what each move of a solution costs to find, in whole numbers so that every machine agrees.
#include "practice/difficulty.hpp"

#include "engine/lookahead.hpp"
#include "engine/tactics.hpp"

namespace connectx {
namespace {

/// Looking that many discs ahead.
struct Foresight {
    int depth;
    /// The lead, by rules of thumb, that makes a move the clear choice.
    int clearLead;
    /// What it adds to a rating if the clear choice is a wrong move.
    int cost;
};

constexpr std::array FORESIGHTS{Foresight{2, 60, 400}, Foresight{4, 20, 150}, Foresight{6, 10, 450}};
constexpr std::uint64_t FORESIGHT_NODES = 40'000;
constexpr int EASIEST_KEEP = 1200;
/// Beyond this, further misleading moves add half as much.
constexpr int STEEP_UNTIL = 2400;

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

/// Nobody can play a long win out. So its move is hard as far as another one looks better.
int costOfDoubt(const Game& game, int column) {
    std::vector<Option> others;
    for (const int other : Tactics(game).safe) {
        if (other != column) {
            others.push_back({other});
        }
    }
    if (others.empty()) {
        return 0;
    }
    int cost = 0;
    for (const Foresight& sight : FORESIGHTS) {
        const auto valueOf = [&](const std::vector<Option>& options) {
            return lookAhead(game, options, sight.depth, {FORESIGHT_NODES}).value;
        };
        const int lead = std::clamp(valueOf(others) - valueOf({{column}}), -sight.clearLead, sight.clearLead);
        cost += sight.cost * (lead + sight.clearLead) / (2 * sight.clearLead);
    }
    return cost;
}

int ratingOfKeeping(const Puzzle& puzzle) {
    int rating = EASIEST_KEEP;
    for (int played = 0; played < std::ssize(puzzle.line); played += 2) {
        const Game game = puzzle.after(played);
        rating += costOfFinding(game, puzzle.line[played]) / 4 + costOfDoubt(game, puzzle.line[played]);
    }
    return std::min({rating, (rating + STEEP_UNTIL) / 2, HIGHEST_PUZZLE_RATING});
}

} // namespace

int ratingOf(const Puzzle& puzzle) {
    if (isLongRun(puzzle.goal)) {
        return ratingOfKeeping(puzzle);
    }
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
