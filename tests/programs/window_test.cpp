// Real key and mouse events sent to the real window.
#include "support/real_window.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

#define CHECK_TITLE(window, title) CHECK((window).awaitTitle(title) == (title))

TEST_CASE("a game by mouse alone, from setup to quitting") {
    RealWindow window;
    CHECK_TITLE(window, "ConnectX");
    window.click("small");
    window.click("starter-2");
    window.click("start", 2);
    CHECK_TITLE(window, "Player 2 to move (move 1) - ConnectX");
    for (const int column : {6, 1, 6, 1, 6, 1, 6}) {
        window.clickAt(window.columnPlace(column, {5, 6, 4}));
    }
    CHECK_TITLE(window, "Player 2 wins - ConnectX");
    window.awaitPrompt();
    window.click("again");
    CHECK_TITLE(window, "Player 1 to move (move 1) - ConnectX");
    window.click("menu");
    window.click("quit");
    CHECK(window.process.wait() == 0);
}

TEST_CASE("a game by keyboard alone, with the pointer resting on another column") {
    RealWindow window;
    window.pointAt(window.columnPlace(7));
    window.keys({"Return", "Return", "Left", "space", "Right", "Down", "Left", "Return", "4", "3", "Right",
                 "Return"});
    CHECK_TITLE(window, "Player 1 wins - ConnectX");
    window.awaitPrompt();
    window.keys({"Return"});
    CHECK_TITLE(window, "Player 2 to move (move 1) - ConnectX");
    window.keys({"ctrl+n"});
    CHECK_TITLE(window, "ConnectX");
    window.keys({"ctrl+q"});
    CHECK(window.process.wait() == 0);
}

TEST_CASE("a window that opens under the pointer keeps the middle column, until the pointer moves") {
    onDisplay({"xdotool", "mousemove", "370", "600"});
    const RealWindow window({"--moves", "414141"});
    window.keys({"Return"});
    CHECK_TITLE(window, "Player 1 wins - ConnectX");
    const RealWindow second({"--moves", "717171"});
    second.pointAt(second.columnPlace(7));
    second.keys({"Return"});
    CHECK_TITLE(second, "Player 1 wins - ConnectX");
}

TEST_CASE("a tie, typed faster than the discs fall") {
    const RealWindow window({"--rows", "6"});
    Words keys;
    for (const char move : std::string(TIE_MOVES)) {
        keys.emplace_back(1, move);
    }
    window.keys(keys);
    CHECK_TITLE(window, "Tie game - ConnectX");
}

TEST_CASE("fullscreen by flag, by key and by button") {
    const RealWindow window({"--fullscreen"});
    const auto becomes = [&](int width) { return eventually([&] { return window.size().x == width; }); };
    CHECK(becomes(1600));
    window.keys({"Escape"});
    CHECK(becomes(1280));
    window.keys({"F11"});
    CHECK(becomes(1600));
    window.keys({"alt+Return"});
    CHECK(becomes(1280));
    window.keys({"Escape"});
    window.click("fullscreen");
    CHECK(becomes(1600));
}

TEST_CASE("the window remembers its size and fullscreen") {
    const TempFolder home;
    {
        RealWindow window({}, {home.dataHome()});
        onDisplay({"xdotool", "windowsize", window.windowId(), "900", "700"});
        REQUIRE(eventually([&] { return Store(databaseIn(home)).settings()["window-width"] == "900"; }));
        window.keys({"F11"});
        REQUIRE(eventually([&] { return window.size().x == 1600; }));
        window.keys({"ctrl+q"});
        CHECK(window.process.wait() == 0);
    }
    const RealWindow window({}, {home.dataHome()});
    CHECK(eventually([&] { return window.size().x == 1600; }));
    window.keys({"F11"});
    CHECK(eventually([&] { return window.size() == Point{900, 700}; }));
}

TEST_CASE("a drop is heard, and with no audio device the game plays on") {
    const TempFolder folder;
    const std::string recording = folder.path / "sound.raw";
    const RealWindow heard({"--moves", "-"}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + recording});
    heard.keys({"4"});
    CHECK(eventually([&] { return readFile(recording).find_first_not_of('\0') != std::string::npos; }));

    RealWindow silent({"--moves", "12121"}, {"SDL_AUDIODRIVER=none"});
    silent.keys({"2", "1"});
    silent.awaitPrompt();
    silent.keys({"ctrl+q"});
    CHECK(silent.process.wait() == 0);
}
