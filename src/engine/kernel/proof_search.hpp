// The exact search: null-window negamax that looks at all the children of a node at once, one in each lane.
#pragma once

#include "engine/follow_up.hpp"
#include "engine/kernel/move_order.hpp"
#include "engine/kernel/proof_table.hpp"
#include "engine/kernel/seating.hpp"
#include "engine/prover.hpp"

namespace connectx::KERNEL {

/// CLASSIC compiles the same source with the default rules as constants. WIN_LENGTH, unless it is 0, does
/// so for the win length alone, on a board where such a line fits in all four directions.
/// Every search function answers as Prover::test does: with a bound on one side of `target`.
template <class Word, bool CLASSIC, int WIN_LENGTH = 0>
class ProofSearch final : public Prover {
public:
    ProofSearch(const Rules& rules, std::size_t tableBytes)
        : anyShape(rules), endTable(std::min(tableBytes / 8, END_TABLE_BYTES)),
          firstTable(std::min(tableBytes / 8, FIRST_TABLE_BYTES)),
          mainTable(tableBytes - std::min(tableBytes, endTable.bytes() + firstTable.bytes())) {}

    int test(Position<Word128> wide, int target) override {
        const Position<Word> position{static_cast<Word>(wide.own), static_cast<Word>(wide.taken)};
        const Node root{position, shape().threats(position.own, position.taken),
                        shape().threats(position.theirs(), position.taken), position.discs()};
        if ((root.ownThreats & shape().playable(position.taken)) != 0) {
            return shape().winScore(root.discs);
        }
        return enter(root, target);
    }

private:
    using Lanes = LanesOf<Word>;
    using Bucket = typename ProofTable<Word>::Bucket;

    /// Nodes this close to the end are many and cheap. They get a table that stays in the processor's cache.
    static constexpr int END_CELLS = 15;
    static constexpr std::size_t END_TABLE_BYTES = std::size_t{512} << 10;
    /// Until this many nodes have been searched, a small table stands in for the main one: touching all
    /// of that takes longer than a thousand easy positions do.
    static constexpr std::uint64_t FIRST_NODES = 400'000;
    static constexpr std::size_t FIRST_TABLE_BYTES = std::size_t{2} << 20;
    /// With more discs than this, a search all but never meets the mirror image of a position.
    static constexpr int MIRROR_DISCS = 16;
    /// Added to a move's promise if the table has a bound on it that was not enough to decide.
    static constexpr int PROVED_GOOD_BEFORE = 15;
    static constexpr int PROVED_BAD_BEFORE = -30;

    /// The player to move cannot win at once.
    struct Node {
        Position<Word> position;
        Word ownThreats;
        Word theirThreats;
        int discs;
    };

    /// The children in up to LANE_COUNT columns.
    struct Batch {
        Lanes move;
        Lanes threats;
        Lanes key;
        Lanes64 promise;
        /// Bits for the lanes that hold a move, and for those whose move need not be blocked at once.
        unsigned legal;
        unsigned quiet;
        std::array<Bucket*, LANE_COUNT> buckets;
    };

    /// The children still to be searched, each as its promise with its lane, counted across batches, in the
    /// low four bits.
    struct Queue {
        void push(int promise, int lane) { items[size++] = promise * 16 + 15 - lane; }

        int pop() {
            int top = items[0];
            for (int index = 1; index < size; ++index) {
                const int item = items[index];
                items[index - 1] = std::min(top, item);
                top = std::max(top, item);
            }
            --size;
            return 15 - (top & 15);
        }

        std::array<int, MAX_SIDE> items;
        int size = 0;
    };

    [[nodiscard]] const Shape<Word>& shape() const {
        static constexpr Shape<Word> CLASSIC_SHAPE{Rules{}};
        if (WIN_LENGTH != 0 &&
            (anyShape.winLength != WIN_LENGTH || anyShape.stepCount != 4 || anyShape.steps[0] != 1)) {
            __builtin_unreachable();
        }
        return CLASSIC ? CLASSIC_SHAPE : anyShape;
    }

    [[nodiscard]] Word canonical(Word key) const { return std::min(key, shape().mirrored(key)); }

