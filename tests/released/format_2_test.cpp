// What the programs wrote in format 2, and the server in its first format, opens whole.
#include "net/server/game_file.hpp"
#include "records/pupil.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a format 2 database has its games, study, starting position, link, practice and settings") {
    const TempFolder home;
    Archive archive(home.write("old.db", readFile(SOURCE_FOLDER "/tests/fixtures/format-2.db")));
    REQUIRE(recordsIn(archive) == Words{"45", "45341", "44532213"});
    const std::vector<SavedMatch> games = archive.page(0, 3);
    CHECK(games[0].match.link == "http://127.0.0.1:47470/g/mz2y34qgwg");
    CHECK(typedName(games[0].match.lineup.occupants.two) == "Ben");
    CHECK(games[1].match.inventedMoves == 4);
    CHECK(games[2].study.commentOn({3, 3, 4, 2}) == "Now 6 was the move.");
    CHECK(games[2].study.branchesOf(games[2].match.game.moves()).size() == 1);
    CHECK(Pupil(archive, "").progress().markOf("rules", 0) != Mark::NONE);
    CHECK(archive.settings().at("language") == "ja");
    CHECK(archive.settings().size() == 4);
    CHECK(warningOf(archive).empty());
}

TEST_CASE("a server's file has its game and who holds each seat") {
    const TempFolder home;
    net::GameFile file(home.write("server.db", readFile(SOURCE_FOLDER "/tests/fixtures/server-format-1.db")));
    const net::StoredGame game = file.load("mz2y34qgwg", 0).value();
    CHECK(game.state.match.game == gameOf("45"));
    CHECK(game.holders.one.starts_with("d3d3165e"));
    CHECK(game.holders.two.starts_with("de76d246"));
}
