// One cache line of the solver's table. It stores whole keys, so a proof never rests on a hash.
#pragma once

#include "engine/bits.hpp"
#include "engine/score.hpp"

#include <array>
#include <atomic>
#include <limits>

namespace connectx::KERNEL {

/// The entries that a hash leads to, in one cache line. A key is never 0, which marks a free entry.
///
/// Threads share it under a sequence lock, so no entry is read half written. Nobody waits: while one
/// thread writes, the others find nothing here and store nothing.
template <class Word>
class alignas(64) Bucket {
public:
    [[nodiscard]] Bounds find(Word key) const {
        const int slot = slotOf(key);
        if (slot < 0) {
            return {};
        }
        const std::uint32_t before = version.load(std::memory_order_acquire);
        const bool isStillThere = keyIn(slot, std::memory_order_acquire) == key;
        const Fact fact = facts[slot].load(std::memory_order_acquire);
        const bool isWhole = before % 2 == 0 && version.load(std::memory_order_relaxed) == before;
        return isStillThere && isWhole ? Bounds{fact.lower, fact.upper} : Bounds{};
    }

    /// Adds to what is known of `key`, which took `nodes` to prove. `isShared` says whether another thread
    /// may be using the bucket.
    void store(Word key, Bounds bounds, std::uint64_t nodes, bool isShared) {
        std::uint32_t before = 0;
        if (!lock(before, isShared)) {
            return;
        }
        int work = static_cast<int>(std::bit_width(nodes));
        int slot = slotOf(key);
        if (slot >= 0) {
            const Fact known = facts[slot].load(std::memory_order_relaxed);
            bounds = {std::max<int>(bounds.lower, known.lower), std::min<int>(bounds.upper, known.upper)};
            work = std::max<int>(work, known.work);
        } else {
            slot = evict(nodes);
            setKey(slot, key);
        }
        facts[slot].store({static_cast<std::int8_t>(bounds.lower), static_cast<std::int8_t>(bounds.upper),
                           static_cast<std::uint16_t>(work)},
                          std::memory_order_release);
        version.store(before + 2, std::memory_order_release);
    }

    /// Moves the entries whose key `leaves` into an empty bucket that no other thread can see yet.
    void split(Bucket& fresh, const auto& leaves, bool isShared) {
        std::uint32_t before = 0;
        if (!lock(before, isShared)) {
            return;
        }
        for (int slot = 0; slot < SIZE; ++slot) {
            if (const Word key = keyIn(slot, std::memory_order_relaxed); key != 0 && leaves(key)) {
                fresh.setKey(slot, key);
                fresh.facts[slot].store(facts[slot].load(std::memory_order_relaxed),
                                        std::memory_order_relaxed);
                setKey(slot, 0);
                facts[slot].store({}, std::memory_order_release);
            }
        }
        version.store(before + 2, std::memory_order_release);
    }

private:
    static constexpr int PARTS = sizeof(Word) / 8;
    static constexpr int SIZE = PARTS == 1 ? 5 : 3;

    struct alignas(4) Fact {
        std::int8_t lower;
        std::int8_t upper;
        /// The logarithm of the nodes that it took.
        std::uint16_t work;
    };

    /// Fails if another thread is writing. Storing `before` + 2 as the version unlocks.
    [[nodiscard]] bool lock(std::uint32_t& before, bool isShared) {
        before = version.load(std::memory_order_relaxed) & ~1U;
        return !isShared || version.compare_exchange_strong(before, before + 1, std::memory_order_acquire);
    }

    [[nodiscard]] Word keyIn(int slot, std::memory_order order) const {
        Word key = 0;
        for (int part = 0; part < PARTS; ++part) {
            key |= static_cast<Word>(keys[slot][part].load(order)) << 64 * part;
        }
        return key;
    }

    void setKey(int slot, Word key) {
        for (int part = 0; part < PARTS; ++part) {
            keys[slot][part].store(static_cast<Word64>(key >> 64 * part), std::memory_order_release);
        }
    }

    [[nodiscard]] int slotOf(Word key) const {
        int slot = -1;
        for (int index = 0; index < SIZE; ++index) {
            slot = keyIn(index, std::memory_order_relaxed) == key ? index : slot;
        }
        return slot;
    }

    /// The slot of the entry that took the fewest nodes. One neighbour ages, or the costly entries of
    /// finished searches would stay for ever.
    int evict(std::uint64_t chance) {
        int cheapest = std::numeric_limits<int>::max();
        for (int slot = 0; slot < SIZE; ++slot) {
            cheapest = std::min(cheapest, facts[slot].load(std::memory_order_relaxed).work << 3 | slot);
        }
        const int slot = cheapest & 7;
        std::atomic<Fact>& neighbour = facts[(slot + 1 + chance % (SIZE - 1)) % SIZE];
        Fact aged = neighbour.load(std::memory_order_relaxed);
        aged.work -= aged.work > 1 ? 1 : 0;
        neighbour.store(aged, std::memory_order_release);
        return slot;
    }

    std::array<std::array<std::atomic<Word64>, PARTS>, SIZE> keys;
    std::array<std::atomic<Fact>, SIZE> facts;
    /// Odd during a write.
    std::atomic<std::uint32_t> version;
};

} // namespace connectx::KERNEL
