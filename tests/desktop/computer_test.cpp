// The computer in the window.
#include "support/games.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

void awaitAnswer(Headless& window) {
    REQUIRE(eventually([&] {
        window.wait(0);
        return window.controller().hasComputerMove();
    }));
}

} // namespace

TEST_CASE("the computer is chosen in setup, shows that it thinks, and waits for the player's disc") {
    Headless window;
    window.click("who-2");
    window.click("medium");
    window.click("start");
    window.keys("41");
    CHECK(window.scene().notice.value().text == "It is the computer's turn");
    CHECK(window.scene().thinking);
    awaitAnswer(window);
    CHECK(window.moves() == "4");
    window.wait(1);
    CHECK(window.controller().game().moveCount() == 2);
    window.wait(10);
    CHECK_FALSE(window.scene().isMoving());
}

TEST_CASE("looking through the moves never makes the computer move") {
    Headless window(Words{"--moves", "445", "--p2", "easy"});
    window.key(SDLK_HOME);
    awaitAnswer(window);
    window.wait(5);
    CHECK(window.moves() == "445");
}

TEST_CASE("two computers keep a pace, can be paused, and end in a tie too") {
    Headless window(Words{"--moves", std::string(TIE_MOVES, 40), "--p1", "easy", "--p2", "hard"});
    awaitAnswer(window);
    window.wait(0.5);
    window.keys("p");
    window.wait(5);
    CHECK(window.controller().game().moveCount() == 40);
    CHECK_FALSE(window.scene().isMoving());
    window.click("pause");
    CHECK(eventually([&] {
        window.wait(0.5);
        return window.scene().promptSince.has_value();
    }));
    CHECK(window.title() == "Tie game - ConnectX");
}
