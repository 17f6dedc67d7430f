// The one thread that owns the engine.
#pragma once

#include "engine/solver.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace connectx {

/// All methods are for the thread that made the worker. The engine's thread starts with the first job.
class Worker {
public:
    /// Each holds at most one job. A job in an earlier lane interrupts one in a later lane, which
    /// is run again afterwards.
    enum Lane { OPPONENT, HINT, ANALYSIS, REVIEW, LANE_COUNT };

    /// Runs on the owner's thread, in deliver().
    using Answer = std::function<void()>;

    /// What a job has to work with. It must return soon after `budget` is interrupted.
    struct Context {
        Solver& solver;
        Budget budget;
        std::function<void(Answer)> post;
    };
    using Job = std::function<void(const Context&)>;

    /// `onAnswer` is called on the engine's thread whenever deliver() has something to do.
    explicit Worker(std::function<void()> onAnswer = {});
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Replaces the lane's job. The old one is stopped, and none of its answers is ever delivered.
    void submit(Lane lane, Job job);
    void cancel(Lane lane) { submit(lane, {}); }

    void deliver();

    /// Blocks until the lane's job is done, and delivers.
    void finish(Lane lane);

    [[nodiscard]] bool isBusy(Lane lane) const;

    /// Something for the user that went wrong in the engine, such as a damaged book. Told once.
    [[nodiscard]] std::optional<std::string> takeProblem();

private:
    struct Slot {
        Job job;
        std::uint64_t revision = 0;
    };

    struct Posted {
        Lane lane;
        std::uint64_t revision;
        Answer answer;
    };

    void run();
    void runJob(Solver& solver, Lane lane, const Slot& slot);
    void report(const std::string& text);

    std::function<void()> wake;
    mutable std::mutex mutex;
    std::condition_variable changed;
    std::array<Slot, LANE_COUNT> slots;
    std::vector<Posted> posted;
    std::optional<std::string> problem;
    Lane running = LANE_COUNT;
    std::atomic<bool> interrupted = false;
    bool closing = false;
    std::thread thread;
};

} // namespace connectx
