// Finding an order of moves for a board.
#include "import/move_order.hpp"
#include "support/tangles.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace connectx;
using namespace connectx::test;

namespace {

/// By trying every order.
bool canReach(Game& game, const Board& goal) {
    for (int column = 0; column < goal.rules().columns(); ++column) {
        if (goal.at({game.board().height(column), column}) == game.playerToMove() &&
            game.play(column) == MoveResult::PLAYED) {
            const bool reached = canReach(game, goal);
            game.undo();
            if (reached) {
                return true;
            }
        }
    }
    return game.board() == goal;
}

} // namespace

TEST_CASE("an order is found for long real games on the largest board") {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        const Game game = stackingGame(random, {MAX_SIDE, MAX_SIDE, MAX_SIDE - round % 6});
        const std::variant<Game, NoOrder> found = orderMoves(game.board());
        INFO(writeRecord(game));
        REQUIRE(std::holds_alternative<Game>(found));
        CHECK(std::get<Game>(found).board() == game.board());
    }
}

TEST_CASE("on small boards it agrees with trying every order") {
    std::mt19937 random(2);
    std::set<NoOrder> causes;
    for (int round = 0; round < 2000; ++round) {
        const Rules rules(4, 4, 3 + round % 2);
        std::vector<int> discs(below(random, rules.cells() + 1), PLAYER_1);
        std::fill_n(discs.begin(), discs.size() / 2, PLAYER_2);
        std::shuffle(discs.begin(), discs.end(), random);
        Board board(rules);
        for (const int player : discs) {
            while (!board.drop(below(random, rules.columns()), player)) {
            }
        }
        Game game(rules);
        const std::variant<Game, NoOrder> found = orderMoves(board);
        REQUIRE(std::holds_alternative<Game>(found) == canReach(game, board));
        if (const auto* cause = std::get_if<NoOrder>(&found)) {
            causes.insert(*cause);
        }
    }
    CHECK(causes == std::set{NoOrder::BOTH_HAVE_LINES, NoOrder::LINE_TOO_EARLY, NoOrder::IMPOSSIBLE});
}
