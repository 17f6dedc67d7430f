// Looking back, continuing, the history and opening games, in the whole program.
#include "desktop/screens/question_dialogs.hpp"
#include "support/headless.hpp"
#include "support/table.hpp"
#include "text/faults.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

Words stored(const Headless& window) {
    Archive archive(databaseIn(window.data));
    return recordsIn(archive);
}

} // namespace

TEST_CASE("looking changes nothing, and a different move there continues in a copy") {
    Headless window(Words{"--moves", "1212121"});
    window.key(SDLK_HOME);
    window.key(SDLK_PAGEDOWN);
    window.keys("2");
    CHECK(window.board().shown.moveCount() == 2);
    CHECK(window.title() == "Player 1 wins - ConnectX");
    CHECK(stored(window) == Words{"1212121"});
    window.keys("7");
    CHECK(window.title() == "Player 2 to move (move 4) - ConnectX");
    CHECK(stored(window) == Words{"127", "1212121"});
}

TEST_CASE("undo and redo by key and by button, and Enter then drops again") {
    Headless window(Words{"--moves", "1212121"});
    window.key(SDLK_z, KMOD_LCTRL);
    window.click("undo");
    window.key(SDLK_y, KMOD_LCTRL);
    window.keys("\r");
    CHECK(window.moves() == "1212124");
}

TEST_CASE("Enter continues an unfinished game at launch, until a choice is changed") {
    Headless window;
    window.click("small");
    window.keys("\r12");
    window.relaunch();
    CHECK(window.view<SetupView>().setup.rules == Rules(5, 6, 4));
    window.keys("\r");
    CHECK(window.moves() == "12");
    window.relaunch();
    window.click("classic");
    window.keys("\r1212121");
    CHECK(stored(window) == Words{"1212121", "rows=5 cols=6 win=4 moves=12"});
    window.relaunch();
    CHECK(window.focused() == "start");
}

TEST_CASE("History opens a game, and deletes one only after the question") {
    Headless window(Words{"--moves", "44"});
    window.relaunch({"--moves", "55"});
    window.relaunch();
    window.click("history");
    window.click("delete-0");
    window.keys("\r");
    CHECK(stored(window) == Words{"55", "44"});
    window.click("delete-0");
    window.click("delete");
    CHECK(stored(window) == Words{"44"});
    window.click("open-0");
    window.keys("1");
    CHECK(stored(window) == Words{"441"});
}

TEST_CASE("bad text names its cause and leaves the game; a dropped file opens") {
    Headless window(Words{"--moves", "44"});
    window.paste("48");
    CHECK(contains(window.notice(), "move 2: there is no column 8"));
    CHECK(window.moves() == "44");

    SDL_Event drop{};
    drop.drop = {SDL_DROPFILE, 0, SDL_strdup(window.data.write("game", "a b c").c_str()), 1};
    window.push(drop);
    window.wait();
    CHECK(stored(window) == Words{"123", "44"});
}

TEST_CASE("the player is told of a damaged database") {
    Headless window;
    window.app.reset();
    window.data.write("connectx/connectx.db", std::string(5000, 'x'));
    window.relaunch();
    CHECK(contains(window.stage().dialog<NewsDialog>()->news, "connectx.db.damaged-1"));
}

TEST_CASE("a choice made in a dialog moves the default to Start game, and flags leave the names alone") {
    Headless window;
    window.reach("name-1");
    window.type("Ann");
    window.relaunch({"--moves", "44"});
    window.key(SDLK_n, KMOD_LCTRL);
    CHECK(window.view<SetupView>().setup.names.one == "Ann");
    window.relaunch();
    REQUIRE(window.focused() == "continue");
    window.click("who-2");
    window.click("hard");
    CHECK(window.focused() == "start");
}

TEST_CASE("a pasted finished game gives no match point") {
    Headless window;
    window.paste("1212121");
    window.wait(1);
    window.keys("\r");
    CHECK(window.title() == "Player 2 to move (move 1) - ConnectX");
    CHECK(window.match().score() == MatchScore{});
}

TEST_CASE("Continue returns to this window's game, and deleting that game closes its board") {
    Headless window(Words{"--moves", "44"});
    Archive(databaseIn(window.data)).save({}, {{}, gameOf("55")});
    window.key(SDLK_n, KMOD_LCTRL);
    window.click("continue");
    CHECK(window.moves() == "44");
    for (const char* widget : {"menu", "history", "delete-1", "delete", "back", "continue"}) {
        window.click(widget);
    }
    CHECK(window.moves() == "55");
}

TEST_CASE("while another program holds the lock, play goes on, and the warning stays until all is saved") {
    Headless window(Words{"--moves", "121212"});
    REQUIRE_FALSE(window.stage().archive.file.waits());
    Database other(databaseIn(window.data));
    other.run("BEGIN IMMEDIATE");
    window.keys("1");
    window.resize({900, 700});
    CHECK(window.title() == "Player 1 wins - ConnectX");
    CHECK_FALSE(window.stage().archive.file.problem());
    window.wait(2);
    window.keys("m");
    window.key(SDLK_n, KMOD_LCTRL);
    CHECK(window.stage().archive.file.problem() == StorageFault{StorageFault::Cause::BUSY});
    other.run("COMMIT");
    SUBCASE("by itself") {
        window.wait(3);
        CHECK_FALSE(window.stage().archive.file.problem());
    }
    SUBCASE("on quitting") {
        window.app.reset();
    }
    CHECK(stored(window) == Words{"1212121"});
}

TEST_CASE("History shows the games around a bad row, and says that one is skipped") {
    Headless window(Words{"--moves", "44"});
    window.relaunch({"--moves", "55"});
    Database(databaseIn(window.data)).run("UPDATE games SET line = '44p4' WHERE line = '55'");
    window.relaunch();
    window.click("history");
    CHECK(window.view<HistoryView>().games.size() == 1);
    CHECK(window.view<HistoryView>().skipped == text::gamesSkipped(1));
}
