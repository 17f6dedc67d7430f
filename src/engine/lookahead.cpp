// Principal-variation search with a table and history ordering.
#include "engine/lookahead.hpp"

#include "engine/evaluation.hpp"
#include "engine/pages.hpp"

#include <algorithm>
#include <array>

namespace connectx {
namespace {

constexpr int UNBOUNDED = 30'000;

template <class Word>
class Lookahead {
public:
    Lookahead(const Rules& rules, const Budget& budget)
        : shape(rules), tableSize(std::clamp<std::size_t>(budget.nodes / 4, 1024, 1 << 19)),
          memory(tableSize * sizeof(Entry)) {
        meter.start(budget);
    }

    Estimate run(const Game& game, std::vector<Option> options, int maxDepth) {
        const Position<Word> position = shape.positionOf(game);
        const Node root{position, shape.threats(position.own, position.taken),
                        shape.threats(position.theirs(), position.taken)};
        Estimate best{options.front().column, 0};
        maxDepth = std::min(maxDepth, shape.cells - game.moveCount());
        try {
            for (int depth = 1; depth <= maxDepth && std::abs(best.value) < Estimate::DECISIVE; ++depth) {
                best = searchRoot(root, options, depth);
            }
        } catch (const OutOfBudget&) {
            return best;
        }
        return best;
    }

private:
    struct Node {
        Position<Word> position;
        Word ownThreats;
        Word theirThreats;
    };

    struct Entry {
        Word key;
        std::int16_t lower;
        std::int16_t upper;
        std::uint8_t depth;
        std::uint8_t bestCell;
    };

    /// Moves the best option to the front, where the next depth tries it first.
    Estimate searchRoot(const Node& root, std::vector<Option>& options, int depth) {
        int best = -UNBOUNDED;
        auto chosen = options.begin();
        for (auto option = options.begin(); option != options.end(); ++option) {
            const Word move = shape.playable(root.position.taken) & shape.column(option->column);
            const int alpha = best - std::max(option->bias, 0);
            int value = (move & root.ownThreats) != 0
                            ? winValue(root.position.discs())
                            : -search(childOf(root, move), depth - 1, -UNBOUNDED, -alpha);
            value += std::abs(value) < Estimate::DECISIVE ? option->bias : 0;
            if (value > best) {
                best = value;
                chosen = option;
            }
        }
        std::rotate(options.begin(), chosen, chosen + 1);
        return {options.front().column, best};
    }

    [[nodiscard]] int winValue(int discs) const { return Estimate::DECISIVE + shape.cells - discs; }

    [[nodiscard]] Node childOf(const Node& node, Word move) const {
        const Position<Word> next = node.position.after(move);
        return {next, node.theirThreats & ~move, shape.threats(next.theirs(), next.taken)};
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
        const Word moves = shape.safeMoves(node.position.taken, node.theirThreats);
        if (moves == 0) {
            return -winValue(discs + 1);
        }
        // A forced move costs no depth, so no line is judged in the middle of a fight.
        if (!hasSeveral(moves)) {
            return -search(childOf(node, moves), depth, -beta, -alpha);
        }
        if (depth == 0) {
            return evaluate(shape, node.position, node.ownThreats, node.theirThreats);
        }

        const Word key = shape.key(node.position);
        Entry& entry = static_cast<Entry*>(memory.data())[(hashOf(key) * tableSize) >> 32];
        if (entry.key == key && entry.depth >= depth && (entry.lower >= beta || entry.upper <= alpha)) {
            return entry.lower >= beta ? entry.lower : entry.upper;
        }
        const auto [value, cell] =
            searchMoves(node, moves, entry.key == key ? entry.bestCell : -1, depth, alpha, beta);
        entry = {key, static_cast<std::int16_t>(value > alpha ? value : -UNBOUNDED),
                 static_cast<std::int16_t>(value < beta ? value : UNBOUNDED),
                 static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(cell)};
        return value;
    }

    /// The best value, and the cell of the move that has it.
    std::pair<int, int> searchMoves(const Node& node, Word moves, int firstCell, int depth, int alpha,
                                    int beta) {
        auto& merits = history[node.position.discs() % 2];
        std::array<std::pair<int, int>, MAX_SIDE> queue;
        int count = 0;
        for (; moves != 0; moves &= moves - 1) {
            const int cell = lowestIndex(moves);
            const int offCentre = std::abs(2 * cell - shape.columns * shape.stride);
            queue[count++] = {cell == firstCell ? std::numeric_limits<int>::max() : merits[cell] - offCentre,
                              cell};
        }
        std::pair best(-UNBOUNDED, 0);
        for (int tried = 0; tried < count && best.first < beta; ++tried) {
            std::iter_swap(&queue[tried], std::max_element(&queue[tried], queue.data() + count));
            const int cell = queue[tried].second;
            const Node child = childOf(node, Word{1} << cell);
            const int floor = std::max(alpha, best.first);
            int value = -search(child, depth - 1, tried == 0 ? -beta : -floor - 1, -floor);
            if (tried > 0 && value > floor && value < beta) {
                value = -search(child, depth - 1, -beta, -floor);
            }
            best = value > best.first ? std::pair(value, cell) : best;
            merits[cell] += value >= beta ? depth * tried + 1 : -1;
        }
        return best;
    }

    Shape<Word> shape;
    std::size_t tableSize;
    Pages memory;
    Meter meter;
    /// For each player and cell, how often a disc there has refuted a move.
    std::array<std::array<int, 128>, 2> history{};
};

} // namespace

Estimate lookAhead(const Game& game, const std::vector<Option>& options, int depth, const Budget& budget) {
    const Rules& rules = game.rules();
    return fitsWord64(rules) ? Lookahead<Word64>(rules, budget).run(game, options, depth)
                             : Lookahead<Word128>(rules, budget).run(game, options, depth);
}

} // namespace connectx
