// Principal-variation search in which a move costs more depth the less the network expects it.
#pragma once

#include "engine/follow_up.hpp"
#include "engine/judge.hpp"
#include "engine/judge/network.hpp"
#include "engine/pages.hpp"

namespace connectx::KERNEL {

template <class Word, int LENGTH>
class JudgeSearch final : public Judge {
public:
    JudgeSearch(const Rules& rules, const Features& features, const Weights& weights, std::uint64_t nodes)
        : network(rules, features, weights), shape(rules),
          pairCount(std::clamp<std::size_t>(nodes / 4, 256, 1 << 18)), memory(pairCount * 2 * sizeof(Entry)) {
    }

    Opinions weigh(const Game& game, Opinions columns, const Inquiry& inquiry) override {
        const Node root = nodeOf(shape.positionOf(game));
        int last = std::min({inquiry.depth, MOST_DEPTH / PLY, 3 * (shape.cells - game.moveCount())});
        meter.start({});
        try {
            for (int depth = 1; depth <= last; ++depth) {
                if (inquiry.everyColumn) {
                    weighEach(root, columns, depth * PLY);
                } else {
                    findBest(root, columns, depth * PLY);
                }
                if (inquiry.onProgress) {
                    inquiry.onProgress(columns);
                }
                if (depth == 1) {
                    meter.start(inquiry.budget);
                }
                // Once the result is known, a little more depth may still find a faster win.
                if (std::all_of(columns.begin(), inquiry.everyColumn ? columns.end() : columns.begin() + 1,
                                [](const Opinion& opinion) { return isDecisive(opinion.value); })) {
                    last = std::min(last, depth + 2);
                }
            }
        } catch (const OutOfBudget&) {
            return columns;
        }
        return columns;
    }

    int glanceAt(Position<Word128> position) override {
        const Node root = nodeOf({static_cast<Word>(position.own), static_cast<Word>(position.taken)});
        return search(root, 0, -UNBOUNDED, UNBOUNDED);
    }

private:
    static constexpr int UNBOUNDED = 30'000;
    /// The depth that the network's favourite move costs.
    static constexpr int PLY = 4;
    static constexpr int MOST_DEPTH = 255;
    /// How far a search may move the network's value: so much, and so much more for each step of depth.
    static constexpr int SWING = 60;
    static constexpr int SWING_BY_DEPTH = 16;
    static constexpr int FIRST_WINDOW = 40;

    struct Node {
        Position<Word> position;
        Word ownThreats;
        Word theirThreats;
    };

    struct Entry {
        /// 32 more bits of the hash. A rare false match costs a guess, and never a proof.
        std::uint32_t check;
        Assessment assessment;
        std::int16_t lower;
        std::int16_t upper;
        /// 0 until the position has been searched.
        std::uint8_t depth;
        std::int8_t bestColumn;
    };

    [[nodiscard]] static bool isDecisive(int value) { return std::abs(value) >= Opinion::DECISIVE; }

    [[nodiscard]] static int biased(const Opinion& opinion) {
        return opinion.value + (isDecisive(opinion.value) ? 0 : opinion.bias);
    }

    /// Changes nothing unless all the columns are done, so that their values stay comparable.
    void weighEach(const Node& root, Opinions& columns, int depth) {
        Opinions deeper = columns;
        for (Opinion& opinion : deeper) {
            opinion.value = closeIn(root, opinion, depth);
        }
        std::ranges::stable_sort(deeper, std::greater(), biased);
        columns = deeper;
    }

    /// Keeps the best column so far in front.
    void findBest(const Node& root, Opinions& columns, int depth) {
        columns[0].value = closeIn(root, columns[0], depth);
        const Assessment assessment = hasChoice(root) ? probe(root).assessment : Assessment{};
        for (auto other = columns.begin() + 1; other != columns.end(); ++other) {
            const int bar = biased(columns[0]) - (isDecisive(columns[0].value) ? 0 : other->bias);
            const int reduced = depth - std::min(depth / 2, assessment.doubts[other->column] / 8);
            if ((reduced < depth && searchColumn(root, other->column, reduced, bar, bar + 1) <= bar) ||
                searchColumn(root, other->column, depth, bar, bar + 1) <= bar) {
                continue;
            }
            if (const int value = searchColumn(root, other->column, depth, bar, UNBOUNDED); value > bar) {
                other->value = value;
                std::rotate(columns.begin(), other, other + 1);
            }
        }
    }

