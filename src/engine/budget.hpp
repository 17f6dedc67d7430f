// How long a search may go on, and the meter that holds it to that.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace connectx {

using SteadyClock = std::chrono::steady_clock;

/// Without limits, a search goes on until it is done.
struct Budget {
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::optional<SteadyClock::time_point> deadline = {};
    /// Asked about every thousand nodes, on the searching thread. It may also show progress.
    std::function<bool()> shouldStop = {};

    [[nodiscard]] Budget withNodes(std::uint64_t most) const {
        return {std::min(nodes, most), deadline, shouldStop};
    }

    /// The same budget, but ending `seconds` from now at the latest.
    [[nodiscard]] Budget withSeconds(double seconds) const {
        const auto end = SteadyClock::now() + std::chrono::duration_cast<SteadyClock::duration>(
                                                  std::chrono::duration<double>(seconds));
        return {nodes, std::min(end, deadline.value_or(end)), shouldStop};
    }

    [[nodiscard]] bool isInterrupted() const {
        return (shouldStop && shouldStop()) || (deadline && SteadyClock::now() >= *deadline);
    }
};

/// Unwinds a search whose budget is spent, so that no unfinished node stores a result.
struct OutOfBudget : std::exception {};

class Meter {
public:
    void start(const Budget& newBudget) {
        budget = newBudget;
        startedAt = visited;
        nextCheck = visited;
    }

    /// Counts a node. Throws OutOfBudget.
    void tick() {
        if (visited++ >= nextCheck) [[unlikely]] {
            check();
        }
    }

    /// All the nodes counted so far.
    [[nodiscard]] std::uint64_t nodes() const { return visited; }

private:
    [[gnu::noinline]] void check() {
        const std::uint64_t spent = visited - startedAt;
        if (spent > budget.nodes || budget.isInterrupted()) {
            throw OutOfBudget{};
        }
        nextCheck = visited + std::min<std::uint64_t>(1024, budget.nodes - spent);
    }

    Budget budget;
    std::uint64_t visited = 0;
    std::uint64_t startedAt = 0;
    std::uint64_t nextCheck = 0;
};

} // namespace connectx
