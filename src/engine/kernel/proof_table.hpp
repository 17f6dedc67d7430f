// The solver's memory of proven bounds.
#pragma once

#include "engine/kernel/bucket.hpp"
#include "engine/pages.hpp"

namespace connectx::KERNEL {

/// It grows by linear hashing, a segment at a time. So a short search stays in the processor's caches, and
/// does not wait for the system to provide memory that it never fills.
template <class Word>
class ProofTable {
public:
    static constexpr unsigned SEGMENT_BITS = 6;
    static constexpr unsigned MOST_SEGMENTS = 1U << SEGMENT_BITS;

    /// It begins with one of `segments`, which take `bytes` in all.
    ProofTable(std::size_t bytes, unsigned segments)
        : segmentLimit(segments),
          segmentSize(std::max<std::size_t>(1, bytes / segments / sizeof(Bucket<Word>))),
          memory(segments * segmentSize * sizeof(Bucket<Word>)) {
        for (std::atomic<Bucket<Word>*>& entry : directory) {
            entry.store(segment(0), std::memory_order_relaxed);
        }
    }

    /// Also starts to fetch the bucket, so ask early. Once the table has grown, the key may belong elsewhere.
    [[nodiscard]] Bucket<Word>* bucketFor(Word key) const {
        const Word64 place =
            static_cast<std::uint32_t>(hashOf(key) << SEGMENT_BITS) * Word64{segmentSize} >> 32;
        Bucket<Word>* bucket = directory[entryOf(key)].load(std::memory_order_acquire) + place;
        __builtin_prefetch(bucket);
        return bucket;
    }

    /// Any thread may count the nodes that it has searched.
    void count(std::uint64_t nodes) { searched.fetch_add(nodes, std::memory_order_relaxed); }

    /// Adds a segment if the nodes so far call for one. Only one thread may call this.
    void grow(bool isShared) {
        if (segmentCount == segmentLimit ||
            searched.load(std::memory_order_relaxed) < segmentCount * segmentSize * NODES_PER_BUCKET) {
            return;
        }
        const unsigned added = segmentCount++;
        const unsigned half = std::bit_floor(added);
        const auto leaves = [half](Word key) { return (entryOf(key) & half) != 0; };
        for (std::size_t place = 0; place < segmentSize; ++place) {
            segment(added - half)[place].split(segment(added)[place], leaves, isShared);
        }
        for (unsigned entry = added; entry < MOST_SEGMENTS; entry += 2 * half) {
            directory[entry].store(segment(added), std::memory_order_release);
        }
    }

private:
    /// About a third of the nodes are stored here. Growing sooner than this saves none.
    static constexpr std::uint64_t NODES_PER_BUCKET = 8;

    [[nodiscard]] static unsigned entryOf(Word key) { return hashOf(key) >> (32 - SEGMENT_BITS); }

    [[nodiscard]] Bucket<Word>* segment(unsigned index) const {
        return static_cast<Bucket<Word>*>(memory.data()) + index * segmentSize;
    }

    /// The segment for each value of a hash's top bits.
    std::array<std::atomic<Bucket<Word>*>, MOST_SEGMENTS> directory;
    unsigned segmentLimit;
    std::size_t segmentSize;
    Pages memory;
    /// These change, and so keep out of the cache lines that every look-up reads.
    alignas(64) std::atomic<std::uint64_t> searched = 0;
    unsigned segmentCount = 1;
};

} // namespace connectx::KERNEL
