// Times the solver on one core, on the same nodes natively and as WebAssembly. `scripts/benchmark wasm` runs
// both.
#include "engine/dice.hpp"
#include "engine/solver.hpp"
#include "engine/tactics.hpp"

#include <iostream>

using namespace connectx;

extern "C" void timeSolver() {
    constexpr std::uint64_t NODES = 20'000'000;
    for (const auto& [rules, discs] : {std::pair(Rules(), 5), {Rules(5, 9, 4), 9}, {Rules(6, 10, 4), 21}}) {
        Random random(1);
        Solver solver;
        const auto start = SteadyClock::now();
        while (solver.nodes() < NODES) {
            Game game(rules);
            for (Tactics tactics(game);
                 game.moveCount() < discs && tactics.wins.empty() && !tactics.safe.empty();
                 tactics = Tactics(game)) {
                game.play(anyOf(tactics.safe, random));
            }
            std::ignore = solver.solve(game, {NODES / 5});
        }
        const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(SteadyClock::now() - start);
        std::cout << rules.rows() << 'x' << rules.columns() << ": " << solver.nodes() << " nodes in "
                  << time.count() << " ms" << std::endl;
    }
}

#ifndef __EMSCRIPTEN__
int main() { // NOLINT(bugprone-exception-escape): an exception is a failed benchmark
    timeSolver();
}
#endif
