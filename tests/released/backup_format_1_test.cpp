// A backup in format 1 opens whole.
#include "records/backup.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a format 1 backup has its games, with all their fields, and its practice") {
    const std::string file = SOURCE_FOLDER "/tests/fixtures/backup-format-1.json";
    const TempFolder home;
    Archive archive(home.path / "games.db");
    CHECK(merge(archive, readBackup(readFile(file))).gamesAdded == 3);
    REQUIRE(recordsIn(archive) == Words{"4453", "rows=5 cols=10 win=3 moves=T1T", "1212121"});
    const std::vector<SavedMatch> games = archive.page(0, 3);
    CHECK(games[0].playedAt == 1'700'000'300);
    CHECK(games[0].match.stopped == Outcome{Outcome::Reason::RESIGNATION, Seat::ONE});
    CHECK(games[0].match.marks == Marks{.openedFinished = true});
    CHECK(games[0].study.commentOn({3, 3, 4, 2}) == "Now 6 was the move.");
    CHECK(games[1].match.lineup == Lineup{{Computer{Level::ADAPTIVE}, Person{}}, Seat::TWO});
    CHECK(games[1].match.game.canRedo());
    CHECK(games[1].match.inventedMoves == 2);
    CHECK(games[1].match.openedMoves == 2);
    CHECK(typedName(games[2].match.lineup.occupants.one) == "Zoë");
    CHECK(games[2].match.earlierGames == MatchScore{{2, 1}, 3});
    CHECK(games[2].match.marks == Marks{true, true, true, false, true});
    CHECK(collect(archive).games.at(0).origin == "1700000000:12");
    CHECK(archive.practiceOf("Ann") ==
          std::vector<PracticeEntry>{{PracticeEntry::Kind::PUZZLE, "", 950, true, 1'700'000'400}});
    CHECK(archive.practiceOf("").at(0).subject == "rules");
}
