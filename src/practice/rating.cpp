// The steps of "Example of the Glicko-2 system", glicko.net/glicko/glicko2.pdf.
#include "practice/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace connectx {
namespace {

/// Rating points in one unit of the method's own scale.
constexpr double SCALE = 173.7178;
/// The method's tau: how fast the volatility may change.
constexpr double RESTRAINT = 0.5;
/// A puzzle's rating is only an estimate.
constexpr double PUZZLE_DEVIATION = 100;
/// Well below the easiest puzzle.
constexpr double LOWEST_RATING = 100;
constexpr double FAIR_SHARE = 0.7;

double squared(double value) {
    return value * value;
}

/// The root of the method's function f, which falls from left to right around it.
double nextVolatility(double volatility, double spread, double variance, double surprise) {
    const double start = std::log(squared(volatility));
    const auto slopeAt = [&](double x) {
        const double total = squared(spread) + variance + std::exp(x);
        return std::exp(x) * (squared(surprise) - total) / (2 * squared(total)) -
               (x - start) / squared(RESTRAINT);
    };
    double low = start - 2;
    double high = start + 2;
    while (high - low > 1e-6) {
        (slopeAt((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    }
    return std::exp(low / 2);
}

} // namespace

Rating Rating::after(std::span<const Result> results) const {
    double information = 0;
    double gain = 0;
    for (const Result& result : results) {
        const double weight =
            1 / std::sqrt(1 + 3 * squared(result.opponentDeviation / SCALE / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (value - result.opponent) / SCALE));
        information += squared(weight) * expected * (1 - expected);
        gain += weight * (result.score - expected);
    }
    const double spread = deviation / SCALE;
    const double newVolatility = nextVolatility(volatility, spread, 1 / information, gain / information);
    const double newSpread = 1 / std::sqrt(1 / (squared(spread) + squared(newVolatility)) + information);
    return {value + SCALE * squared(newSpread) * gain, SCALE * newSpread, newVolatility};
}

Rating Rating::afterPuzzle(int puzzleRating, bool solved) const {
    Rating next =
        after(std::array{Result{static_cast<double>(puzzleRating), PUZZLE_DEVIATION, solved ? 1.0 : 0.0}});
    next.value = std::max(next.value, LOWEST_RATING);
    return next;
}

int Rating::fairPuzzle() const {
    return static_cast<int>(value - SCALE * std::log(FAIR_SHARE / (1 - FAIR_SHARE)));
}

} // namespace connectx
