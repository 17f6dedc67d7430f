// A friend at a distance, in the window. The friend is the real terminal game, and all is on loopback.
#include "presenters/distant.hpp"
#include "support/headless.hpp"
#include "support/table.hpp"
#include "support/wire.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using Connection = net::Distance::Connection;

namespace {

const Words HOST{"--host", "", "--listen", "127.0.0.1", "--port", "0"};

const net::Distance& distanceOf(Headless& window) {
    return dynamic_cast<DistantPresenter&>(window.stage().session.top()).distance();
}

std::string copiedLink(Headless& window) {
    window.awaitWidget("copy-link");
    window.click("copy-link");
    return window.stage().host.readClipboard();
}

void awaitTitle(Headless& window, const std::string& status) {
    window.await([&] { return window.title() == status + " - ConnectX"; });
}

void awaitNotice(Headless& window, const std::string& sentence) {
    window.await([&] { return window.notice() == sentence; }, 0);
}

Words stored(const TempFolder& home) {
    return linesOf(cli({"history"}, "", {home.dataHome()}).output);
}

} // namespace

TEST_CASE(
    "setup invites a friend through a server; aids wait for the end, and the game is in both histories") {
    const ServerProgram server;
    Headless window;
    for (const char* widget : {"who-2", "friend", "start", "use-server"}) {
        window.click(widget);
    }
    CHECK(window.notice().starts_with("Type the server's address"));
    window.click("server");
    window.type(server.origin().text());
    window.keys("\r\r");
    const std::string link = copiedLink(window);
    CHECK(link.starts_with(server.origin().text() + "/g/"));

    const TempFolder friendsHome;
    Process guest({CLI_PROGRAM, "play", "--join", link, "--name", "Ben %s"}, {friendsHome.dataHome()});
    guest.send("2\n2\n2\ny\n");
    window.awaitWidget("board");
    for (const char* aid : {"h", "a", "r"}) {
        window.keys(aid);
        CHECK(window.notice() == "Hints and analysis are off until this game ends");
    }
    for (const int number : {1, 3, 5, 7}) {
        awaitTitle(window, "Player 1 to move (move " + std::to_string(number) + ")");
        window.keys("1");
    }
    awaitTitle(window, "Player 1 wins");
    window.keys("r");
    window.await([&] { return window.isReviewed(); });
    window.keys("h");
    window.await([&] { return window.board().hint.value().isFound; });
    window.key(SDLK_ESCAPE);
    window.awaitWidget("accept");
    window.click("accept");
    awaitTitle(window, "Ben %s to move (move 1)");
    CHECK(window.match().score() == MatchScore{{1, 0}});
    CHECK(stored(window.data) == Words{"1212121"});
    CHECK(stored(friendsHome) == Words{"1212121"});

    window.relaunch();
    CHECK(window.stage().preferences().server == server.origin().text());
    window.click("start");
    CHECK(window.match().lineup.hasTwoPeople());
}

TEST_CASE("a hosted game has names, phrases, take-backs by consent and resigning") {
    Headless window(HOST);
    Process guest({CLI_PROGRAM, "play", "--join", copiedLink(window)});
    window.awaitWidget("board");
    window.click("rename");
    window.type("Ann");
    window.keys("\r\r");
    awaitTitle(window, "Ann to move (move 1)");
    window.click("say");
    window.click("good-luck");
    awaitNotice(window, "Ann: Good luck!");

    window.keys("4");
    guest.send("5\n");
    awaitTitle(window, "Ann to move (move 3)");
    window.click("take-back");
    awaitLine(guest, "Ann asks to take back");
    CHECK(window.moves() == "45");
    guest.send("y\n");
    awaitTitle(window, "Ann to move (move 1)");

    window.keys("3");
    awaitTitle(window, "Player 2 to move (move 2)");
    window.click("resign");
    window.click("give-up");
    awaitTitle(window, "Player 2 wins");
    CHECK(awaitLine(guest, "Game over") == "Game over: Player 2 wins");
    window.relaunch();
    window.click("history");
    window.click("open-0");
    CHECK(window.title() == "Player 2 wins - ConnectX");
}