    /// The column's value, sought in a window that widens from its last one.
    int closeIn(const Node& root, const Opinion& opinion, int depth) {
        int guess = opinion.value;
        for (int width = depth > 4 * PLY ? FIRST_WINDOW : 2 * UNBOUNDED;; width *= 4) {
            const int alpha = std::max(guess - width, -UNBOUNDED);
            const int beta = std::min(guess + width, UNBOUNDED);
            guess = searchColumn(root, opinion.column, depth, alpha, beta);
            if (guess > alpha && guess < beta) {
                return guess;
            }
        }
    }

    int searchColumn(const Node& root, int column, int depth, int alpha, int beta) {
        const Word move = shape.playable(root.position.taken) & shape.column(column);
        return (move & root.ownThreats) != 0 ? winValue(root.position.discs())
                                             : -search(childOf(root, move), depth - PLY, -beta, -alpha);
    }

    /// For winning with the disc that follows `discs` discs.
    [[nodiscard]] int winValue(int discs) const { return Opinion::DECISIVE + shape.cells - discs; }

    [[nodiscard]] Word safeMoves(const Node& node) const {
        return shape.safeMoves(node.position.taken, node.theirThreats);
    }

    [[nodiscard]] bool hasChoice(const Node& node) const {
        return (shape.playable(node.position.taken) & node.ownThreats) == 0 && hasSeveral(safeMoves(node));
    }

    [[nodiscard]] Node nodeOf(Position<Word> position) const {
        return {position, shape.threats(position.own, position.taken),
                shape.threats(position.theirs(), position.taken)};
    }

    [[nodiscard]] Node childOf(const Node& node, Word move) const {
        const Position<Word> next = node.position.after(move);
        __builtin_prefetch(pairFor(mixed(next)));
        return {next, node.theirThreats & ~move, shape.threats(next.theirs(), next.taken)};
    }

    [[nodiscard]] Word64 mixed(Position<Word> position) const {
        const Word128 key = shape.key(position);
        const Word128 product = Word128{static_cast<Word64>(key) ^ 0xA0761D6478BD642F} *
                                (static_cast<Word64>(key >> 64) ^ 0xE7037ED1A0B428DB);
        return (static_cast<Word64>(product) ^ static_cast<Word64>(product >> 64)) * 0x9E3779B97F4A7C15;
    }

    [[nodiscard]] Entry* pairFor(Word64 hash) const {
        return static_cast<Entry*>(memory.data()) + 2 * (((hash >> 32) * pairCount) >> 32);
    }

    /// The position's entry, or else the shallower of its two places.
    [[nodiscard]] Entry& placeFor(Word64 hash) const {
        Entry* pair = pairFor(hash);
        const bool second =
            pair[1].check == checkOf(hash) ||
            (pair[0].check != checkOf(hash) && pair[0].check != 0 && pair[1].depth <= pair[0].depth);
        return pair[second ? 1 : 0];
    }

    /// Never 0, which marks a free place.
    [[nodiscard]] static std::uint32_t checkOf(Word64 hash) { return static_cast<std::uint32_t>(hash) | 1; }

    /// The entry of a position that has a choice. The network is asked only if there is none yet.
    Entry probe(const Node& node) {
        const Word64 hash = mixed(node.position);
        Entry& entry = placeFor(hash);
        if (entry.check != checkOf(hash)) {
            entry = {
                checkOf(hash), network.assess(node.position, safeMoves(node)), -UNBOUNDED, UNBOUNDED, 0, -1};
            const int waiter = waiterScore(shape, node.position, node.theirThreats);
            if (waiter > 0) {
                entry.assessment.value = -winValue(shape.cells + 1 - 2 * waiter);
            } else if (waiter == 0) {
                entry.assessment.value = std::min<std::int16_t>(entry.assessment.value, 0);
            }
        }
        return entry;
    }