    [[nodiscard]] const ProofTable<Word>& tableFor(int discs, int target) const {
        // A target far from 0 has to be reached early, which also brings the end nearer.
        if (shape().cells - discs - std::max(target, 1 - target) <= END_CELLS) {
            return endTable;
        }
        return mainTable.isWarm() ? mainTable : firstTable;
    }

    /// Plays out forced moves, with no table look-up, and searches the position where they end.
    [[gnu::noinline, gnu::flatten]] int enter(Node node, int target) {
        for (int sign = 1;; sign = -sign, target = 1 - target) {
            const Word moves = shape().safeMoves(node.position.taken, node.theirThreats);
            if (moves == 0) {
                return -sign * shape().winScore(node.discs + 1);
            }
            if (const int most = shape().winScore(node.discs + 2); most < target) {
                return sign * most;
            }
            if (const int least = -shape().winScore(node.discs + 3); least >= target) {
                return sign * least;
            }
            if (hasSeveral(moves)) {
                return sign * lookUpOrSearch(node, target);
            }
            const Position<Word> next = node.position.after(moves);
            node = {next, node.theirThreats & ~moves, shape().threats(next.theirs(), next.taken),
                    node.discs + 1};
        }
    }

    int lookUpOrSearch(const Node& node, int target) {
        const Word plainKey = shape().key(node.position);
        const Word key = node.discs < MIRROR_DISCS ? canonical(plainKey) : plainKey;
        Bucket* bucket = tableFor(node.discs, target).bucketFor(key);
        if (const int most = -waiterScore(shape(), node.position, node.theirThreats); most < target) {
            return most;
        }
        const Bounds known = bucket->find(key);
        if (known.lower >= target || known.upper < target) {
            return known.lower >= target ? known.lower : known.upper;
        }
        return searchAndStore(node, target, key, *bucket);
    }

    int searchAndStore(const Node& node, int target, Word key, Bucket& bucket) {
        const std::uint64_t before = meter.nodes();
        const int value = search(node, target);
        bucket.store(key, value >= target ? Bounds{.lower = value} : Bounds{.upper = value},
                     meter.nodes() - before);
        return value;
    }

    /// Searches a node whose mover has nothing to block. The cheap proofs come first, for all children.
    [[gnu::noinline, gnu::flatten]] int search(const Node& node, int target) {
        meter.tick();
        if (meter.nodes() % 1024 == 0 && meter.nodes() > FIRST_NODES) [[unlikely]] {
            mainTable.warm();
        }
        const Word moves = shape().playable(node.position.taken) & ~(node.theirThreats >> 1);
        const Seating<Word>& seating = seatings.of(shape(), moves);
        const int batchCount = shape().columns <= LANE_COUNT ? 1 : seating.batchCount;
        std::array<Batch, MAX_BATCHES> batches;
        for (int index = 0; index < batchCount; ++index) {
            if (generate(node, seating.columns[index] & moves, batches[index])) {
                return shape().winScore(node.discs + 2);
            }
        }
        if (const int most = shape().winScore(node.discs + 4); most < target) {
            return most;
        }
        for (int index = 0; index < batchCount; ++index) {
            if (const int least = assess(node, target, seating, index, batches[index]); least >= target) {
                return least;
            }
        }
        Queue queue;
        int best = -Bounds::LIMIT;
        for (int index = 0; index < batchCount && best < target; ++index) {
            best = std::max(best, enqueue(target, index, batches[index], queue));
        }
        while (queue.size > 0 && best < target) {
            const int lane = queue.pop();
            best = std::max(best, searchChild(node, target, batches[lane / LANE_COUNT], lane % LANE_COUNT));
        }
        return best;
    }

    /// Fills in the moves and their threats. Returns true if one of them leaves the opponent no safe reply.
    bool generate(const Node& node, const Lanes& moves, Batch& batch) const {
        batch.move = moves;
        batch.legal = occupiedLanes(moves);
        const Lanes taken = batch.move | node.position.taken;
        batch.threats = shape().threats(batch.move | node.position.own, taken);
        const Lanes playable = (taken + shape().bottom) & shape().board;
        const Lanes forced = playable & batch.threats;
        const Lanes poisoned = batch.threats >> 1;
        batch.quiet = batch.legal & ~occupiedLanes(forced);
        const unsigned unanswerable =
            occupiedLanes(forced & ((forced - 1) | poisoned)) | ~occupiedLanes(playable & ~poisoned);
        return (unanswerable & batch.legal) != 0;
    }

