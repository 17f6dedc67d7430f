// From the judge's value to the result that best play can expect.
#pragma once

#include <connectx/game.hpp>

namespace connectx {

/// A win needs an edge above the margin, a loss one below minus that, and between them lies a draw. Each
/// border is blurred by a logistic curve.
struct Curve {
    double slope;
    /// With seven columns.
    double margin;
    /// How much steeper it is while few discs are down. The network learnt from fallible play, which wastes
    /// an early edge more often than best play does.
    double earliness = 0;
    /// The power by which the margin grows as the board narrows, since narrow boards have more draws.
    double narrowness = 0;

    /// From 0 (lost) to 1 (won). It leans to a half where more cells are empty than in any proven position
    /// that the curves were fitted to.
    [[nodiscard]] double resultOf(int value, const Rules& rules, int discs) const;
};

/// Fitted to proven positions by `scripts/benchmark curves`.
[[nodiscard]] Curve curveFor(const Rules& rules);

/// From 1 to 99.
[[nodiscard]] int percentOf(int value, const Game& game);

} // namespace connectx
