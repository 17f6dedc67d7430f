// Several bitboards side by side in a vector register. Lanes have the operators of a word, so one
// template serves a single position and all the children of a position at once.
#pragma once

#include "engine/bits.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include <type_traits>

namespace connectx::KERNEL {

using connectx::countBits;

#if defined(__AVX512F__)
inline constexpr int LANE_COUNT = 8;
#elif defined(__AVX2__)
inline constexpr int LANE_COUNT = 4;
#else
inline constexpr int LANE_COUNT = 2;
#endif

using Lanes64 = Word64 __attribute__((vector_size(LANE_COUNT * sizeof(Word64))));

/// `high` shifted up, and filled from the top of `low`.
inline Lanes64 shiftedUp(Lanes64 high, Lanes64 low, int by) {
#if defined(__AVX512VBMI2__)
    return Lanes64(_mm512_shldv_epi64(__m512i(high), __m512i(low), _mm512_set1_epi64(by)));
#else
    return high << by | low >> (64 - by);
#endif
}

/// `low` shifted down, and filled from the bottom of `high`.
inline Lanes64 shiftedDown(Lanes64 low, Lanes64 high, int by) {
#if defined(__AVX512VBMI2__)
    return Lanes64(_mm512_shrdv_epi64(__m512i(low), __m512i(high), _mm512_set1_epi64(by)));
#else
    return low >> by | high << (64 - by);
#endif
}

/// Shifts are by 1 to 63 bits.
struct Lanes128 {
    Lanes128() = default;
    Lanes128(Lanes64 lowHalf, Lanes64 highHalf) : low(lowHalf), high(highHalf) {}

    /// The same word in every lane. Implicit, as it is for Lanes64.
    Lanes128(Word128 word)
        : low(Lanes64{} + static_cast<Word64>(word)), high(Lanes64{} + static_cast<Word64>(word >> 64)) {}

    Word128 operator[](int lane) const { return Word128{high[lane]} << 64 | low[lane]; }

    friend Lanes128 operator~(const Lanes128& bits) { return {~bits.low, ~bits.high}; }
    friend Lanes128 operator&(const Lanes128& left, const Lanes128& right) {
        return {left.low & right.low, left.high & right.high};
    }
    friend Lanes128 operator|(const Lanes128& left, const Lanes128& right) {
        return {left.low | right.low, left.high | right.high};
    }
    friend Lanes128 operator^(const Lanes128& left, const Lanes128& right) {
        return {left.low ^ right.low, left.high ^ right.high};
    }
    friend Lanes128 operator<<(const Lanes128& bits, int by) {
        return {bits.low << by, shiftedUp(bits.high, bits.low, by)};
    }
    friend Lanes128 operator>>(const Lanes128& bits, int by) {
        return {shiftedDown(bits.low, bits.high, by), bits.high >> by};
    }

    // A true comparison is -1 in its lane, which makes the carry and the borrow.
    friend Lanes128 operator+(const Lanes128& left, const Lanes128& right) {
        const Lanes64 sum = left.low + right.low;
        return {sum, left.high + right.high - (sum < left.low)};
    }
    friend Lanes128 operator-(const Lanes128& left, const Lanes128& right) {
        return {left.low - right.low, left.high - right.high + (left.low < right.low)};
    }

    Lanes64 low;
    Lanes64 high;
};

template <class Word>
using LanesOf = std::conditional_t<std::is_same_v<Word, Word64>, Lanes64, Lanes128>;

inline void setLane(Lanes64& lanes, int lane, Word64 word) {
    lanes[lane] = word;
}

inline void setLane(Lanes128& lanes, int lane, Word128 word) {
    lanes.low[lane] = static_cast<Word64>(word);
    lanes.high[lane] = static_cast<Word64>(word >> 64);
}

/// Not zero in exactly the lanes where `bits` is not.
inline Lanes64 folded(Lanes64 bits) {
    return bits;
}

inline Lanes64 folded(const Lanes128& bits) {
    return bits.low | bits.high;
}

/// Bit N is set if lane N is not zero.
template <class Lanes>
unsigned occupiedLanes(const Lanes& lanes) {
    const Lanes64 bits = folded(lanes);
#if defined(__AVX512F__)
    return _mm512_test_epi64_mask(__m512i(bits), __m512i(bits));
#elif defined(__AVX2__)
    return _mm256_movemask_pd(__m256d(bits != 0));
#elif defined(__wasm_simd128__)
    return wasm_i64x2_bitmask(v128_t(bits == 0)) ^ 3;
#else
    return (bits[0] != 0 ? 1U : 0U) | (bits[1] != 0 ? 2U : 0U);
#endif
}

/// Counts may be added up, and then go to weighted(). WebAssembly keeps one for each byte of a lane.
inline Lanes64 countBits(Lanes64 bits) {
#if defined(__AVX512VPOPCNTDQ__)
    return Lanes64(_mm512_popcnt_epi64(__m512i(bits)));
#elif defined(__AVX2__)
    // Each half of a byte looks up its count in a table, which a shuffle reads from every 16 bytes.
    const Lanes64 low = bits & 0x0F0F0F0F0F0F0F0F;
    const Lanes64 high = (bits >> 4) & 0x0F0F0F0F0F0F0F0F;
    constexpr long long FIRST = 0x0302020102010100;
    constexpr long long SECOND = 0x0403030203020201;
#if defined(__AVX512F__)
    const __m512i table = _mm512_set4_epi64(SECOND, FIRST, SECOND, FIRST);
    const __m512i bytes =
        _mm512_shuffle_epi8(table, __m512i(low)) + _mm512_shuffle_epi8(table, __m512i(high));
    return Lanes64(_mm512_sad_epu8(bytes, __m512i{}));
#else
    const __m256i table = _mm256_set_epi64x(SECOND, FIRST, SECOND, FIRST);
    const __m256i bytes =
        _mm256_shuffle_epi8(table, __m256i(low)) + _mm256_shuffle_epi8(table, __m256i(high));
    return Lanes64(_mm256_sad_epu8(bytes, __m256i{}));
#endif
#elif defined(__wasm_simd128__)
    return Lanes64(wasm_i8x16_popcnt(v128_t(bits)));
#else
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    bits += bits >> 8;
    bits += bits >> 16;
    return (bits + (bits >> 32)) & 0x7F;
#endif
}

inline Lanes64 countBits(const Lanes128& bits) {
    return countBits(bits.low) + countBits(bits.high);
}

/// A signed number for each lane, which ratingIn() reads.
using Ratings = int __attribute__((vector_size(sizeof(Lanes64))));

/// Each lane's small count times a weight.
inline Ratings weighted(Lanes64 counts, int weight) {
#if defined(__wasm_simd128__)
    return Ratings(
        wasm_i32x4_dot_i16x8(wasm_u16x8_extadd_pairwise_u8x16(v128_t(counts)), wasm_i16x8_splat(weight)));
#else
    // Multiplying 32-bit halves is one instruction on every processor; the high halves are 0.
    return Ratings(counts) * weight;
#endif
}

inline int ratingIn(const Ratings& ratings, int lane) {
    return ratings[2 * lane] + ratings[2 * lane + 1];
}

} // namespace connectx::KERNEL