    int search(const Node& node, int depth, int alpha, int beta) {
        meter.tick();
        const int discs = node.position.discs();
        const Word playable = shape.playable(node.position.taken);
        if (playable == 0) {
            return 0;
        }
        if ((playable & node.ownThreats) != 0) {
            return winValue(discs);
        }
        const Word moves = safeMoves(node);
        if (moves == 0) {
            return -winValue(discs + 1);
        }
        // A forced move costs no depth, so no line is judged in the middle of a fight.
        if (!hasSeveral(moves)) {
            return -search(childOf(node, moves), depth, -beta, -alpha);
        }

        Entry entry = probe(node);
        if (entry.lower >= beta && (entry.depth >= depth || entry.lower >= Opinion::DECISIVE)) {
            return entry.lower;
        }
        if (entry.upper <= alpha && (entry.depth >= depth || entry.upper <= -Opinion::DECISIVE)) {
            return entry.upper;
        }
        const int guess = entry.assessment.value;
        if (depth <= 0 || (isDecisive(guess) && guess <= alpha)) {
            return std::clamp<int>(guess, entry.lower, entry.upper);
        }
        // Too far outside the window for this depth to matter. The player to move is more likely to find a
        // gain.
        const int swing = SWING + SWING_BY_DEPTH * depth;
        if ((!isDecisive(beta) && guess - swing >= beta && entry.upper >= beta) ||
            (!isDecisive(alpha) && guess + 2 * swing <= alpha && entry.lower <= alpha)) {
            return guess;
        }

        const auto [found, column] = searchMoves(node, moves, entry, depth, alpha, beta);
        const int value = isDecisive(guess) ? std::min(found, guess) : found;
        entry.lower = static_cast<std::int16_t>(value > alpha ? value : -UNBOUNDED);
        entry.upper = static_cast<std::int16_t>(value < beta ? value : UNBOUNDED);
        entry.depth = static_cast<std::uint8_t>(depth);
        entry.bestColumn = value > alpha ? static_cast<std::int8_t>(column) : entry.bestColumn;
        placeFor(mixed(node.position)) = entry;
        return value;
    }

    /// The best value, and the column that has it.
    std::pair<int, int> searchMoves(const Node& node, Word moves, const Entry& entry, int depth, int alpha,
                                    int beta) {
        // A doubt above a column, so that the least is the next to try.
        std::array<int, MAX_SIDE> queue{};
        int count = 0;
        for (int column = 0; column < shape.columns; ++column) {
            queue[count] = (column == entry.bestColumn ? -1 : entry.assessment.doubts[column]) * 16 + column;
            count += (moves & shape.column(column)) != 0 ? 1 : 0;
        }
        std::pair best(-UNBOUNDED, 0);
        for (int tried = 0; tried < count && best.first < beta; ++tried) {
            std::iter_swap(&queue[tried], std::min_element(&queue[tried], queue.data() + count));
            const int column = queue[tried] & 15;
            const int floor = std::max(alpha, best.first);
            const int reduction = tried == 0 ? 0 : 1 + (queue[tried] >> 4) * 7 / 16;
            if (reduction > depth + PLY / 2 && best.first > -Opinion::DECISIVE) {
                break;
            }
            const Node child = childOf(node, moves & shape.column(column));
            int value = floor + 1;
            if (tried > 0) {
                value = -search(child, depth - PLY - reduction, -floor - 1, -floor);
            }
            if (value > floor && (tried == 0 || reduction > 0 || value < beta)) {
                value = -search(child, depth - PLY, -beta, -floor);
            }
            best = value > best.first ? std::pair(value, column) : best;
        }
        return best;
    }

    Network<Word, LENGTH> network;
    Shape<Word> shape;
    std::size_t pairCount;
    Pages memory;
};

} // namespace connectx::KERNEL
