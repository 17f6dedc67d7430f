// The numbers of the network that judges positions. judge/network.hpp says how they are used, and
// tools/fit makes them.
#pragma once

#include "engine/features.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace connectx {

/// Weights, activations and values are whole numbers of 1/256, so every processor gets the same result.
inline constexpr int UNIT_BITS = 8;
inline constexpr int UNIT = 1 << UNIT_BITS;

inline constexpr int CHANNELS = 64;
/// What a column comes to: each channel at its playable cell, and a quarter of its sum over the empty cells.
inline constexpr int SUMMARY = 2 * CHANNELS;
inline constexpr int HIDDEN = 32;

/// `Number` is a float while they are being fitted.
template <class Number>
struct alignas(64) WeightsOf {
    /// Within these, no sum overflows.
    static constexpr int LIMIT = 4 * UNIT - 1;
    static constexpr int CARRY_LIMIT = UNIT / 2 - 1;

    using Channels = std::array<Number, CHANNELS>;
    using Hidden = std::array<Number, HIDDEN>;

    struct Side {
        /// A quarter of the share of a cell's activation that the cell below it gets.
        Channels carry;
        std::array<Number, SUMMARY> policy;
        /// Inputs 2i and 2i + 1 of hidden unit j are at [i][2j] and [i][2j + 1].
        std::array<std::array<Number, 2 * HIDDEN>, SUMMARY / 2> hidden;
        /// By rows and by columns.
        std::array<std::array<Hidden, MAX_SIDE - MIN_SIDE + 1>, MAX_SIDE - MIN_SIDE + 1> bias;
        Hidden output;
    };

    /// For when the player who started is to move, and for when the other is.
    std::array<Side, 2> sides;
    /// Last, so that a file can leave out those that its win length does not have.
    std::array<Channels, Features::MOST> features;
};

using Weights = WeightsOf<std::int16_t>;

/// 0 with even rows, 1 with odd rows and even columns, and 2 with both odd. It decides who gets which rows
/// when the board fills up.
[[nodiscard]] int parityOf(const Rules& rules);

/// Rule sets that are played alike share their weights. This names those of `rules`, as in "four-even".
[[nodiscard]] std::string familyOf(const Rules& rules);

/// The bytes of engine/weights/FAMILY.bin. The build writes this function, except for a browser.
std::string_view embeddedWeights(std::string_view family);

/// Decoded when they are first asked for.
[[nodiscard]] const Weights& weightsFor(const Rules& rules);

/// A file holds the numbers in order, each as two bytes with the low one first, without the zeros at the end.
[[nodiscard]] std::string encode(const Weights& weights);
[[nodiscard]] std::unique_ptr<Weights> decodeWeights(std::string_view bytes);

} // namespace connectx
