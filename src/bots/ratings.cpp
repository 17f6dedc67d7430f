// Finds the likeliest strengths by Newton's method. The inverse of the curvature there is their covariance.
#include "bots/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace connectx {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double ELO_PER_LOGIT = 400 / std::numbers::ln10;
constexpr double PRIOR_VARIANCE = (800 / ELO_PER_LOGIT) * (800 / ELO_PER_LOGIT);

/// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
Matrix inverseOf(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double divisor = matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (double& entry : matrix[pivot]) {
            entry /= divisor;
        }
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row != pivot) {
                const double factor = matrix[row][pivot];
                matrix[row][pivot] = 0;
                for (std::size_t column = 0; column < matrix.size(); ++column) {
                    matrix[row][column] -= factor * matrix[pivot][column];
                }
            }
        }
    }
    return matrix;
}

} // namespace

std::vector<LeagueRating> rateLeague(const Matrix& points) {
    const std::size_t count = points.size();
    std::vector<double> strengths(count);
    Matrix covariance;
    double longestStep = 1;
    for (int round = 0; round < 100 && longestStep > 1e-6; ++round) {
        std::vector<double> slope(count);
        Matrix curvature(count, std::vector<double>(count));
        for (std::size_t one = 0; one < count; ++one) {
            slope[one] = -strengths[one] / PRIOR_VARIANCE;
            curvature[one][one] = 1 / PRIOR_VARIANCE;
            for (std::size_t other = 0; other < count; ++other) {
                const double games = points[one][other] + points[other][one];
                const double chance = 1 / (1 + std::exp(strengths[other] - strengths[one]));
                slope[one] += points[one][other] - games * chance;
                curvature[one][one] += games * chance * (1 - chance);
                curvature[one][other] -= games * chance * (1 - chance);
            }
        }
        covariance = inverseOf(curvature);
        longestStep = 0;
        for (std::size_t one = 0; one < count; ++one) {
            const double step = std::inner_product(slope.begin(), slope.end(), covariance[one].begin(), 0.0);
            strengths[one] += step;
            longestStep = std::max(longestStep, std::abs(step));
        }
    }
    std::vector<LeagueRating> ratings(count);
    for (std::size_t one = 0; one < count; ++one) {
        // Only the prior bears on the average, and its share of the variance is no doubt about any player.
        const double variance = covariance[one][one] - PRIOR_VARIANCE / static_cast<double>(count);
        ratings[one] = {1500 + ELO_PER_LOGIT * strengths[one], 1.96 * ELO_PER_LOGIT * std::sqrt(variance)};
    }
    return ratings;
}

} // namespace connectx
