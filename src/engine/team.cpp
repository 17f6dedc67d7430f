// Calls the helpers to a test, and dismisses them.
#include "engine/team.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace connectx {
namespace {

/// A test that is over sooner is over before a helper could wake.
constexpr std::uint64_t NODES_ALONE = 500;

void runOnlyOnIdleCores() {
#ifdef __linux__
    const sched_param none{};
    sched_setscheduler(0, SCHED_IDLE, &none);
#endif
}

} // namespace

Threads Threads::onAllCores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return {CPU_COUNT(&cores)};
    }
#endif
    return {static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))};
}

Team::Team(Prover& prover, Threads wanted) : leader(prover), threads(wanted) {}

Team::~Team() {
    {
        const std::lock_guard lock(mutex);
        closing = true;
    }
    called.notify_all();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

int Team::test(Position<Word128> position, int target) {
    const Question asked{position, target};
    leader.meter.setAlarm(NODES_ALONE, [this, &asked] { call(asked); });
    try {
        const int value = leader.test(position, target, true);
        dismiss();
        return value;
    } catch (...) {
        dismiss();
        throw;
    }
}

void Team::call(const Question& asked) {
    try {
        while (std::ssize(helpers) + 1 < threads.count) {
            helpers.emplace_back(&Team::help, this);
        }
    } catch (const std::system_error&) {
        threads.count = static_cast<int>(helpers.size()) + 1;
    }
    leader.isTableShared = true;
    {
        const std::lock_guard lock(mutex);
        question = asked;
        ++round;
    }
    called.notify_all();
}

void Team::dismiss() {
    leader.meter.setAlarm(0, {});
    if (round % 2 == 1) {
        ++round;
    }
}

void Team::help() {
    if (threads.giveWay) {
        runOnlyOnIdleCores();
    }
    std::unique_ptr<Prover> helper;
    try {
        helper = leader.makeHelper();
    } catch (const std::bad_alloc&) {
        return;
    }
    std::uint64_t joined = 0;
    std::uint64_t counted = 0;
    const auto isDismissed = [&] {
        nodes += helper->meter.nodes() - counted;
        counted = helper->meter.nodes();
        return round != joined;
    };
    while (true) {
        std::unique_lock lock(mutex);
        const std::uint64_t last = joined;
        called.wait(lock, [&] {
            joined = round;
            return closing || (joined % 2 == 1 && joined != last);
        });
        if (closing) {
            return;
        }
        const Question asked = question;
        lock.unlock();
        helper->meter.start({.shouldStop = isDismissed});
        try {
            helper->test(asked.position, asked.target, true);
        } catch (const OutOfBudget&) {
            continue;
        } catch (const std::bad_alloc&) {
            return;
        }
    }
}

} // namespace connectx
