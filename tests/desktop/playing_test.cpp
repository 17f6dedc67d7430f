// Setting up and playing a game, in the whole program with a clock that the test moves.
#include "desktop/screens/menu_dialog.hpp"
#include "support/games.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("the chosen column starts in the middle, stops at the edges and stays after a drop") {
    Headless window(Words{"--moves", "-"});
    window.keys("\r ");
    for (int step = 0; step < 9; ++step) {
        window.key(SDLK_RIGHT);
    }
    window.key(SDLK_DOWN);
    window.key(SDLK_LEFT);
    window.key(SDLK_KP_ENTER);
    CHECK(window.moves() == "4476");
}

TEST_CASE("a held key drops one disc") {
    Headless window(Words{"--moves", "-"});
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_DOWN, SDLK_1}) {
        window.key(key);
        window.key(key, KMOD_NONE, true);
    }
    CHECK(window.moves() == "441");
}

TEST_CASE("a full column is refused visibly, the turn is kept, and then everything rests") {
    Headless window(Words{"--moves", "444444"});
    window.keys("4");
    CHECK(window.title() == "Player 1 to move (move 7) - ConnectX");
    CHECK(window.board().shake);
    CHECK(window.notice() == "Column 4 is full");
    window.wait(10);
    CHECK_FALSE(window.isMoving());
    CHECK_FALSE(window.stage().nextChange());
}

TEST_CASE("the prompt waits for the disc, and then ignores input for 400 ms") {
    Headless window(Words{"--moves", "121212"});
    window.keys("1\r");
    CHECK(window.title() == "Player 1 wins - ConnectX");
    CHECK_FALSE(window.showsResult());
    window.wait(1);
    window.keys("\r");
    window.click("quit");
    CHECK(window.title() == "Player 1 wins - ConnectX");
    CHECK_FALSE(window.stage().quitting);
    window.wait(0.4);
    window.key(SDLK_RETURN, KMOD_NONE, true);
    CHECK(window.title() == "Player 1 wins - ConnectX");
    window.keys("\r");
    CHECK(window.title() == "Player 2 to move (move 1) - ConnectX");
    CHECK(window.match().score() == MatchScore{{1, 0}});
}

TEST_CASE("invalid rules cannot be chosen") {
    Headless window;
    window.click("five");
    for (int step = 0; step < 6; ++step) {
        window.click("win-more");
    }
    CHECK(window.view<SetupView>().setup.rules == Rules(8, 9, 9));
    for (int step = 0; step < 6; ++step) {
        window.click("columns-less");
        window.click("rows-less");
    }
    CHECK(window.view<SetupView>().setup.rules == Rules(4, 4, 4));
}

TEST_CASE("names and the starter are set by keyboard, and a name stays text") {
    Headless window;
    window.reach("name-2");
    window.type("Зоя %s##x!");
    window.key(SDLK_BACKSPACE);
    window.reach("starter-2");
    window.keys("\r");
    window.key(SDLK_DOWN);
    window.keys("\r");
    CHECK(window.title() == "Зоя %s##x to move (move 1) - ConnectX");
}

TEST_CASE("Esc closes a dialog, else leaves fullscreen, else opens the menu; a dialog shields the board") {
    Headless window(Words{"--moves", "4", "--fullscreen", ""});
    window.key(SDLK_F1);
    window.keys("1");
    window.key(SDLK_ESCAPE);
    CHECK_FALSE(window.stage().dialog());
    CHECK(window.stage().fullscreen);
    window.key(SDLK_ESCAPE);
    CHECK_FALSE(window.stage().fullscreen);
    CHECK_FALSE(window.stage().dialog());
    window.key(SDLK_ESCAPE);
    CHECK(window.stage().dialog<MenuDialog>() != nullptr);
    window.keys("\r\r");
    CHECK(window.moves() == "44");
}

TEST_CASE("the second half of a double click does not reach the board") {
    Headless window(Words{"--moves", "4"});
    window.click("menu");
    const Point place = window.app->focus().find("resume").value().centre();
    window.clickAt(place);
    window.clickAt(place, 2);
    CHECK(window.moves() == "4");
    window.clickAt(place);
    window.clickAt(place);
    CHECK(window.match().game.moveCount() == 3);
}

TEST_CASE("the arrows lead from the board to the buttons and back") {
    Headless window(Words{"--moves", "4"});
    window.key(SDLK_UP);
    CHECK(window.focused() != "board");
    window.key(SDLK_LEFT);
    CHECK(window.focused() == "board");
}
