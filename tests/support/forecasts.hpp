// Estimates beside the true results, and how well they agree.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace connectx::test {

/// Both from 0 (lost) to 100 (won).
struct Forecast {
    int expected;
    int result;
};

inline int resultOfScore(int score) {
    return score == 0 ? 50 : (score > 0 ? 100 : 0);
}

/// The share of the results' variance that the estimates explain as they stand, with no line fitted.
inline double varianceExplained(const std::vector<Forecast>& forecasts) {
    double errors = 0;
    double sum = 0;
    double squares = 0;
    for (const auto [expected, result] : forecasts) {
        errors += (expected - result) * (expected - result);
        sum += result;
        squares += result * result;
    }
    return 1 - errors / (squares - sum * sum / static_cast<double>(forecasts.size()));
}

/// For each band of 20 points: the mean estimate, the mean result, and how many there are.
inline std::string describeBands(const std::vector<Forecast>& forecasts) {
    std::string bands;
    for (int band = 0; band < 5; ++band) {
        double expected = 0;
        double result = 0;
        int count = 0;
        for (const Forecast& forecast : forecasts) {
            if (std::min(forecast.expected, 99) / 20 == band) {
                expected += forecast.expected;
                result += forecast.result;
                ++count;
            }
        }
        bands += fmt::format("{:.0f} gave {:.0f} ({}); ", expected / count, result / count, count);
    }
    return bands;
}

} // namespace connectx::test
