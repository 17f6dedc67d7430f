// Records, which are read only in the form in which they are written.
#include "notation/record.hpp"
#include "support/games.hpp"
#include "support/refusals.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a record reads back as its game under every rule set") {
    std::mt19937 random(7);
    for (const Rules& rules : Rules::all()) {
        for (const int discs : {0, below(random, rules.cells()), rules.cells()}) {
            const Game game = randomGame(random, rules, discs);
            REQUIRE(readRecord(writeRecord(game)) == game);
        }
    }
}

TEST_CASE("any other way to write a game is not a record") {
    for (const char* text : {"", " 44", "4 4", "moves=44", "rows=6 cols=7 win=4 moves=44",
                             "cols=5 rows=6 win=4 moves=44", "rows=6 cols=10 win=4 moves=10"}) {
        INFO(text);
        CHECK(refusalOf([&] { (void)readRecord(text); }).ends_with("is not a game's record"));
    }
    CHECK(refusalOf([] { (void)readRecord("4444444"); }) == "move 7: column 4 is full");
    CHECK(refusalOf([] { (void)readRecord("rows=4 cols=4 win=5 moves=-"); }) ==
          "win length must be 3 to 4, not 5");
}
