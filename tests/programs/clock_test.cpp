// Clocks, the swap rule and private links in the terminal, with real programs on loopback.
#include "support/process_checks.hpp"
#include "support/wire.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a clock outlasts a killed server, and then runs out") {
    ServerProgram server;
    const TempFolder anns;
    Process ann({CLI_PROGRAM, "play", "--server", server.origin().text(), "--clock", "0.05+0"},
                {anns.dataHome()});
    const net::Link link = net::readLink(invitationOf(ann));
    const net::message::Hello hello{net::drawSecret()};
    ann.send("4\n");
    {
        Wire ben = Wire::toGame(server.port, link.code);
        ben.say(hello);
        while (ben.await<net::GameState>().number == 0) {
        }
        ben.say(net::message::Play{Seat::TWO, 1, request::Drop{3}});
        while (ben.await<net::GameState>().number == 1) {
        }
        server.kill();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(TimeControl::SHORTEST));
    server.start();
    Wire ben = Wire::toGame(server.port, link.code);
    ben.say(hello);
    CHECK(ben.await<net::GameState>().runningClock() == Seat::ONE);
    CHECK(awaitLine(ann, "Game over") == "Game over: Player 2 wins");
    CHECK(ann.finish().status == 0);
    CHECK(cli({"history"}, "", {anns.dataHome()}).output == "44\n");
}

TEST_CASE("swap is typed, at one screen and at a distance, and leaves the record as it is") {
    const TempFolder home;
    const Finished alone = cli({"play", "--swap", "--rows", "6", "--cols", "7", "--win", "4"},
                               "4\nswap\nswap\n1\n4\n1\n4\n1\n4\nn\n", {home.dataHome()});
    CHECK(contains(alone.output, "Game over: Player 2 wins"));
    CHECK(cli({"history"}, "", {home.dataHome()}).output == "4141414\n");
    CHECK(linesOf(alone.errors).size() == 1);

    Process ann({CLI_PROGRAM, "play", "--host", "--listen", "127.0.0.1", "--port", "0", "--swap"});
    const std::string link = invitationOf(ann);
    ann.send("4\n1\n1\n1\nn\n");
    CHECK(contains(cli({"play", "--join", link}, "swap\n4\n4\n4\n").output, "Game over: Player 2 wins"));
}

TEST_CASE("a private link continues a seat from another data folder, and a wrong one takes none") {
    const ServerProgram server;
    Process ann({CLI_PROGRAM, "play", "--server", server.origin().text()});
    const std::string link = invitationOf(ann);
    checkRefusal(cli({"play", "--join", link + "#seat=" + net::drawSecret()}), 1, "private link");
    ann.send("seat\n");
    const Process ben({CLI_PROGRAM, "play", "--join", link});
    const std::string told = awaitLine(ann, "#seat=");
    Process elsewhere({CLI_PROGRAM, "play", "--join", told.substr(told.find("http"))});
    elsewhere.send("resign\n");
    CHECK(awaitLine(ann, "Game over") == "Game over: Player 2 wins");
}

TEST_CASE("a clock needs a game at a distance, and a time that can be played") {
    checkRefusal(cli({"play", "--clock", "1+2"}), 2, "--clock");
    for (const char* time : {"5", "0.04+0", "1+-2", "nan+1", "1e9+0", "1+2+3", ""}) {
        checkRefusal(cli({"play", "--server", "127.0.0.1:1", "--clock", time}), 2, "--clock");
    }
}
