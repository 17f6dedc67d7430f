// Searches for an order of moves.
// Once the winning disc is lifted, no part of a board has a line, so all that is left is to merge its
// columns into one sequence of alternating colours. That is hard in general (a 10x10 board has 11^10 partial
// states), but a merge only gets stuck when few columns are left to choose from. So a beam search that uses
// the columns up evenly finds real games at once. A beam that never overflows has tried everything, which
// proves that there is no order. Impossible boards are mostly stuck near the bottom or near the top, so the
// search runs from both.
#include "import/move_order.hpp"

#include <cassert>
#include <cstdint>
#include <random>

namespace connectx {
namespace {

/// States made for one board, over all searches. It is enough to try every state of a 6x7 board.
constexpr long MAX_WORK = 2'000'000;
constexpr std::size_t FIRST_BEAM = 8;
constexpr std::size_t BEAM_GROWTH = 8;
/// A narrow beam that fails mostly succeeds when it favours other columns, so each width is tried until the
/// tries add up to this, with each column counted as up to MAX_FAVOUR discs taller.
constexpr std::size_t BEAM_PER_WIDTH = 256;
constexpr unsigned MAX_FAVOUR = 5;

/// In the low bits, the discs taken from each column. Above them, so that states sort by it, the need: the
/// sum of the squares of the discs left in each column.
using State = std::uint64_t;
constexpr int COUNT_BITS = 4;
constexpr int NEED_SHIFT = COUNT_BITS * MAX_SIDE;

using Order = std::vector<int>;

enum class Direction { UP, DOWN };

/// Takes the discs of a board without lines in turn, from the bottom or from the top.
class Merge {
public:
    Merge(const Board& board, Direction way, std::minstd_rand& random)
        : direction(way), columns(board.rules().columns()) {
        for (int column = 0; column < columns; ++column) {
            const int height = board.height(column);
            discs += height;
            const State favour = random() % (MAX_FAVOUR + 1);
            State need = 0;
            for (int taken = height - 1; taken >= 0; --taken) {
                owner[column][taken] = board.at({way == Direction::UP ? taken : height - 1 - taken, column});
                const State left = height - taken + favour;
                const State before = left * left;
                change[column][taken] = (State{1} << (COUNT_BITS * column)) - ((before - need) << NEED_SHIFT);
                need = before;
            }
            start += need << NEED_SHIFT;
        }
    }

    /// Keeps the `beam` least needy states after each disc. Adds the states that it makes to `work`.
    std::variant<Order, NoOrder> search(std::size_t beam, long& work) const {
        std::vector<std::vector<State>> levels{{start}};
        bool complete = true;
        for (int taken = 0; taken < discs; ++taken) {
            std::vector<State> next = successors(levels.back(), playerAt(taken));
            work += std::ssize(next);
            if (next.empty() || work > MAX_WORK) {
                return next.empty() && complete ? NoOrder::IMPOSSIBLE : NoOrder::GAVE_UP;
            }
            std::ranges::sort(next);
            next.erase(std::unique(next.begin(), next.end()), next.end());
            complete = complete && next.size() <= beam;
            levels.emplace_back(next.begin(), next.begin() + std::min(next.size(), beam));
        }
        return traceBack(levels);
    }

private:
    static int takenFrom(State state, int column) {
        return static_cast<int>(state >> (COUNT_BITS * column)) & ((1 << COUNT_BITS) - 1);
    }

    [[nodiscard]] int playerAt(int taken) const {
        return (direction == Direction::UP ? taken : discs - 1 - taken) % 2 == 0 ? PLAYER_1 : PLAYER_2;
    }

    [[nodiscard]] std::vector<State> successors(const std::vector<State>& states, int player) const {
        std::vector<State> next;
        for (const State state : states) {
            for (int column = 0; column < columns; ++column) {
                if (const int taken = takenFrom(state, column); owner[column][taken] == player) {
                    next.push_back(state + change[column][taken]);
                }
            }
        }
        return next;
    }

