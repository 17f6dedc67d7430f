// The solver's memory of proven bounds. It stores whole keys, so a proof never rests on a hash.
#pragma once

#include "engine/bits.hpp"
#include "engine/pages.hpp"
#include "engine/score.hpp"

#include <array>

namespace connectx::KERNEL {

template <class Word>
class ProofTable {
public:
    /// The entries that a hash leads to, in one cache line. A key is never 0, which marks a free entry.
    struct alignas(64) Bucket {
        static constexpr int SIZE = sizeof(Word) == 8 ? 5 : 3;

        [[nodiscard]] Bounds find(Word key) const {
            const int slot = slotOf(key);
            return slot < 0 ? Bounds{} : Bounds{lower[slot] - Bounds::LIMIT, upper[slot] - Bounds::LIMIT};
        }

        /// Adds to what is known of `key`. A new key takes the place of the entry that took the
        /// fewest nodes to prove.
        void store(Word key, Bounds bounds, std::uint64_t nodes) {
            auto cost = static_cast<std::uint8_t>(std::bit_width(nodes));
            int slot = slotOf(key);
            if (slot >= 0) {
                const Bounds known = find(key);
                bounds = {std::max(bounds.lower, known.lower), std::min(bounds.upper, known.upper)};
                cost = std::max(cost, work[slot]);
            } else {
                int cheapest = work[0] << 3;
                for (int other = 1; other < SIZE; ++other) {
                    cheapest = std::min(cheapest, work[other] << 3 | other);
                }
                slot = cheapest & 7;
                // One neighbour ages, or the costly entries of finished searches would stay for ever.

                std::uint8_t& neighbour = work[(slot + 1 + nodes % (SIZE - 1)) % SIZE];
                neighbour -= neighbour > 1 ? 1 : 0;
            }
            keys[slot] = key;
            lower[slot] = static_cast<std::uint8_t>(bounds.lower + Bounds::LIMIT);
            upper[slot] = static_cast<std::uint8_t>(bounds.upper + Bounds::LIMIT);
            work[slot] = cost;
        }

        [[nodiscard]] int slotOf(Word key) const {
            int slot = -1;
            for (int index = 0; index < SIZE; ++index) {
                slot = keys[index] == key ? index : slot;
            }
            return slot;
        }

        std::array<Word, SIZE> keys;
        std::array<std::uint8_t, SIZE> lower;
        std::array<std::uint8_t, SIZE> upper;
        std::array<std::uint8_t, SIZE> work;
    };

    explicit ProofTable(std::size_t mostBytes)
        : bucketCount(std::max<std::size_t>(1, mostBytes / sizeof(Bucket))), memory(bytes()) {}

    [[nodiscard]] std::size_t bytes() const { return bucketCount * sizeof(Bucket); }

    /// Makes the system provide one more huge page. All at once would keep a search from stopping in time.
    void warm() {
        if (!isWarm()) {
            static_cast<volatile char*>(memory.data())[warmBytes] = 0;
            warmBytes += Pages::HUGE_PAGE;
        }
    }

    [[nodiscard]] bool isWarm() const { return warmBytes >= bytes(); }

    /// Also starts to fetch the bucket, so ask early.
    [[nodiscard]] Bucket* bucketFor(Word key) const {
        Bucket* bucket = static_cast<Bucket*>(memory.data()) + ((hashOf(key) * bucketCount) >> 32);
        __builtin_prefetch(bucket);
        return bucket;
    }

private:
    std::size_t bucketCount;
    Pages memory;
    std::size_t warmBytes = 0;
};

} // namespace connectx::KERNEL
