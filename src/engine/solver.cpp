// Turns the prover's yes-or-no answers into exact scores.
#include "engine/solver.hpp"

#include "engine/holding.hpp"

#include <cassert>

namespace connectx {
namespace {

/// With fewer empty cells a search is over before a holding is set up.
constexpr int FEWEST_CELLS_TO_HOLD = 16;
constexpr std::uint64_t FIRST_HOLDING_NODES = 250;
constexpr std::uint64_t LAST_HOLDING_NODES = 256'000;
/// The search's nodes for each one of a holding.
constexpr std::uint64_t SEARCH_SHARE = 3;

/// A score this far from a draw may be much further. A fast win can take a thousand times fewer nodes to
/// prove than the slower ones on the way to it, so tests from the far end then get one node in FAR_SHARE.
constexpr int LOPSIDED_SCORE = 3;
constexpr std::uint64_t FAR_SHARE = 9;
constexpr std::uint64_t SHORTEST_TURN = 1000;

/// The next score to test. Wins within a few moves cost next to nothing to rule out, so they come
/// first. After that the tests step outwards from a draw, each reusing the table of the one before.
int nextTarget(Bounds bounds, int quickWin, bool movesLast) {
    if (bounds.lower < quickWin && bounds.upper >= quickWin) {
        return quickWin;
    }
    if (bounds.lower <= -quickWin && bounds.upper > -quickWin) {
        return 1 - quickWin;
    }
    if (bounds.lower >= quickWin || bounds.upper <= -quickWin) {
        return bounds.lower + (bounds.upper - bounds.lower + 1) / 2;
    }
    if (bounds.lower < 0 && bounds.upper > 0) {
        return movesLast ? 0 : 1;
    }
    return bounds.upper > 0 ? bounds.lower + 1 : bounds.upper;
}

} // namespace

Solver::Workspace::Workspace(Book openings, const Solver& solver)
    : book(std::move(openings)), prover(solver.kernel.makeProver(book, solver.tableBytes)),
      team(*prover, solver.threads) {
    prover->scout = solver.scout;
}

void Solver::use(Threads wanted) {
    earlierNodes = nodes();
    workspace.reset();
    threads = wanted;
}

std::uint64_t Solver::nodes() const {
    return earlierNodes + (workspace ? workspace->prover->meter.nodes() + workspace->team.helpersNodes() : 0);
}

void Solver::prepare(const Rules& rules, const Budget& budget) {
    if (!workspace || workspace->book.rules() != rules) {
        earlierNodes = nodes();
        workspace.reset(); // first, so that two tables never exist at once
        shape = Shape<Word128>(rules);
        workspace = std::make_unique<Workspace>(bookSource ? bookSource(rules) : Book(rules), *this);
    }
    workspace->prover->meter.start(budget);
    usesTeam = threads.count > 1 && budget.allowsThreads();
}

int Solver::search(Position<Word128> position, int target) {
    return usesTeam ? workspace->team.test(position, target)
                    : workspace->prover->test(position, target, false);
}

std::optional<int> Solver::searchForATurn(Position<Word128> position, int target, std::uint64_t turnNodes) {
    Meter& meter = workspace->prover->meter;
    meter.endTurnAfter(turnNodes);
    try {
        const int value = search(position, target);
        meter.endTurnAfter({});
        return value;
    } catch (const OutOfTurn&) {
        return std::nullopt;
    }
}

int Solver::test(Position<Word128> position, int target, Bounds known) {
    const bool aDrawDecides = target > 0 ? known.lower <= 0 : known.upper >= 0;
    if (shape.winLength < Holding::SHORTEST_LINE || !aDrawDecides ||
        shape.cells - position.discs() < FEWEST_CELLS_TO_HOLD) {
        return search(position, target);
    }
    // Either way may be by far the quicker, so they take turns. Both keep what they have proven.
    Holding holding(shape, position, target > 0 ? Attacker::MOVER : Attacker::WAITER,
                    workspace->prover->meter);
    for (std::uint64_t nodes = FIRST_HOLDING_NODES; nodes <= LAST_HOLDING_NODES; nodes *= 2) {
        if (holding.prove(nodes)) {
            return 0;
        }
        if (holding.isHopeless()) {
            break;
        }
        if (const std::optional<int> value = searchForATurn(position, target, SEARCH_SHARE * nodes)) {
            return *value;
        }
    }
    return search(position, target);
}

void Solver::narrow(Position<Word128> position, Bounds& bounds) {
    const int discs = position.discs();
    bounds = bounds.with(workspace->book.boundsOf(position))
                 .with({-shape.winScore(discs + 1), shape.winScore(discs)});
    const int quickWin =
        std::max(1, shape.winScore(discs + std::clamp((shape.cells - discs) / 2 - 2, 2, 14)));
    const auto learn = [&](int target, std::optional<int> value) {
        if (value) {
            (*value >= target ? bounds.lower : bounds.upper) = *value;
            assert(bounds.lower <= bounds.upper);
        }
    };
    const Meter& meter = workspace->prover->meter;
    const std::uint64_t start = meter.nodes();
    for (std::uint64_t farNodes = 0; !bounds.isExact();) {
        const int target = nextTarget(bounds, quickWin, (shape.cells - discs) % 2 == 1);
        const std::uint64_t spent = meter.nodes() - start;
        if (std::max(bounds.lower, -bounds.upper) < LOPSIDED_SCORE || bounds.upper - bounds.lower <= 2) {
            learn(target, test(position, target, bounds));
        } else if (spent / FAR_SHARE > farNodes + farNodes / 4 + SHORTEST_TURN) {
            const int far = bounds.lower > 0 ? bounds.upper : bounds.lower + 1;
            learn(far, searchForATurn(position, far, spent / FAR_SHARE - farNodes));
            farNodes += meter.nodes() - start - spent;
        } else {
            learn(target, searchForATurn(position, target, FAR_SHARE * SHORTEST_TURN + spent / 2));
        }
    }
}

Bounds Solver::solve(const Game& game, const Budget& budget, Bounds known) {
    assert(!game.isOver());
    prepare(game.rules(), budget);
    try {
        narrow(shape.positionOf(game), known);
    } catch (const OutOfBudget&) {
        return known;
    }
    return known;
}

Bounds Solver::solveMove(const Game& game, int column, const Budget& budget, Bounds known) {
    assert(game.check(column) == MoveResult::PLAYED);
    Game next = game;
    next.play(column);
    if (next.isOver()) {
        const int score = next.isTie() ? 0 : scoreOfWinningNow(game);
        return {score, score};
    }
    return solve(next, budget, known.negated()).negated();
}

bool Solver::proveMove(Position<Word128> position, int column, int score) {
    const Position<Word128> next = position.after(shape.playable(position.taken) & shape.column(column));
    if (shape.hasLine(next.theirs())) {
        return true;
    }
    const std::optional<int> known = workspace->book.boundsOf(next).verdictOn(1 - score);
    return -(known ? *known : test(next, 1 - score, {})) >= score;
}

bool Solver::reaches(const Game& game, int column, int score, const Budget& budget) {
    prepare(game.rules(), budget);
    try {
        return proveMove(shape.positionOf(game), column, score);
    } catch (const OutOfBudget&) {
        return false;
    }
}

std::optional<int> Solver::bestMove(const Game& game, std::span<const int> columns, const Budget& budget) {
    prepare(game.rules(), budget);
    const Position<Word128> position = shape.positionOf(game);
    try {
        Bounds best;
        narrow(position, best);
        const auto found = std::find_if(columns.begin(), columns.end(),
                                        [&](int column) { return proveMove(position, column, best.lower); });
        return found == columns.end() ? std::nullopt : std::optional(*found);
    } catch (const OutOfBudget&) {
        return std::nullopt;
    }
}

} // namespace connectx
