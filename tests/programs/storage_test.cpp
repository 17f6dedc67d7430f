// The real programs with their stored games: kills, several at once, and games as text.
#include "support/real_window.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <list>

using namespace connectx;
using namespace connectx::test;

namespace {

const Words PLAY{CLI_PROGRAM, "play", "--rows", "6", "--cols", "7", "--win", "4"};

Words historyIn(const TempFolder& home) {
    return linesOf(cli({"history"}, "", {home.dataHome()}).output);
}

} // namespace

TEST_CASE("killed at any moment, the game comes back with every move that was shown") {
    const TempFolder home;
    std::mt19937 random(5);
    for (int round = 1; round <= 20; ++round) {
        Process game(PLAY, {home.dataHome()});
        const std::string moves = TIE_MOVES;
        for (const char move : moves) {
            game.send({move, '\n'});
        }
        const int shown = 1 + below(random, 40);
        for (int boards = 0; boards <= shown;) {
            boards += contains(game.readLine().value(), "to move") ? 1 : 0;
        }
        game.signal(SIGKILL);
        game.wait();
        const Words history = historyIn(home);
        REQUIRE(std::ssize(history) == round);
        CHECK(history[0].starts_with(moves.substr(0, shown)));
    }
}

TEST_CASE("programs that start at once on a new database all keep their games") {
    const TempFolder home;
    std::list<Process> games;
    for (const char* moves : {"1\n1\n", "2\n2\n", "3\n3\n", "4\n4\n"}) {
        games.emplace_back(PLAY, Words{home.dataHome()}).send(moves);
    }
    for (Process& game : games) {
        CHECK(game.finish().errors.empty());
    }
    Words history = historyIn(home);
    std::sort(history.begin(), history.end());
    CHECK(history == Words{"11", "22", "33", "44"});
}

TEST_CASE("undo and redo in the terminal, also after the end") {
    const TempFolder home;
    const Outcome outcome = run(PLAY, "1\n2\n1\n2\n1\n2\n1\nundo\nredo\nundo\n5\nquit\n", {home.dataHome()});
    CHECK(outcome.errors.empty());
    CHECK_FALSE(contains(outcome.output, "Player 1 2"));
    CHECK(historyIn(home) == Words{"1212125", "1212121"});
}

TEST_CASE("show prints the board, the status and the record, and refuses an endless stream") {
    const Words lines = linesOf(cli({"show", "--zero-based"}, "0 1 0 1 0 1 0").output);
    CHECK(Words(lines.end() - 2, lines.end()) == Words{"Player 1 wins", "1212121"});
    const Outcome endless = cli({"show", "/dev/zero"});
    CHECK(endless.status == 1);
    CHECK(contains(endless.errors, "64 KiB"));
    CHECK(contains(cli({"show", "missing"}).errors, "cannot read missing: No such file"));
}

TEST_CASE("a killed window continues with Enter, and the clipboard carries games both ways") {
    const TempFolder home;
    {
        const RealWindow window({home.write("game.txt", "1. d1 d2")}, {home.dataHome()});
        window.keys({"5"});
        REQUIRE(window.awaitTitle("Player 2 to move (move 4) - ConnectX") ==
                "Player 2 to move (move 4) - ConnectX");
    }
    const RealWindow window({}, {home.dataHome()});
    window.keys({"Return", "ctrl+c"});
    CHECK(eventually([] {
        return onDisplay({"xclip", "-selection", "clipboard", "-out"}).output == "445\n";
    }));

    Process owner({"xclip", "-quiet", "-selection", "clipboard", home.write("won.txt", "7676767")},
                  {displaySetting()});
    CHECK(eventually([] {
        return onDisplay({"xclip", "-selection", "clipboard", "-out"}).output == "7676767\n";
    }));
    window.keys({"ctrl+v"});
    CHECK(window.awaitTitle("Player 1 wins - ConnectX") == "Player 1 wins - ConnectX");
    CHECK(historyIn(home) == Words{"7676767", "445"});
}
