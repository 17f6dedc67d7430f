// The widest vectors of small numbers that the instruction set has.
#pragma once

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include <cstdint>
#include <cstring>

namespace connectx::KERNEL {

#if defined(__AVX512BW__)
inline constexpr int VECTOR_BYTES = 64;
#elif defined(__AVX2__)
inline constexpr int VECTOR_BYTES = 32;
#else
inline constexpr int VECTOR_BYTES = 16;
#endif

inline constexpr int SHORT_COUNT = VECTOR_BYTES / 2;
inline constexpr int INT_COUNT = VECTOR_BYTES / 4;

using Shorts = std::int16_t __attribute__((vector_size(VECTOR_BYTES)));
using Ints = std::int32_t __attribute__((vector_size(VECTOR_BYTES)));

/// Vector number `index` of an array of numbers.
inline Shorts vectorAt(const std::int16_t* numbers, int index) {
    Shorts vector;
    std::memcpy(&vector, numbers + index * SHORT_COUNT, sizeof vector);
    return vector;
}

inline Shorts clamped(Shorts numbers, std::int16_t most) {
    const Shorts ceiling = Shorts{} + most;
    numbers = numbers > 0 ? numbers : Shorts{};
    return numbers < ceiling ? numbers : ceiling;
}

/// Multiplies lane by lane, and adds each two neighbours.
inline Ints pairedProducts(Shorts left, Shorts right) {
#if defined(__AVX512BW__)
    return Ints(_mm512_madd_epi16(__m512i(left), __m512i(right)));
#elif defined(__AVX2__)
    return Ints(_mm256_madd_epi16(__m256i(left), __m256i(right)));
#elif defined(__SSE2__)
    return Ints(_mm_madd_epi16(__m128i(left), __m128i(right)));
#elif defined(__wasm_simd128__)
    return Ints(wasm_i32x4_dot_i16x8(v128_t(left), v128_t(right)));
#else
    return (Ints(left) >> 16) * (Ints(right) >> 16) + (Ints(left) << 16 >> 16) * (Ints(right) << 16 >> 16);
#endif
}

inline int sumOf(Ints numbers) {
    int sum = 0;
    for (int lane = 0; lane < INT_COUNT; ++lane) {
        sum += numbers[lane];
    }
    return sum;
}

} // namespace connectx::KERNEL
