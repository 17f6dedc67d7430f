// How long it takes to read a drawn board, which is mostly finding an order of moves.
#include "bench/bench.hpp"
#include "import/reader.hpp"
#include "support/tangles.hpp"
#include "system/clock.hpp"

#include <functional>

namespace connectx::test {
namespace {

std::string pictureOf(const Board& board) {
    std::string text;
    for (int row = board.rules().rows() - 1; row >= 0; --row) {
        for (int column = 0; column < board.rules().columns(); ++column) {
            text += ".XO"[board.at({row, column})];
        }
        text += '\n';
    }
    return text;
}

void timeBoards(const std::string& what, const std::function<Board(int)>& boardNumber) {
    constexpr int BOARDS = 5000;
    std::vector<double> milliseconds;
    int refused = 0;
    int givenUp = 0;
    for (int number = 0; number < BOARDS; ++number) {
        const Board board = boardNumber(number);
        const std::string text = pictureOf(board);
        const double start = steadySeconds();
        try {
            (void)readText(text, {{}, {}, board.rules().winLength()});
        } catch (const InputError& error) {
            ++(error.fault == InputFault::ORDER_NOT_FOUND ? givenUp : refused);
        }
        milliseconds.push_back(1000 * (steadySeconds() - start));
    }
    reportTimes(fmt::format("{} ({} impossible, {} given up)", what, refused, givenUp), milliseconds,
                "under 1 s");
}

} // namespace

void benchReader() {
    std::mt19937 random(1);
    timeBoards("Reading the 10x10 board of a long game", [&](int number) {
        return stackingGame(random, {MAX_SIDE, MAX_SIDE, MAX_SIDE - number % 7}).board();
    });
    timeBoards("Reading a contrived 10x10 board", [&](int) {
        return bandedBoard(random, {MAX_SIDE, MAX_SIDE, MAX_SIDE});
    });
}

} // namespace connectx::test
