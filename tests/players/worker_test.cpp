// The engine's queue: priorities, slices, stopping and failing.
#include "players/task.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

Task<int> answering(Worker& worker, Priority priority, const std::function<int()>& find) {
    Task<int> task(worker, priority, [find](const Worker::Engine&, const auto& publish) { publish(find()); });
    REQUIRE(eventually([&] {
        worker.deliver();
        return !task.isPending();
    }));
    return task;
}

} // namespace

TEST_CASE("the opponent interrupts a search that would never end, which then goes on until it is cancelled") {
    std::atomic<int> starts = 0;
    bool staleAnswer = false;
    Worker worker;
    std::optional<Worker::Job> endless;
    endless.emplace(worker, Priority::REVIEW, [&](const Worker::Engine& engine, const auto& post) {
        ++starts;
        (void)engine.solver.solve(Game({10, 10, 4}), engine.budget);
        post([&] { staleAnswer = true; });
    });
    REQUIRE(eventually([&] { return starts == 1; }));
    CHECK(answering(worker, Priority::OPPONENT, [] { return 4; }).answer() == 4);
    REQUIRE(eventually([&] { return starts == 2; }));
    endless.reset();
    CHECK(answering(worker, Priority::REVIEW, [] { return 5; }).answer() == 5);
    CHECK_FALSE(staleAnswer);
}

TEST_CASE("whatever a job throws, it ends as a failure and the next job runs") {
    Worker worker;
    CHECK(answering(worker, Priority::HINT, []() -> int { throw std::bad_alloc(); }).failure() ==
          JobFailure::OUT_OF_MEMORY);
    CHECK(answering(worker, Priority::HINT, []() -> int { throw 1; }).failure() == JobFailure::UNEXPECTED);
    const Task<int> failed = answering(worker, Priority::HINT, []() -> int { throw std::logic_error(""); });
    CHECK(failed.failure() == JobFailure::UNEXPECTED);
    CHECK_FALSE(failed.isPending());
    CHECK_FALSE(failed.answer());
    CHECK(answering(worker, Priority::HINT, [] { return 1; }).answer() == 1);
}

TEST_CASE("a book that cannot be used is told once, and the job goes on without it") {
    Worker worker([](const Rules&) -> Book { throw BookError(BookError::Cause::DAMAGED); });
    Task<Bounds> task(worker, Priority::HINT, [](const Worker::Engine& engine, const auto& publish) {
        publish(engine.solver.solve(Game({4, 4, 4})));
    });
    worker.finish();
    CHECK(task.answer() == Bounds{0, 0});
    CHECK(worker.takeBookError().value().cause == BookError::Cause::DAMAGED);
    CHECK_FALSE(worker.takeBookError());
}

TEST_CASE("in slices a search yields when asked, gives way to the opponent, and still ends with its score") {
    Worker worker({}, {}, Worker::Mode::SLICES);
    const Task<Bounds> search(worker, Priority::REVIEW,
                              [](const Worker::Engine& engine, const auto& publish) {
                                  publish(engine.solver.solve(Game({5, 6, 4}), engine.budget));
                              });
    CHECK(worker.runSlice([] { return true; }));
    worker.deliver();
    CHECK(search.isPending());
    CHECK_FALSE(search.answer());

    Task<int> move;
    worker.runSlice([&] {
        move = {worker, Priority::OPPONENT, [](const Worker::Engine&, const auto& publish) { publish(4); }};
        return false;
    });
    worker.runSlice();
    worker.deliver();
    CHECK(move.answer() == 4);
    CHECK(search.isPending());

    for (int checks = 0; worker.runSlice([&] { return ++checks % 20 == 0; });) {
    }
    worker.deliver();
    CHECK(search.answer() == Bounds{0, 0});
}
