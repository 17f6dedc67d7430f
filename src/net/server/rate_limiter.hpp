// A token bucket, kept as the one moment at which it will be full again.
#pragma once

#include "net/protocol/limits.hpp"

#include <algorithm>
#include <cmath>

namespace connectx::net {

/// Times are in seconds, and never negative.
class RateLimiter {
public:
    /// Whole seconds until there is a token; 0 if there is one now.
    [[nodiscard]] int secondsToWait(const Rate& rate, double now) const {
        // The thousandth of a token absorbs rounding errors.
        return static_cast<int>(std::ceil(std::max(0.0, fullAt - now - (rate.burst - 0.999) * rate.seconds)));
    }

    /// Takes a token. Returns false if there is none.
    bool spend(const Rate& rate, double now) {
        if (secondsToWait(rate, now) > 0) {
            return false;
        }
        fullAt = std::max(fullAt, now) + rate.seconds;
        return true;
    }

    [[nodiscard]] bool isFull(double now) const { return fullAt <= now; }

private:
    double fullAt = 0;
};

} // namespace connectx::net
