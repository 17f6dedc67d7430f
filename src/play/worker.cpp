// The engine's thread.
#include "play/worker.hpp"

#include "play/books.hpp"

#include <utility>

namespace connectx {

Worker::Worker(std::function<void()> onAnswer) : wake(onAnswer ? std::move(onAnswer) : [] {}) {}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex);
        closing = true;
        interrupted = true;
    }
    changed.notify_all();
    if (thread.joinable()) {
        thread.join();
    }
}

void Worker::submit(Lane lane, Job job) {
    const std::lock_guard lock(mutex);
    if (running == lane || (job && lane < running)) {
        interrupted = true;
    }
    if (job && !thread.joinable()) {
        thread = std::thread(&Worker::run, this);
    }
    slots[lane] = {std::move(job), slots[lane].revision + 1};
    changed.notify_all();
}

void Worker::deliver() {
    std::unique_lock lock(mutex);
    const std::vector<Posted> answers = std::exchange(posted, {});
    lock.unlock();
    for (const Posted& item : answers) {
        // Only this thread changes revisions, so it may read them without the lock.
        if (item.revision == slots[item.lane].revision) {
            item.answer();
        }
    }
}

void Worker::finish(Lane lane) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return !slots[lane].job; });
    lock.unlock();
    deliver();
}

bool Worker::isBusy(Lane lane) const {
    const std::lock_guard lock(mutex);
    return static_cast<bool>(slots[lane].job);
}

std::optional<std::string> Worker::takeProblem() {
    const std::lock_guard lock(mutex);
    return std::exchange(problem, std::nullopt);
}

void Worker::report(const std::string& text) {
    {
        const std::lock_guard lock(mutex);
        problem = text;
    }
    wake();
}

void Worker::run() {
    Solver solver(bookSource([this](const std::string& text) { report(text); }));
    std::unique_lock lock(mutex);
    while (!closing) {
        const auto* next =
            std::find_if(slots.cbegin(), slots.cend(), [](const Slot& slot) { return !!slot.job; });
        if (next == slots.cend()) {
            changed.wait(lock);
            continue;
        }
        const Slot slot = *next;
        const auto lane = static_cast<Lane>(next - slots.cbegin());
        running = lane;
        interrupted = false;
        lock.unlock();
        runJob(solver, lane, slot);
        lock.lock();
        running = LANE_COUNT;
        if (!interrupted) {
            slots[lane].job = nullptr;
            changed.notify_all();
        }
        lock.unlock();
        wake();
        lock.lock();
    }
}

void Worker::runJob(Solver& solver, Lane lane, const Slot& slot) {
    const auto post = [&](Answer answer) {
        {
            const std::lock_guard lock(mutex);
            posted.push_back({lane, slot.revision, std::move(answer)});
        }
        wake();
    };
    try {
        const Budget budget{.shouldStop = [this] { return interrupted.load(); }};
        slot.job({solver, budget, post});
    } catch (const std::bad_alloc&) {
        report("there is not enough memory for the computer to think");
    }
}

} // namespace connectx