TEST_CASE(
    "a hosted game lasts while the window is closed: Continue hosts it again, and so does its own link") {
    Headless window(HOST);
    const std::string link = copiedLink(window);
    Process guest({CLI_PROGRAM, "play", "--join", link});
    window.awaitWidget("board");
    window.keys("4");
    awaitTitle(window, "Player 2 to move (move 2)");
    window.relaunch();
    guest.send("5\n6\n");
    window.keys("\r");
    awaitTitle(window, "Player 1 to move (move 3)");
    window.paste(link);
    window.await([&] { return distanceOf(window).connection == Connection::CONNECTED; });
    window.keys("1");
    awaitTitle(window, "Player 1 to move (move 5)");
    CHECK(stored(window.data) == Words{"4516"});
}

TEST_CASE("a pasted link offers Join, a lost server is tried again, and a later visitor watches") {
    ServerProgram server;
    Process inviter({CLI_PROGRAM, "play", "--server", server.origin().text(), "--rows", "4", "--cols", "10"});
    const std::string link = invitationOf(inviter);
    inviter.send("10\n9\n");
    Headless window;
    window.paste("Play me! " + link);
    window.awaitWidget("join");
    CHECK(distanceOf(window).awaitsGuest);
    window.click("join");
    awaitTitle(window, "Player 2 to move (move 2)");
    server.kill();
    window.await([&] { return distanceOf(window).connection == Connection::LOST; });
    window.keys("1");
    server.start();
    awaitTitle(window, "Player 2 to move (move 4)");
    CHECK(window.moves() == "T19");

    window.app.reset();
    Headless watcher({"--join", link});
    awaitTitle(watcher, "Player 2 to move (move 4)");
    watcher.keys("2");
    CHECK(watcher.notice() == "You are watching this game");
}

TEST_CASE("a link that leads nowhere says why; from the command line it ends the program") {
    const ServerProgram server;
    const std::string unknown = server.origin().text() + "/g/0123456789";
    Headless window(Words{"--moves", "44"});
    window.paste(server.origin().text() + "/g/short");
    CHECK(window.notice().starts_with("Cannot open that game: "));
    CHECK(window.moves() == "44");
    window.paste(unknown);
    window.await([&] { return distanceOf(window).connection == Connection::FAILED; });
    window.click("back");
    window.click("continue");
    CHECK(window.moves() == "44");

    const Finished refused = run({WINDOW_PROGRAM, "--join", unknown});
    CHECK(refused.status == 1);
    CHECK(contains(refused.errors, "no game with that code"));
}

TEST_CASE("an invitation that nobody has taken up stays in History while other games are played") {
    Headless window(HOST);
    const std::string link = copiedLink(window);
    window.relaunch({"--moves", "44"});
    for (const char* widget : {"menu", "history", "open-1"}) {
        window.click(widget);
    }
    CHECK(copiedLink(window) == link);
    CHECK(stored(window.data) == Words{"44"});
}

TEST_CASE("if the server never comes back, two people can go on in a copy") {
    ServerProgram server;
    Process inviter({CLI_PROGRAM, "play", "--server", server.origin().text()});
    const std::string link = invitationOf(inviter);
    inviter.send("4\n");
    Headless window({"--join", link});
    awaitTitle(window, "Player 2 to move (move 2)");
    window.click("link");
    window.key(SDLK_c, KMOD_LCTRL);
    CHECK(window.stage().host.readClipboard() == link);
    server.kill();
    window.relaunch({"--join", link});
    window.awaitWidget("go-on-here");
    window.click("go-on-here");
    window.click("copy-here");
    window.keys("56");
    CHECK(stored(window.data) == Words{"456", "4"});
}
