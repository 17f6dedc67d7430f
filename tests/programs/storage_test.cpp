// The real programs with their stored games: kills, several at once, and games as text.
#include "support/storage.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <list>

using namespace connectx;
using namespace connectx::test;

namespace {

const Words PLAY{CLI_PROGRAM, "play", "--rows", "6", "--cols", "7", "--win", "4"};

Words historyLinesIn(const TempFolder& home) {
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
        const Words history = historyLinesIn(home);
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
    Words history = historyLinesIn(home);
    std::sort(history.begin(), history.end());
    CHECK(history == Words{"11", "22", "33", "44"});
}

TEST_CASE("undo and redo in the terminal, also after the end") {
    const TempFolder home;
    const Finished finished =
        run(PLAY, "1\n2\n1\n2\n1\n2\n1\nundo\nredo\nundo\n5\nquit\n", {home.dataHome()});
    CHECK(finished.errors.empty());
    CHECK_FALSE(contains(finished.output, "Player 1 2"));
    CHECK(historyLinesIn(home) == Words{"1212125", "1212121"});
}

TEST_CASE("history prints the good games, and says how many it skipped or recovered") {
    const TempFolder home;
    const std::string file = home.write("connectx/connectx.db", formatOneFile());
    Database(file).run("UPDATE games SET line = '44p4' WHERE id = 2");
    const Words good{FORMAT_ONE_GAMES[0], FORMAT_ONE_GAMES[2]};
    const Finished skipping = cli({"history"}, "", {home.dataHome()});
    CHECK(skipping.status == 0);
    CHECK(linesOf(skipping.output) == good);
    CHECK(contains(skipping.errors, "1 stored game cannot be read"));

    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 4096);
    const Finished recovering = cli({"history"}, "", {home.dataHome()});
    CHECK(recovering.status == 1);
    CHECK(linesOf(recovering.output) == good);
    CHECK(contains(recovering.errors, "3 games were copied"));
}

TEST_CASE("quitting the terminal game saves what could not be saved, or says that it is lost") {
    for (const bool mended : {true, false}) {
        const TempFolder home;
        REQUIRE(historyLinesIn(home).empty());
        Database other(databaseIn(home));
        other.run("CREATE TRIGGER refusal BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'no'); END");
        Process game(PLAY, {home.dataHome()});
        game.send("1\n2\n1\n2\n1\n2\n1\n");
        while (!game.readLine().value().starts_with("Game over")) {
        }
        if (mended) {
            other.run("DROP TRIGGER refusal");
        }
        CHECK(contains(game.finish().errors, "could not be saved") == !mended);
        CHECK(historyLinesIn(home) == (mended ? Words{"1212121"} : Words{}));
    }
}

TEST_CASE("show prints the board, the status and the record, and refuses an endless stream") {
    const Words lines = linesOf(cli({"show", "--zero-based"}, "0 1 0 1 0 1 0").output);
    CHECK(Words(lines.end() - 2, lines.end()) == Words{"Player 1 wins", "1212121"});
    const Finished endless = cli({"show", "/dev/zero"});
    CHECK(endless.status == 1);
    CHECK(contains(endless.errors, "1 MiB"));
    CHECK(contains(cli({"show", "missing"}).errors, "cannot read missing: No such file"));
}
