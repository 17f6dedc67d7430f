// How threads that search the same position keep out of each other's way.
//
// All start at the root and share the table. At each node every thread searches the most promising child,
// and puts off any later one that another has claimed, as in Weill's ABDADA. A thread gives up a node as
// soon as the table shows that another has decided it. None of this can change an answer.
#pragma once

#include "engine/kernel/proof_table.hpp"

namespace connectx::KERNEL {

/// The positions that some thread is searching, by their hash. It may err either way.
class Claims {
public:
    using Tag = std::uint32_t;

    /// Holds a claim for as long as it lives.
    class Claim {
    public:
        Claim(Claims& claims, Tag tag) : slot(claims.slotOf(tag)) {
            slot.store(tag, std::memory_order_relaxed);
        }
        ~Claim() { slot.store(0, std::memory_order_relaxed); }
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;

    private:
        std::atomic<Tag>& slot;
    };

    [[nodiscard]] bool has(Tag tag) { return slotOf(tag).load(std::memory_order_relaxed) == tag; }

private:
    static constexpr int INDEX_BITS = 12;

    std::atomic<Tag>& slotOf(Tag tag) { return slots[tag >> (32 - INDEX_BITS)]; }

    alignas(64) std::array<std::atomic<Tag>, 1 << INDEX_BITS> slots{};
};

/// The nodes that one thread is in the middle of, from the root down.
template <class Word>
class Trail {
public:
    void clear() {
        length = 0;
        decided = NONE;
    }

    void enter(Word key, int target) { steps[length++] = {key, target}; }

    /// Leaves the deepest node. Returns its value: `found`, unless another thread decided it.
    int leave(int found) {
        if (--length != decided) {
            return found;
        }
        decided = NONE;
        return value;
    }

    /// Looks for the first node that another thread has decided.
    void check(const ProofTable<Word>& shared) {
        for (int index = 0; index < std::min(length, decided); ++index) {
            const Step& step = steps[index];
            if (const std::optional<int> known =
                    shared.bucketFor(step.key)->find(step.key).verdictOn(step.target)) {
                decided = index;
                value = *known;
            }
        }
    }

    /// Whether the search is on its way back to a decided node. Until it is there, values mean nothing.
    [[nodiscard]] bool isRetreating() const { return decided != NONE; }

private:
    static constexpr int NONE = MAX_SIDE * MAX_SIDE;

    struct Step {
        Word key;
        int target;
    };

    int length = 0;
    int decided = NONE;
    int value = 0;
    std::array<Step, NONE> steps{};
};

} // namespace connectx::KERNEL
