// Runs jobs by priority, on a thread or in slices.
#include "players/worker.hpp"

#include <cassert>
#include <utility>

namespace connectx {

Worker::Job::Job(Worker& owner, Priority priority, Work work)
    : worker(owner), urgency(priority), task(std::make_shared<const Work>(std::move(work))) {
    const std::lock_guard lock(worker.mutex);
    try {
        if (worker.mode == Mode::THREAD && !worker.thread.joinable()) {
            worker.thread = std::thread(&Worker::runThread, &worker);
        }
    } catch (const std::system_error&) {
        delivered = reached = {true, JobFailure::OUT_OF_MEMORY}; // no room for the thread's stack
    }
    if (worker.running != nullptr && priority < worker.running->urgency) {
        worker.interrupted = true;
    }
    worker.jobs.push_back(this);
    worker.changed.notify_all();
}

Worker::Job::~Job() {
    const std::lock_guard lock(worker.mutex);
    worker.jobs.remove(this);
    if (worker.running == this) {
        worker.running = nullptr;
        worker.interrupted = true;
    }
}

Worker::Worker(Solver::BookSource books, std::function<void()> onAnswer, Mode how)
    : bookSource(std::move(books)), wake(onAnswer ? std::move(onAnswer) : [] {}), mode(how) {}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex);
        assert(jobs.empty());
        closing = true;
    }
    changed.notify_all();
    if (thread.joinable()) {
        thread.join();
    }
}

void Worker::deliver() {
    const std::lock_guard lock(mutex);
    for (Job* job : jobs) {
        job->delivered = job->reached;
        if (const Delivery result = std::exchange(job->result, nullptr)) {
            result();
        }
    }
}

bool Worker::isIdle() const {
    const std::lock_guard lock(mutex);
    return nextJob() == nullptr;
}

std::optional<BookError> Worker::takeBookError() {
    const std::lock_guard lock(mutex);
    return std::exchange(bookError, std::nullopt);
}

Worker::Job* Worker::nextJob() const {
    Job* next = nullptr;
    for (Job* job : jobs) {
        if (!job->reached.ended && (next == nullptr || job->urgency < next->urgency)) {
            next = job;
        }
    }
    return next;
}

Book Worker::loadBook(const Rules& rules) {
    try {
        return bookSource ? bookSource(rules) : Book(rules);
    } catch (const BookError& error) {
        const std::lock_guard lock(mutex);
        bookError = error;
        return Book(rules);
    }
}

bool Worker::runSlice(const std::function<bool()>& shouldYield) {
    assert(mode == Mode::SLICES);
    std::unique_lock lock(mutex);
    const bool hasJob = nextJob() != nullptr;
    if (hasJob) {
        runNext(lock, shouldYield);
    }
    return hasJob;
}

void Worker::finish() {
    while (mode == Mode::SLICES && runSlice()) {
    }
    std::unique_lock lock(mutex);
    changed.wait(lock, [this] { return nextJob() == nullptr; });
    lock.unlock();
    deliver();
}

void Worker::runThread() {
    std::unique_lock lock(mutex);
    while (true) {
        changed.wait(lock, [this] { return closing || nextJob() != nullptr; });
        if (closing) {
            return;
        }
        runNext(lock, {});
    }
}

void Worker::runNext(std::unique_lock<std::mutex>& lock, const std::function<bool()>& shouldYield) {
    running = nextJob();
    interrupted = false;
    const std::shared_ptr<const Work> work = running->task;
    // The computer's moves must be the same for the same seed. So must hints, which are master's moves.
    const bool mayVary = running->urgency > Priority::HINT;
    const auto shouldStop = [&] {
        if (!interrupted && shouldYield && shouldYield()) {
            interrupted = true;
        }
        return interrupted.load();
    };
    lock.unlock();

    const std::optional<JobFailure> failure = attempt(*work, {.shouldStop = shouldStop, .mayVary = mayVary});

    lock.lock();
    if (running != nullptr && !interrupted) {
        running->reached = {true, failure};
    }
    running = nullptr;
    changed.notify_all();
    lock.unlock();
    wake();
    lock.lock();
}

std::optional<JobFailure> Worker::attempt(const Work& work, Budget budget) {
    try {
        if (!solver) {
            solver.emplace([this](const Rules& rules) { return loadBook(rules); });
            // The solver's extra threads have a low priority, so that drawing never waits for a core.
            solver->use({mode == Mode::THREAD ? Threads::onAllCores().count : 1, true});
        }
        work({*solver, std::move(budget)}, [this](Delivery result) { post(std::move(result)); });
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return JobFailure::OUT_OF_MEMORY;
    } catch (const DownloadError&) {
        return JobFailure::NO_DOWNLOAD;
    } catch (...) {
        return JobFailure::UNEXPECTED;
    }
}

void Worker::post(Delivery result) {
    {
        const std::lock_guard lock(mutex);
        // Drop the result of an interrupted search: it is weak, and the job will be run again.
        if (running != nullptr && !interrupted) {
            running->result = std::move(result);
        }
    }
    wake();
}

} // namespace connectx
