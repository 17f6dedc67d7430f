// The fitted curves.
#include "engine/curve.hpp"

#include "engine/weights.hpp"

#include <algorithm>
#include <cmath>

namespace connectx {
namespace {

/// For up to four in a row, by parityOf().
constexpr std::array<Curve, 3> SHORT_CURVES{
    {{0.68, 0.56, 26.4, 1.6}, {0.75, 0.53, 20.6, 1.2}, {0.55, 0.90, 40.9, 0.9}}};
/// For win lengths of five, six, and more.
constexpr std::array<Curve, 3> LONG_CURVES{{{1.43, 0.7}, {1.39, 0.02}, {1.94, 0.01}}};

/// The share of a value that counts.
double trustWith(int emptyCells, int winLength) {
    const double share = std::min(1.0, (winLength <= 4 ? 48.0 : 30.0) / emptyCells);
    // With lines of six or more, nearly every earlier position that can be proven is a draw.
    return std::pow(share, winLength <= 4 ? 1 : (winLength == 5 ? 0.5 : 2));
}

} // namespace

double Curve::resultOf(int value, const Rules& rules, int discs) const {
    const double edge = trustWith(rules.cells() - discs, rules.winLength()) * value / UNIT;
    const double steepness = slope * (1 + earliness / (4 + discs));
    const double border = margin * std::pow(7.0 / rules.columns(), narrowness);
    const auto chanceAbove = [&](double bar) { return 1 / (1 + std::exp(steepness * (bar - edge))); };
    return (chanceAbove(border) + chanceAbove(-border)) / 2;
}

Curve curveFor(const Rules& rules) {
    return rules.winLength() <= 4 ? SHORT_CURVES.at(parityOf(rules))
                                  : LONG_CURVES.at(std::min(rules.winLength(), 7) - 5);
}

int percentOf(int value, const Game& game) {
    const double result = curveFor(game.rules()).resultOf(value, game.rules(), game.moveCount());
    return std::clamp(static_cast<int>(std::lround(100 * result)), 1, 99);
}

} // namespace connectx