    /// Returns at least `target` if following up after some move scores that. Otherwise it fills in the
    /// rest of the batch, asking for the buckets first so that they arrive while the moves are rated.
    int assess(const Node& node, int target, const Seating<Word>& seating, int index, Batch& batch) const {
        const bool movesLast = (shape().cells - node.discs) % 2 == 1;
        const OrderWeights& weights = orderWeights(target > 0, movesLast);
        const Lanes taken = batch.move | node.position.taken;
        const Lanes theirs = Lanes{} | node.position.theirs();
        batch.promise = weighted(seating.offCentre[index], weights.offCentre) +
                        weighted(countBits(seating.columns[index] & node.position.taken), weights.height);

        const unsigned eligible =
            batch.quiet & (movesLast ? ~0U : occupiedLanes(oddCuts(shape(), batch.threats)));
        if (eligible != 0) {
            const FollowUp<Lanes> plan = followUp(shape(), theirs, taken, batch.threats, movesLast);
            for (unsigned rest = eligible & ~occupiedLanes(plan.moverLines); rest != 0; rest &= rest - 1) {
                const int lane = std::countr_zero(rest);
                const int least =
                    followUpScore<Word>(shape(), node.discs + 1, plan.waiterWins[lane], plan.open[lane]);
                if (least >= target) {
                    return least;
                }
            }
            batch.promise += weighted(countBits(plan.moverLines), weights.obstacle);
        }

        batch.key = theirs | (taken + shape().bottom);
        for (int lane = 0; node.discs + 1 < MIRROR_DISCS && lane < LANE_COUNT; ++lane) {
            setLane(batch.key, lane, canonical(batch.key[lane]));
        }
        const ProofTable<Word>& table = tableFor(node.discs + 1, target);
        for (unsigned rest = batch.quiet; rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            batch.buckets[lane] = table.bucketFor(batch.key[lane]);
        }
        batch.promise +=
            promise(shape(), {node.position, node.ownThreats, node.theirThreats, batch.move, batch.threats},
                    weights, movesLast);
        return -Bounds::LIMIT;
    }

    /// Queues the children that the table does not decide, and returns the best value of those it does.
    int enqueue(int target, int index, const Batch& batch, Queue& queue) const {
        int best = -Bounds::LIMIT;
        for (unsigned rest = batch.legal; rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            const Bounds known = (batch.quiet >> lane & 1) != 0
                                     ? batch.buckets[lane]->find(batch.key[lane]).negated()
                                     : Bounds{};
            if (known.lower >= target) {
                return known.lower;
            }
            if (known.upper < target) {
                best = std::max(best, known.upper);
                continue;
            }
            queue.push(static_cast<int>(batch.promise[lane]) +
                           (known.lower > -Bounds::LIMIT ? PROVED_GOOD_BEFORE : 0) +
                           (known.upper < Bounds::LIMIT ? PROVED_BAD_BEFORE : 0),
                       index * LANE_COUNT + lane);
        }
        return best;
    }

    int searchChild(const Node& node, int target, const Batch& batch, int lane) {
        const Word move = batch.move[lane];
        const Node child{node.position.after(move), node.theirThreats & ~move, batch.threats[lane],
                         node.discs + 1};
        const bool hasChoice =
            (batch.quiet >> lane & 1) != 0 &&
            hasSeveral(shape().playable(child.position.taken) & ~(child.theirThreats >> 1));
        // The child cannot lose sooner than its second move. If that is enough, enter() says so at once.
        return hasChoice && -shape().winScore(child.discs + 3) < 1 - target
                   ? -searchAndStore(child, 1 - target, batch.key[lane], *batch.buckets[lane])
                   : -enter(child, 1 - target);
    }

    Shape<Word> anyShape;
    Seatings<Word> seatings{anyShape};
    ProofTable<Word> endTable;
    ProofTable<Word> firstTable;
    ProofTable<Word> mainTable;
};

} // namespace connectx::KERNEL
