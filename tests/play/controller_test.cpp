// The controller: seats, starters and the score.
#include "play/controller.hpp"
#include "support/games.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

void play(Controller& controller, std::string_view moves) {
    for (const char symbol : moves) {
        REQUIRE_FALSE(controller.drop(symbol - '1'));
    }
}

} // namespace

TEST_CASE("the starter alternates, seats keep their names, and the score is kept") {
    Controller controller;
    Setup setup;
    setup.seats[1].name = " Ann ";
    controller.start(setup);
    play(controller, "1212121");
    CHECK(describeStatus(controller.match().setup, controller.game()) == "Player 1 wins");
    controller.playAgain();
    CHECK(describeStatus(controller.match().setup, controller.game()) == "Ann to move");
    play(controller, "1212121");
    controller.playAgain();
    play(controller, TIE_MOVES);
    CHECK(controller.match().score() == MatchScore{{1, 1}, 1});
    controller.restart();
    CHECK(controller.match().seatToMove() == 0);
    CHECK(controller.match().score() == MatchScore{{1, 1}, 1});
    controller.start(setup);
    CHECK(controller.match().score() == MatchScore{});
}

TEST_CASE("a refusal gives its cause and keeps the turn") {
    Controller controller;
    controller.open({}, gameOf("444444"));
    CHECK(controller.drop(3) == "column 4 is full");
    CHECK(controller.drop(7) == "there is no column 8 (columns are 1 to 7)");
    CHECK(controller.match().seatToMove() == 0);
}
