// The fitted curves.
#include "engine/curve.hpp"

#include "engine/weights.hpp"

#include <algorithm>
#include <cmath>

namespace connectx {
namespace {

/// For win lengths of up to four, five, six, and more.
constexpr std::array<Curve, 4> CURVES{{{1.5, 0.4}, {2.0, 0.85}, {1.9, 0.1}, {3.9, 0.55}}};

} // namespace

double Curve::resultAt(double edge) const {
    const auto chanceAbove = [&](double border) { return 1 / (1 + std::exp(slope * (border - edge))); };
    return (chanceAbove(margin) + chanceAbove(-margin)) / 2;
}

Curve curveFor(const Rules& rules) {
    return CURVES.at(std::clamp(rules.winLength(), 4, 7) - 4);
}

double edgeOf(int value, const Game& game) {
    const int length = game.rules().winLength();
    const double mostProvenCells = length <= 4 ? 42 : 30;
    const double share = std::min(1.0, mostProvenCells / (game.rules().cells() - game.moveCount()));
    // With lines of six or more, nearly every earlier position that can be proven is a draw.
    return std::pow(share, length < 6 ? 0.5 : 2) * value / UNIT;
}

int percentOf(int value, const Game& game) {
    const double result = curveFor(game.rules()).resultAt(edgeOf(value, game));
    return std::clamp(static_cast<int>(std::lround(100 * result)), 1, 99);
}

} // namespace connectx
