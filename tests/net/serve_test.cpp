// The real programs when a server refuses, redirects or cannot write: what players and the operator are told.
#include "support/process_checks.hpp"
#include "support/wire.hpp"
#include "text/distance.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;

namespace {

int portServedBy(Process& server) {
    const std::string line = awaitLine(server, "Serving on ");
    return readOrigin(line.substr(line.find("http"))).value().port;
}

/// The server's first answer to a new game.
std::string answerToNewGame(int port, const std::string& forwardedFor = {}) {
    Wire wire = Wire::toGame(port, drawCode(), forwardedFor);
    wire.say(message::Hello{drawSecret(), "", message::Creation{}});
    return wire.receive().value();
}

/// connectx-cli, unable to write beyond 40 KiB of any file. POSIX counts blocks of 512 bytes.
Words withSmallFiles(const std::string& arguments) {
    return {"sh", "-c", "ulimit -f 80; exec \"$0\" " + arguments, CLI_PROGRAM};
}

} // namespace

TEST_CASE("--people-per-address sets the limits, and a refusal keeps the words that release 2 knows") {
    Process server({CLI_PROGRAM, "serve", "--port", "0", "--people-per-address", "1"});
    const int port = portServedBy(server);
    for (int game = 0; game < 10; ++game) {
        REQUIRE(contains(answerToNewGame(port, "192.0.2.1"), "welcome"));
    }
    CHECK(contains(answerToNewGame(port, "192.0.2.1"),
                   R"("reason":"too-many-games","retry":false,"type":"closed","wait":2)"));
    checkRefusal(cli({"serve", "--people-per-address", "0"}), 2, "--people-per-address");
}

TEST_CASE("the terminal says why it was refused, and for how long") {
    const auto refusedBy = [](const std::function<void(const Listener&)>& answer, const std::string& cause) {
        const Listener server;
        Process player({CLI_PROGRAM, "play", "--server", fmt::format("127.0.0.1:{}", server.port)});
        answer(server);
        checkRefusal(player.finish(), 1, cause);
    };
    const auto responding = [](const std::string& start) {
        return [=](const Listener& server) {
            Wire wire = server.accept();
            std::ignore = wire.readHeader();
            wire.sendBytes("HTTP/1.1 " + start + "\r\nContent-Length: 0\r\n\r\n");
        };
    };
    refusedBy(
        [](const Listener& server) {
            Wire wire = server.acceptSocket();
            wire.receive();
            wire.send(writeServerMessage(message::Closed{Fault::Cause::TOO_MANY_GAMES, false, 45}));
        },
        "from this shared network; try again in 45 seconds");
    refusedBy(responding("503 Full\r\nConnectX-Address-Limit: 30"), "open on this shared network");
    refusedBy(responding("503 Full"), "the server has no room");
    refusedBy(responding("301 Moved\r\nLocation: https://localhost:1/"), "redirects to https://localhost:1/");
    refusedBy(responding("302 Found\r\nLocation: /login"), "redirects to /login");
    CHECK(text::describe(Fault{Fault::Cause::TOO_MANY_GUESSES})
              .ends_with("shared network; try again in 1 second"));
    CHECK_FALSE(contains(text::describe(Fault{Fault::Cause::TOO_MANY_GAMES}), "network"));
}

TEST_CASE("past the limit on file size, a server goes on and tells its operator once") {
    Process server(withSmallFiles("serve --port 0"));
    const int port = portServedBy(server);
    int refusals = 0;
    for (int game = 0; game < 1000 && refusals < 5; ++game) {
        refusals += contains(answerToNewGame(port), "not-stored") ? 1 : 0;
    }
    CHECK(refusals == 5);
    server.signal(SIGTERM);
    checkRefusal(server.finish(), 0, "the disk may be full");
}

TEST_CASE("past the limit on file size, a game goes on and says that it is not saved") {
    const Finished game =
        run({"sh", "-c", "(ulimit -f 1; exec \"$0\" play --rows 6 --cols 7 --win 4) | cat", CLI_PROGRAM},
            "1\n2\n1\n2\n1\n2\n1\nn\n");
    CHECK(contains(game.output, "Game over: Player 1 wins"));
    CHECK(contains(game.errors, "Nothing is being saved"));
}

TEST_CASE("the systemd unit waits for the network's addresses, and never stops restarting") {
    const std::string page = readFile(SOURCE_FOLDER "/docs/server.md");
    const std::string unit = page.substr(page.find("[Unit]"), page.find("[Service]") - page.find("[Unit]"));
    for (const char* line : {"\nWants=network-online.target\n", "\nAfter=network-online.target\n",
                             "\nStartLimitIntervalSec=0\n"}) {
        CHECK_MESSAGE(contains(unit, line), line);
    }
}
