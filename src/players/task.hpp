// A question put to the engine, and its answer. Whoever asks owns the task, so an answer cannot outlive
// the screen or the position that it is about.
#pragma once

#include "players/worker.hpp"

namespace connectx {

/// Every task ends, with an answer or a failure. Destroying or replacing it cancels it.
template <class Result>
class Task {
public:
    using Publish = std::function<void(const Result&)>;
    /// May run on another thread, so it captures by value. It may publish ever better results.
    using Work = std::function<void(const Worker::Engine&, const Publish&)>;

    /// No question: not pending, and without an answer.
    Task() = default;

    Task(Worker& worker, Priority priority, Work work) {
        auto posting = [work = std::move(work), target = latest](const Worker::Engine& engine,
                                                                 const auto& post) {
            work(engine, [&](const Result& found) { post([target, found] { *target = found; }); });
        };
        job = std::make_unique<Worker::Job>(worker, priority, std::move(posting));
    }

    /// The latest result that Worker::deliver() has brought.
    [[nodiscard]] const std::optional<Result>& answer() const { return *latest; }
    [[nodiscard]] bool isPending() const { return job && !job->status().ended; }
    [[nodiscard]] std::optional<JobFailure> failure() const {
        return job ? job->status().failure : std::nullopt;
    }

private:
    std::shared_ptr<std::optional<Result>> latest = std::make_shared<std::optional<Result>>();
    std::unique_ptr<Worker::Job> job;
};

} // namespace connectx
