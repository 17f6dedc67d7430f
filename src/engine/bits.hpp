// The two word types that hold a bitboard, and the bit tricks both need.
#pragma once

#include <connectx/rules.hpp>

#include <bit>
#include <cstdint>

namespace connectx {

using Word64 = std::uint64_t;
__extension__ using Word128 = unsigned __int128;

/// Whether the board, with a spare bit above each column, fits 64 bits.
[[nodiscard]] constexpr bool fitsWord64(const Rules& rules) {
    return (rules.rows() + 1) * rules.columns() <= 64;
}

[[nodiscard]] constexpr int countBits(Word64 bits) {
    return std::popcount(bits);
}

[[nodiscard]] constexpr int countBits(Word128 bits) {
    return countBits(static_cast<Word64>(bits)) + countBits(static_cast<Word64>(bits >> 64));
}

/// The index of the lowest set bit. `bits` must not be 0.
[[nodiscard]] constexpr int lowestIndex(Word64 bits) {
    return std::countr_zero(bits);
}

[[nodiscard]] constexpr int lowestIndex(Word128 bits) {
    const auto low = static_cast<Word64>(bits);
    return low != 0 ? lowestIndex(low) : 64 + lowestIndex(static_cast<Word64>(bits >> 64));
}

template <class Word>
[[nodiscard]] constexpr Word lowestBit(Word bits) {
    return bits & (~bits + 1);
}

template <class Word>
[[nodiscard]] constexpr bool hasSeveral(Word bits) {
    return (bits & (bits - 1)) != 0;
}

/// 32 well-mixed bits.
[[nodiscard]] constexpr Word64 hashOf(Word64 bits) {
    return (bits * 0x9E3779B97F4A7C15) >> 32;
}

[[nodiscard]] constexpr Word64 hashOf(Word128 bits) {
    return hashOf(static_cast<Word64>(bits) + static_cast<Word64>(bits >> 64) * 0xC2B2AE3D27D4EB4F);
}

} // namespace connectx
