// Weighs first discs: by proof for master where it has one, and otherwise by estimate.
#include "engine/swap.hpp"

#include "engine/adaptive.hpp"
#include "engine/dice.hpp"
#include "engine/estimate.hpp"
#include "engine/reach.hpp"

namespace connectx {
namespace {

constexpr std::uint64_t FIRST_DISC_PROOF_NODES = 200'000;

/// What dropping the first disc there is worth: above 0 if it is the better side, and the more so the larger.
int worthOfFirstDisc(const Rules& rules, int column, int strength, Solver& solver, const Budget& stop) {
    constexpr int EVEN = 50;
    const Game empty(rules);
    Bounds proven;
    if (strength >= Skill::MOST) {
        proven = solver.solveMove(empty, column,
                                  isMasterPerfect(rules) ? stop : stop.withNodes(FIRST_DISC_PROOF_NODES));
    }
    if (proven.isExact()) {
        return proven.lower + std::clamp(proven.lower, -1, 1) * EVEN;
    }
    return expectedResult(proven, estimateMove(empty, column, stop.withNodes(QUICK_ESTIMATE_NODES))) - EVEN;
}

/// Beginner always guesses, and master never.
bool guessesAtSwap(int strength, Random& random) {
    return below(random, Skill::MOST - 100) >= strength - 100;
}

} // namespace

int chooseEvenOpening(const Rules& rules, int strength, std::uint64_t seed, Solver& solver,
                      const Budget& stop) {
    Random random(seed);
    if (guessesAtSwap(strength, random)) {
        return below(random, rules.columns());
    }
    std::vector<int> evenest;
    int least = INT32_MAX;
    for (int column = 0; 2 * column < rules.columns(); ++column) {
        const int edge = std::abs(worthOfFirstDisc(rules, column, strength, solver, stop));
        if (edge < least) {
            least = edge;
            evenest.clear();
        }
        if (edge == least) {
            evenest.insert(evenest.end(), {column, rules.columns() - 1 - column});
        }
    }
    return anyOf(evenest, random);
}

bool wantsSwap(const Game& game, int strength, std::uint64_t seed, Solver& solver, const Budget& stop) {
    Random random(seed);
    return guessesAtSwap(strength, random)
               ? below(random, 2) == 0
               : worthOfFirstDisc(game.rules(), game.moves().front(), strength, solver, stop) > 0;
}

} // namespace connectx
