// The exact search: null-window negamax that looks at all the children of a node at once, one in each lane.
#pragma once

#include "engine/kernel/short_wins.hpp"
#include "engine/kernel/tables.hpp"
#include "engine/kernel/teamwork.hpp"
#include "engine/prover.hpp"

namespace connectx::KERNEL {

/// CLASSIC compiles the same source with the default rules as constants. WIN_LENGTH, unless it is 0, does
/// so for the win length alone, on a board where such a line fits in all four directions.
/// Every search function answers as Prover::test does: with a bound on one side of `target`.
template <class Word, bool CLASSIC, int WIN_LENGTH = 0>
class ProofSearch final : public Prover {
public:
    ProofSearch(const Book& openings, std::size_t tableBytes)
        : book(openings), tables(tableBytes), claims(std::make_shared<Claims>()) {}

    /// A helper.
    explicit ProofSearch(const ProofSearch* leader)
        : book(leader->book), tables(leader->tables.forHelper()), claims(leader->claims) {
        isTableShared = true;
    }

    [[nodiscard]] std::unique_ptr<Prover> makeHelper() const override {
        return std::make_unique<ProofSearch>(this);
    }

    int test(Position<Word128> wide, int target, bool inTeam) override {
        teamCells = inTeam ? TEAM_CELLS : shape().cells;
        bookDiscs = std::min(scout.report ? MIRROR_DISCS : book.mostDiscs(), MIRROR_DISCS - 1);
        trail.clear();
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
    using Bucket = KERNEL::Bucket<Word>;
    using Node = KERNEL::Node<Word>;
    using Batch = KERNEL::Batch<Word>;
    using Batches = std::array<Batch, MAX_BATCHES>;

    /// Threads share out the children of nodes that are further than this from the end.
    static constexpr int TEAM_CELLS = 18;
    /// Nearer the end than this, searching is quicker than asking the book.
    static constexpr int BOOK_CELLS = 18;
    /// Nearer the end than this, open lines say too little about a move to be worth counting.
    static constexpr int LINE_CELLS = 16;
    /// A player who has to win within this many moves nearly always fails, in whatever order they are tried.
    static constexpr int UNORDERED_MOVES = 5;
    /// The guide pays for itself at nodes that are further than this from the end, in a search that has
    /// taken this many. With longer lines than four it saves nothing.
    static constexpr int GUIDED_CELLS = 25;
    static constexpr std::uint64_t UNGUIDED_NODES = 20'000;
    /// A search with a smaller budget often spends it all, and would only take longer with the guide.
    static constexpr std::uint64_t GUIDED_BUDGET = 4'000'000;
    /// With more discs than this, a search all but never meets the mirror image of a position.
    static constexpr int MIRROR_DISCS = 16;

    [[nodiscard]] const Shape<Word>& shape() const {
        static constexpr Shape<Word> CLASSIC_SHAPE{Rules{}};
        if (WIN_LENGTH != 0 &&
            (anyShape.winLength != WIN_LENGTH || anyShape.stepCount != 4 || anyShape.steps[0] != 1)) {
            __builtin_unreachable();
        }
        return CLASSIC ? CLASSIC_SHAPE : anyShape;
    }

    [[nodiscard]] Word canonical(Word key) const { return std::min(key, shape().mirrored(key)); }

    /// How far a node is from the end. A target far from 0 has to be reached early, which brings it nearer.
    [[nodiscard]] int cellsToGo(int discs, int target) const {
        return shape().cells - discs - std::max(target, 1 - target);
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
            if (shape().winScore(node.discs + 4) < target) {
                const bool wins = decisiveMove(shape(), seatings, node.position, moves) != 0;
                return sign * shape().winScore(node.discs + (wins ? 2 : 4));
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
        Bucket* bucket = tables.at(cellsToGo(node.discs, target)).bucketFor(key);
        if (const int most = -waiterScore(shape(), node.position, node.theirThreats); most < target) {
            return most;
        }
        const std::optional<int> known = bucket->find(key).verdictOn(target);
        return known ? *known : searchAndStore(node, target, key);
    }

    int searchAndStore(const Node& node, int target, Word key) {
        const std::uint64_t before = meter.nodes();
        const int toGo = cellsToGo(node.discs, target);
        const bool isTeamwork = toGo > teamCells;
        if (isTeamwork) {
            trail.enter(key, target);
        }
        int value = node.discs <= bookDiscs && toGo > BOOK_CELLS ? searchWithBook(node, target, key)
                                                                 : search(node, target, 0);
        if (isTeamwork) {
            value = trail.leave(value);
        }
        if (!trail.isRetreating()) {
            tables.at(toGo).bucketFor(key)->store(key, Bounds::afterTest(target, value),
                                                  meter.nodes() - before,
                                                  isTableShared && tables.areSharedAt(toGo));
        }
        return value;
    }

    /// Searches only what the book leaves open, and offers the scout a result that took long.
    [[gnu::noinline]] int searchWithBook(const Node& node, int target, Word key) {
        if (const std::optional<int> known = book.boundsOfKey(key).verdictOn(target)) {
            return *known;
        }
        const Word moves = shape().safeMoves(node.position.taken, node.theirThreats);
        int best = -Bounds::LIMIT;
        Word decided = 0;
        for (Word rest = moves; rest != 0; rest &= rest - 1) {
            const Word child = canonical(shape().key(node.position.after(lowestBit(rest))));
            if (const std::optional<int> known = book.boundsOfKey(child).negated().verdictOn(target)) {
                best = std::max(best, *known);
                decided |= lowestBit(rest);
            }
        }
        if (best >= target || decided == moves) {
            return best;
        }
        const std::uint64_t before = meter.nodes() - nodesReported;
        best = std::max(best, search(node, target, decided));
        const std::uint64_t work = meter.nodes() - nodesReported - before;
        if (scout.report && work >= scout.work && !trail.isRetreating()) {
            scout.report({key, Bounds::afterTest(target, best)});
            nodesReported += work;
        }
        return best;
    }

    /// Searches a node whose mover has nothing to block. The cheap proofs come first, for all children.
    [[gnu::noinline, gnu::flatten]] int search(const Node& node, int target, Word leftOut) {
        meter.tick();
        if (meter.nodes() % 64 == 0) [[unlikely]] {
            keepHouse();
        }
        const Word moves = shape().playable(node.position.taken) & ~(node.theirThreats >> 1) & ~leftOut;
        if (-shape().winScore(node.discs + 5) >= target) {
            const bool holds = outlastsTwoMoves(shape(), seatings, node.position, moves);
            return -shape().winScore(node.discs + (holds ? 5 : 3));
        }
        const Seating<Word>& seating = seatings.of(shape(), moves);
        const int batchCount = seating.batchesOn(shape());
        Batches batches;
        for (int index = 0; index < batchCount; ++index) {
            if (batches[index].generate(shape(), node.position, seating.columns[index] & moves) != 0) {
                return shape().winScore(node.discs + 2);
            }
        }
        for (int index = 0; index < batchCount; ++index) {
            locate(node, target, batches[index]);
        }
        for (int index = 0; index < batchCount; ++index) {
            if (const int least = batches[index].tryFollowUp(shape(), node, target); least >= target) {
                return least;
            }
        }
        Queue queue;
        int best = -Bounds::LIMIT;
        for (int index = 0; index < batchCount && best < target; ++index) {
            best = std::max(best, queue.pushUndecided(batches[index], index, target, history, node.discs));
        }
        if (best >= target) {
            return best;
        }
        if (queue.size > 1 && shape().winScore(node.discs + 2 * UNORDERED_MOVES) >= target) {
            order(node, target, seating, batches, queue);
        }
        if (cellsToGo(node.discs, target) > teamCells) {
            return std::max(best, searchInTeam(node, target, batches, queue));
        }
        for (Word failed = 0; queue.size > 0 && best < target && !trail.isRetreating();) {
            const int lane = queue.pop();
            best = std::max(best, searchChild(node, target, batches, lane));
            learn(node, batches[lane / LANE_COUNT].move[lane % LANE_COUNT], best >= target, failed);
        }
        return best;
    }

    /// Rates only the batches that have a child in the queue, which is still in the order of its lanes.
    void order(const Node& node, int target, const Seating<Word>& seating, const Batches& batches,
               Queue& queue) {
        Ratings ratings{};
        const int toGo = cellsToGo(node.discs, target);
        const bool isGuided = toGo > GUIDED_CELLS && shape().winLength == 4 &&
                              meter.nodes() > UNGUIDED_NODES && meter.allowance() >= GUIDED_BUDGET;
        for (int place = 0, rated = -1; place < queue.size; ++place) {
            const int index = queue.laneAt(place) / LANE_COUNT;
            const int lane = queue.laneAt(place) % LANE_COUNT;
            if (std::exchange(rated, index) != index) {
                ratings = batches[index].rate(shape(), node, target, seating, index, toGo > LINE_CELLS);
            }
            queue.addPromise(place, ratingIn(ratings, lane));
            if (isGuided) {
                const Position<Word> child = node.position.after(batches[index].move[lane]);
                queue.addPromise(place, guide.bonusFor(book.rules(), {child.own, child.taken}));
            }
        }
    }

    /// Leaves to the last the children that other threads have claimed.
    [[gnu::noinline, gnu::flatten]] int searchInTeam(const Node& node, int target, const Batches& batches,
                                                     Queue& queue) {
        Queue putOff;
        Word failed = 0;
        int best = -Bounds::LIMIT;
        for (int turn = 0; queue.size + putOff.size > 0 && best < target && !trail.isRetreating(); ++turn) {
            const bool isFresh = queue.size > 0;
            const int lane = isFresh ? queue.pop() : putOff.pop();
            const Batch& batch = batches[lane / LANE_COUNT];
            const Word key = batch.key[lane % LANE_COUNT];
            const auto tag = static_cast<Claims::Tag>(hashOf(key));
            if (isFresh && turn > 0 && claims->has(tag)) {
                putOff.push(-turn, lane);
                continue;
            }
            // Another thread may have decided the child since it was queued.
            const bool isInTable = turn > 0 && (batch.quiet >> lane % LANE_COUNT & 1) != 0;
            const Bounds known = isInTable ? batch.buckets[lane % LANE_COUNT]->find(key) : Bounds{};
            const std::optional<int> value = known.negated().verdictOn(target);
            const Claims::Claim claim(*claims, tag);
            best = std::max(best, value ? *value : searchChild(node, target, batches, lane));
            learn(node, batch.move[lane % LANE_COUNT], best >= target, failed);
        }
        return best;
    }

    /// Gathers the moves that fail in `failed`, and tells the history once one reaches the target.
    void learn(const Node& node, Word move, bool reached, Word& failed) {
        if (!reached) {
            failed |= move;
            return;
        }
        history.record(node.discs, move, true);
        for (; failed != 0; failed &= failed - 1) {
            history.record(node.discs, failed, false);
        }
    }

    [[gnu::noinline]] void keepHouse() {
        tables.keepUp(meter.nodes(), isTableShared);
        trail.check(tables.at(TEAM_CELLS));
    }

    /// Fills in the keys, and asks for their buckets.
    void locate(const Node& node, int target, Batch& batch) const {
        batch.key = ((batch.move | node.position.taken) + shape().bottom) | node.position.theirs();
        for (int lane = 0; node.discs + 1 < MIRROR_DISCS && lane < LANE_COUNT; ++lane) {
            setLane(batch.key, lane, canonical(batch.key[lane]));
        }
        const ProofTable<Word>& table = tables.at(cellsToGo(node.discs + 1, target));
        for (unsigned rest = batch.quiet; rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            batch.buckets[lane] = table.bucketFor(batch.key[lane]);
        }
    }

    int searchChild(const Node& node, int target, const Batches& batches, int laneOfAll) {
        const Batch& batch = batches[laneOfAll / LANE_COUNT];
        const int lane = laneOfAll % LANE_COUNT;
        const Word move = batch.move[lane];
        const Node child{node.position.after(move), node.theirThreats & ~move, batch.threats[lane],
                         node.discs + 1};
        const bool hasChoice =
            (batch.quiet >> lane & 1) != 0 &&
            hasSeveral(shape().playable(child.position.taken) & ~(child.theirThreats >> 1));
        // The child cannot lose sooner than its second move. If that is enough, enter() says so at once.
        return hasChoice && -shape().winScore(child.discs + 3) < 1 - target
                   ? -searchAndStore(child, 1 - target, batch.key[lane])
                   : -enter(child, 1 - target);
    }

    const Book& book;
    /// The book is asked about nodes with up to this many discs, whose keys are its own.
    int bookDiscs = 0;
    /// The work that the scout's entries stand for.
    std::uint64_t nodesReported = 0;
    Shape<Word> anyShape{book.rules()};
    Seatings<Word> seatings{anyShape};
    Tables<Word> tables;
    History<Word> history;
    Guide guide;
    std::shared_ptr<Claims> claims;
    /// TEAM_CELLS, or more than any node has if this test is made alone.
    int teamCells = 0;
    Trail<Word> trail;
};

} // namespace connectx::KERNEL
