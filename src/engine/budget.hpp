// How long a search may go on, and the meter that holds it to that.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

namespace connectx {

using SteadyClock = std::chrono::steady_clock;

/// Without limits, a search goes on until it is done.
struct Budget {
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::optional<SteadyClock::time_point> deadline = {};
    /// Asked about every thousand nodes, on the searching thread. It may also show progress.
    std::function<bool()> shouldStop = {};
    /// A search with a limit of nodes keeps to one thread, so that it repeats exactly, unless this is set.
    /// Then the limit is for each thread.
    bool mayVary = false;

    [[nodiscard]] bool allowsThreads() const { return mayVary || nodes == Budget{}.nodes; }

    [[nodiscard]] Budget withNodes(std::uint64_t most) const {
        return {std::min(nodes, most), deadline, shouldStop, mayVary};
    }

    /// The same budget, but ending `seconds` from now at the latest.
    [[nodiscard]] Budget withSeconds(double seconds) const {
        const auto end = SteadyClock::now() + std::chrono::duration_cast<SteadyClock::duration>(
                                                  std::chrono::duration<double>(seconds));
        return {nodes, std::min(end, deadline.value_or(end)), shouldStop, mayVary};
    }

    [[nodiscard]] bool isInterrupted() const {
        return (shouldStop && shouldStop()) || (deadline && SteadyClock::now() >= *deadline);
    }
};

/// Unwinds a search whose budget is spent, so that no unfinished node stores a result.
struct OutOfBudget : std::exception {};

/// The same, for a search that has had its turn: see Meter::endTurnAfter().
struct OutOfTurn : std::exception {};

class Meter {
public:
    void start(const Budget& newBudget) {
        budget = newBudget;
        startedAt = visited;
        nextCheck = visited;
        turnEnd = NEVER;
    }

    /// Has tick() throw OutOfTurn, once, after about that many more nodes. An empty number calls that off.
    void endTurnAfter(std::optional<std::uint64_t> more) { turnEnd = more ? visited + *more : NEVER; }

    /// Has tick() call `action` once, after that many more nodes. It replaces any earlier alarm.
    void setAlarm(std::uint64_t after, std::function<void()> action) {
        alarm = std::move(action);
        alarmAt = visited + after;
        nextCheck = alarm ? std::min(nextCheck, alarmAt) : nextCheck;
    }

    /// Counts a node. Throws OutOfBudget.
    void tick() {
        if (visited++ >= nextCheck) [[unlikely]] {
            check();
        }
    }

    /// All the nodes counted so far.
    [[nodiscard]] std::uint64_t nodes() const { return visited; }

    /// The nodes that the budget allowed at its start.
    [[nodiscard]] std::uint64_t allowance() const { return budget.nodes; }

private:
    static constexpr std::uint64_t NEVER = std::numeric_limits<std::uint64_t>::max();

    [[gnu::noinline]] void check() {
        const std::uint64_t spent = visited - startedAt;
        if (spent > budget.nodes || budget.isInterrupted()) {
            throw OutOfBudget{};
        }
        if (visited >= turnEnd) {
            turnEnd = NEVER;
            throw OutOfTurn{};
        }
        nextCheck = visited + std::min<std::uint64_t>(1024, budget.nodes - spent);
        if (alarm && visited < alarmAt) {
            nextCheck = std::min(nextCheck, alarmAt);
        } else if (alarm) {
            std::exchange(alarm, nullptr)();
        }
    }

    Budget budget;
    std::function<void()> alarm;
    std::uint64_t turnEnd = NEVER;
    std::uint64_t alarmAt = 0;
    std::uint64_t visited = 0;
    std::uint64_t startedAt = 0;
    std::uint64_t nextCheck = 0;
};

} // namespace connectx
