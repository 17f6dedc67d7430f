// The queue of work for the engine, and the one solver that does it. Work reaches it as a Task: see task.hpp.
#pragma once

#include "engine/solver.hpp"
#include "players/job_failure.hpp"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace connectx {

/// Most urgent first. A job interrupts a less urgent one, which is run again afterwards.
enum class Priority { OPPONENT, HINT, ANALYSIS, REVIEW };

/// All methods are for the thread that made the worker.
class Worker {
public:
    enum class Mode {
        /// Jobs run on a thread that starts with the first of them, and the solver uses every core.
        THREAD,
        /// Jobs run only in runSlice(), for a platform without threads.
        SLICES
    };

    /// Runs on the owner's thread, in deliver(). It only stores a result, and may not use the worker.
    using Delivery = std::function<void()>;

    /// What a job has to work with. It must return soon after `budget` is interrupted.
    struct Engine {
        Solver& solver;
        Budget budget;
    };

    /// It may post any number of results. Each replaces an earlier one that has not been delivered yet.
    using Work = std::function<void(const Engine&, const std::function<void(Delivery)>& post)>;

    /// How a job stands. It changes only in deliver(), so it holds still for a whole frame.
    struct Status {
        bool ended = false;
        std::optional<JobFailure> failure;
    };

    /// A place in the queue. Destroying it stops the work, and nothing more of it is ever delivered.
    class Job {
    public:
        Job(Worker& owner, Priority priority, Work work);
        ~Job();
        Job(const Job&) = delete;
        Job& operator=(const Job&) = delete;

        [[nodiscard]] const Status& status() const { return delivered; }

    private:
        friend class Worker;

        Worker& worker;
        Priority urgency;
        std::shared_ptr<const Work> task;
        Status delivered;
        /// The running side writes these two, under the worker's mutex.
        Status reached;
        Delivery result;
    };

    /// `books` may throw BookError, and the solver then works without one. `onAnswer` is called, on the
    /// thread that runs the job, whenever deliver() has something to do.
    explicit Worker(Solver::BookSource books = {}, std::function<void()> onAnswer = {},
                    Mode how = Mode::THREAD);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Hands each task what its job has found since the last call.
    void deliver();

    /// For SLICES: runs the most urgent job until it ends or `shouldYield` says so. That is asked about every
    /// thousand nodes, and may itself deliver, start and cancel jobs. A job that yields starts again in a
    /// later slice, and is quick to catch up on what the solver had proven. Returns false if there was no
    /// job.
    bool runSlice(const std::function<bool()>& shouldYield = {});

    /// Blocks until every job has ended, and delivers.
    void finish();

    /// Whether every job has run to its end, delivered or not.
    [[nodiscard]] bool isIdle() const;

    /// Why a book could not be used. Each error is returned only once.
    [[nodiscard]] std::optional<BookError> takeBookError();

private:
    void runThread();
    /// Runs nextJob(), which must exist, with the mutex released meanwhile.
    void runNext(std::unique_lock<std::mutex>& lock, const std::function<bool()>& shouldYield);
    [[nodiscard]] std::optional<JobFailure> attempt(const Work& work, Budget budget);
    void post(Delivery result);
    [[nodiscard]] Job* nextJob() const;
    [[nodiscard]] Book loadBook(const Rules& rules);

    Solver::BookSource bookSource;
    std::function<void()> wake;
    Mode mode;
    /// Made by the first job, since even that can run out of memory.
    std::optional<Solver> solver;

    mutable std::mutex mutex;
    std::condition_variable changed;
    std::list<Job*> jobs;
    /// Null once that job is destroyed, so that the running side never touches it again.
    Job* running = nullptr;
    std::optional<BookError> bookError;
    std::atomic<bool> interrupted = false;
    bool closing = false;
    std::thread thread;
};

} // namespace connectx
