// Elo ratings from the results of a league, with their uncertainty.
#pragma once

#include <vector>

namespace connectx {

struct LeagueRating {
    /// The league's average is 1500.
    double elo = 0;
    /// The half-width of the 95% interval of its distance from that average.
    double margin = 0;
};

/// `points[a][b]` is what player a scored against player b, with a half for a draw.
/// This is the Bradley-Terry model, with a wide normal prior so that a perfect score has a finite rating.
[[nodiscard]] std::vector<LeagueRating> rateLeague(const std::vector<std::vector<double>>& points);

} // namespace connectx
