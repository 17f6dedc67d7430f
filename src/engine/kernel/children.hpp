// A node of the exact search, and its children: side by side in lanes, and then in a queue.
#pragma once

#include "engine/follow_up.hpp"
#include "engine/kernel/history.hpp"
#include "engine/kernel/move_order.hpp"
#include "engine/kernel/proof_table.hpp"
#include "engine/kernel/seating.hpp"

namespace connectx::KERNEL {

/// The player to move cannot win at once.
template <class Word>
struct Node {
    Position<Word> position;
    Word ownThreats;
    Word theirThreats;
    int discs;

    [[nodiscard]] bool movesLast(const Shape<Word>& shape) const { return (shape.cells - discs) % 2 == 1; }
};

/// The children in up to LANE_COUNT columns.
template <class Word>
struct Batch {
    using Lanes = LanesOf<Word>;

    /// Fills in the moves and their threats. Returns the lanes of those that leave the opponent no safe
    /// reply.
    unsigned generate(const Shape<Word>& shape, Position<Word> position, const Lanes& moves) {
        move = moves;
        legal = occupiedLanes(moves);
        const Lanes taken = move | position.taken;
        threats = shape.threats(move | position.own, taken);
        const Lanes playable = (taken + shape.bottom) & shape.board;
        const Lanes forced = playable & threats;
        const Lanes poisoned = threats >> 1;
        quiet = legal & ~occupiedLanes(forced);
        const unsigned unanswerable =
            occupiedLanes(forced & ((forced - 1) | poisoned)) | ~occupiedLanes(playable & ~poisoned);
        return unanswerable & legal;
    }

    /// Returns at least `target` if following up after one of the moves scores that.
    int tryFollowUp(const Shape<Word>& shape, const Node<Word>& node, int target) {
        const bool movesLast = node.movesLast(shape);
        const unsigned eligible = quiet & (movesLast ? ~0U : occupiedLanes(oddCuts(shape, threats)));
        if (eligible == 0 && !movesLast) {
            return -Bounds::LIMIT;
        }
        const Lanes theirs = Lanes{} | node.position.theirs();
        const FollowUp<Lanes> plan = followUp(shape, theirs, move | node.position.taken, threats, movesLast);
        obstacles = plan.moverLines;
        for (unsigned rest = eligible & ~occupiedLanes(obstacles); rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            const int least =
                followUpScore<Word>(shape, node.discs + 1, plan.waiterWins[lane], plan.open[lane]);
            if (least >= target) {
                return least;
            }
        }
        return -Bounds::LIMIT;
    }

    /// The moves' promise, for batch `index` of the seating, after tryFollowUp(). A move's does not depend on
    /// the others in its batch, so every kernel searches the same nodes.
    [[nodiscard]] Ratings rate(const Shape<Word>& shape, const Node<Word>& node, int target,
                               const Seating<Word>& seating, int index, bool countsLines) const {
        const bool movesLast = node.movesLast(shape);
        const OrderWeights& weights = orderWeights(target > 0, movesLast);
        const Candidates<Word> moves{node.position, node.ownThreats, node.theirThreats, move, threats};
        return weighted(seating.offCentre[index], weights.offCentre) +
               weighted(countBits(seating.columns[index] & node.position.taken), weights.height) +
               threatPromise(shape, moves, weights, movesLast) +
               (movesLast ? weighted(countBits(obstacles), weights.obstacle) : Ratings{}) +
               (countsLines ? linePromise(shape, moves, weights, movesLast) : Ratings{});
    }

    Lanes move;
    Lanes threats;
    Lanes key;
    /// The opponent's lines that keep the follow-up strategy from holding. Set if the mover moves last.
    Lanes obstacles;
    /// Bits for the lanes that hold a move, and for those whose move need not be blocked at once.
    unsigned legal;
    unsigned quiet;
    std::array<Bucket<Word>*, LANE_COUNT> buckets;
};

/// The children still to be searched, each as its promise with its lane, counted across batches, in the
/// low four bits.
struct Queue {
    void push(int promise, int lane) { items[size++] = promise * 16 + 15 - lane; }

    /// Queues the children that the table does not decide, and returns the best value of those it does.
    template <class Word>
    int pushUndecided(const Batch<Word>& batch, int index, int target, const History<Word>& history,
                      int discs) {
        // Added to a move's promise if the table has a bound on it that was not enough to decide.
        constexpr int PROVED_GOOD_BEFORE = 15;
        constexpr int PROVED_BAD_BEFORE = -30;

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
            push(history.bonus(discs, batch.move[lane]) +
                     (known.lower > -Bounds::LIMIT ? PROVED_GOOD_BEFORE : 0) +
                     (known.upper < Bounds::LIMIT ? PROVED_BAD_BEFORE : 0),
                 index * LANE_COUNT + lane);
        }
        return best;
    }

    [[nodiscard]] int laneAt(int place) const { return 15 - (items[place] & 15); }
    void addPromise(int place, int promise) { items[place] += promise * 16; }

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

} // namespace connectx::KERNEL
