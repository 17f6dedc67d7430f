// From the judge's value to the result that best play can expect.
#pragma once

#include <connectx/game.hpp>

namespace connectx {

/// A win needs an edge above the margin, a loss one below minus that, and between them lies a draw. Each
/// border is blurred by a logistic curve.
struct Curve {
    double slope;
    double margin;

    /// From 0 (lost) to 1 (won).
    [[nodiscard]] double resultAt(double edge) const;
};

/// Fitted to proven positions by `scripts/benchmark curves`.
[[nodiscard]] Curve curveFor(const Rules& rules);

/// The edge that a value of the judge's stands for. It shrinks where more cells are empty than in any proven
/// position that the curves were fitted to, so that an estimate without evidence leans to 50.
[[nodiscard]] double edgeOf(int value, const Game& game);

/// From 1 to 99.
[[nodiscard]] int percentOf(int value, const Game& game);

} // namespace connectx