    [[nodiscard]] Order traceBack(const std::vector<std::vector<State>>& levels) const {
        Order order;
        State state = levels.back().front();
        for (int level = discs - 1; level >= 0; --level) {
            for (int column = 0; column < columns; ++column) {
                const int last = takenFrom(state, column) - 1;
                if (last >= 0 && owner[column][last] == playerAt(level) &&
                    std::ranges::binary_search(levels[level], state - change[column][last])) {
                    state -= change[column][last];
                    order.push_back(column);
                    break;
                }
            }
        }
        assert(state == start);
        if (direction == Direction::UP) {
            std::ranges::reverse(order);
        }
        return order;
    }

    Direction direction;
    int columns;
    int discs = 0;
    State start = 0;
    /// By column and by the discs taken from it: whose disc is next, and what taking it adds to a state.
    std::array<std::array<int, MAX_SIDE + 1>, MAX_SIDE> owner{};
    std::array<std::array<State, MAX_SIDE + 1>, MAX_SIDE> change{};
};

/// A board without lines, and the winning move that follows it, if the game was won.
struct Ending {
    Board board;
    std::optional<int> lastColumn;
};

std::vector<Ending> endingsOf(const Board& board) {
    if (!hasLine(board, PLAYER_1) && !hasLine(board, PLAYER_2)) {
        return {{board, {}}};
    }
    int discs = 0;
    for (int column = 0; column < board.rules().columns(); ++column) {
        discs += board.height(column);
    }
    const int lastPlayer = discs % 2 == 1 ? PLAYER_1 : PLAYER_2;
    std::vector<Ending> endings;
    for (int column = 0; column < board.rules().columns(); ++column) {
        Board before = board;
        before.lift(column);
        if (board.at({before.height(column), column}) == lastPlayer && !hasLine(before, PLAYER_1) &&
            !hasLine(before, PLAYER_2)) {
            endings.push_back({before, column});
        }
    }
    return endings;
}

Game played(Order order, const Ending& ending) {
    if (ending.lastColumn) {
        order.push_back(*ending.lastColumn);
    }
    Game game(ending.board.rules());
    for (const int column : order) {
        game.play(column);
    }
    assert(game.moveCount() == std::ssize(order));
    return game;
}

} // namespace

bool hasLine(const Board& board, int player) {
    for (int column = 0; column < board.rules().columns(); ++column) {
        for (int row = 0; row < board.rules().rows(); ++row) {
            if (board.at({row, column}) == player && !board.linesThrough({row, column}).empty()) {
                return true;
            }
        }
    }
    return false;
}

std::variant<Game, NoOrder> orderMoves(const Board& board) {
    if (hasLine(board, PLAYER_1) && hasLine(board, PLAYER_2)) {
        return NoOrder::BOTH_HAVE_LINES;
    }
    std::vector<Ending> open = endingsOf(board);
    if (open.empty()) {
        return NoOrder::LINE_TOO_EARLY;
    }
    long work = 0;
    std::minstd_rand random; // always the same numbers
    for (std::size_t beam = FIRST_BEAM, tried = 0; !open.empty() && work <= MAX_WORK; tried += beam) {
        if (tried >= BEAM_PER_WIDTH) {
            beam *= BEAM_GROWTH;
            tried = 0;
        }
        for (const Direction direction : {Direction::UP, Direction::DOWN}) {
            for (auto ending = open.begin(); ending != open.end();) {
                const std::variant<Order, NoOrder> found =
                    Merge(ending->board, direction, random).search(beam, work);
                if (const auto* order = std::get_if<Order>(&found)) {
                    return played(*order, *ending);
                }
                ending = std::get<NoOrder>(found) == NoOrder::IMPOSSIBLE ? open.erase(ending) : ending + 1;
            }
        }
    }
    return open.empty() ? NoOrder::IMPOSSIBLE : NoOrder::GAVE_UP;
}

} // namespace connectx
