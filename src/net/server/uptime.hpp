// The time by which games are clocked: how long this run of the server has been there for its players.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>

namespace connectx::net {

/// In milliseconds. While a clock runs the server looks at the time many times a second, so a long gap means
/// that it was stopped or stalled. Such a gap is left out.
class Uptime {
public:
    explicit Uptime(double steady) : last(std::llround(steady * 1000)) {}

    void advance(double steady) {
        constexpr std::int64_t LONGEST_GAP = 1000;
        const std::int64_t gap = std::llround(steady * 1000) - last;
        last += gap;
        counted += isCounting() && gap > LONGEST_GAP ? 0 : gap;
    }

    [[nodiscard]] std::int64_t now() const { return counted; }

    /// A clock runs until then, whether or not anyone stays to watch it.
    void countUntil(std::int64_t deadline) { latestDeadline = std::max(latestDeadline, deadline); }
    [[nodiscard]] bool isCounting() const { return counted < latestDeadline; }

    /// Tells this run from every other that has used the file.
    const std::int64_t run = (std::int64_t{std::random_device()()} << 30) + std::random_device()();

private:
    std::int64_t last;
    std::int64_t counted = 0;
    std::int64_t latestDeadline = 0;
};

} // namespace connectx::net
