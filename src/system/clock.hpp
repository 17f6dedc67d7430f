// Time as seconds from a fixed moment, which is how everything that moves or waits is given it.
#pragma once

#include <chrono>
#include <thread>

namespace connectx {

[[nodiscard]] inline double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Returns at once if `seconds` is not above 0.
inline void sleepFor(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

} // namespace connectx
