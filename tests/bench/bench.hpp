// The benchmarks, and how they report.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace connectx::test {

/// The value below which `share` (0 to 1) of the samples lie.
inline double quantile(std::vector<double> samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

/// The number in that environment variable, if it is set.
inline int settingOr(const char* name, int usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : usual;
}

inline void report(const std::string& what, const std::string& measured, const std::string& target) {
    fmt::print("| {} | {} | {} |\n", what, measured, target);
    std::fflush(stdout);
}

inline void reportTimes(const std::string& what, const std::vector<double>& milliseconds,
                        const std::string& target) {
    report(what,
           fmt::format("median {:.2f} ms, 95% {:.2f} ms, worst {:.2f} ms ({} samples)",
                       quantile(milliseconds, 0.5), quantile(milliseconds, 0.95), quantile(milliseconds, 1),
                       milliseconds.size()),
           target);
}

void benchWindow();
void benchStorage();
void benchLevels();
void benchMaster();
void benchRivals();
void benchThinking();
void benchOpenings();
void benchCalibration();
void benchCurves();
void benchSolver();
void benchReach();
void benchCoach();
void benchPractice();
void benchReader();
void benchServer();

} // namespace connectx::test
