// The solver's speed on each word size and kernel, and how soon it stops.
// scripts/benchmark adds the public test sets and other solvers, through connectx-cli bench.
#include "bench/bench.hpp"
#include "engine/solver.hpp"
#include "support/process.hpp"
#include "support/reference.hpp"
#include "text/game.hpp"

#include <atomic>
#include <thread>

namespace connectx::test {
namespace {

/// Over random positions with 26 to 34 empty cells, at most 200,000 nodes each.
double nodesPerSecond(const Rules& rules, const Kernel& kernel, int seed) {
    std::mt19937 random(seed);
    Solver solver({}, Solver::USUAL_TABLE_BYTES, kernel);
    double seconds = 0;
    while (solver.nodes() < 2'000'000) {
        if (const std::optional<Game> game = latePosition(random, rules, 26 + below(random, 9))) {
            const double start = steadySeconds();
            (void)solver.solve(*game, {.nodes = 200'000});
            seconds += steadySeconds() - start;
        }
    }
    return static_cast<double>(solver.nodes()) / seconds;
}

void timeStopping() {
    std::vector<double> times;
    Solver solver;
    for (int round = 0; round < 50; ++round) {
        std::atomic<bool> stop = false;
        std::thread search([&] {
            (void)solver.solve(Game({10, 10, 5}), {.shouldStop = [&] { return stop.load(); }});
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        const double start = steadySeconds();
        stop = true;
        search.join();
        times.push_back((steadySeconds() - start) * 1000);
    }
    reportTimes("Stopping a search", times, "10 ms");
}

} // namespace

void benchSolver() {
    const std::array boards{Rules{},        Rules(7, 8, 4), Rules(8, 8, 4),
                            Rules(7, 9, 4), Rules(8, 9, 5), Rules(10, 10, 5)};
    for (const Kernel& kernel : availableKernels()) {
        // The boards take turns, so that a slow spell of the machine falls on all alike.
        std::array<std::vector<double>, boards.size()> speeds;
        for (int round = 0; round < (kernel.name == availableKernels().front().name ? 5 : 1); ++round) {
            for (std::size_t board = 0; board < boards.size(); ++board) {
                speeds[board].push_back(nodesPerSecond(boards[board], kernel, round));
            }
        }
        for (std::size_t board = 0; board < boards.size(); ++board) {
            const double speed = quantile(speeds[board], 0.5);
            report(fmt::format("{} kernel: {}", kernel.name, text::describe(boards[board])),
                   fmt::format("{:.1f} million nodes a second, {:.2f} of the default", speed / 1e6,
                               speed / quantile(speeds[0], 0.5)),
                   fitsWord64(boards[board]) ? "" : "0.50");
        }
    }
    timeStopping();
}

} // namespace connectx::test
