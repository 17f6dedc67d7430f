// The engine's thread: priorities and stopping.
#include "play/worker.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("the opponent interrupts a search that would never end, which then goes on until it is cancelled") {
    std::atomic<int> starts = 0;
    bool answered = false;
    bool staleAnswer = false;
    Worker worker;
    worker.submit(Worker::REVIEW, [&](const Worker::Context& engine) {
        ++starts;
        (void)engine.solver.solve(Game({10, 10, 4}), engine.budget);
        if (starts == 2) {
            engine.post([&] { staleAnswer = true; });
        }
    });
    REQUIRE(eventually([&] { return starts == 1; }));
    worker.submit(Worker::OPPONENT,
                  [&](const Worker::Context& engine) { engine.post([&] { answered = true; }); });
    worker.finish(Worker::OPPONENT);
    CHECK(answered);
    REQUIRE(eventually([&] { return starts == 2; }));
    worker.cancel(Worker::REVIEW);
    worker.submit(Worker::REVIEW, [](const Worker::Context&) {});
    worker.finish(Worker::REVIEW);
    CHECK_FALSE(staleAnswer);
}
