// What the programs wrote in format 3 opens whole.
#include "records/people.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a format 3 database has its swap, its endings and its people") {
    const TempFolder home;
    Archive archive(home.write("old.db", readFile(SOURCE_FOLDER "/tests/fixtures/format-3.db")));
    REQUIRE(recordsIn(archive) == Words{"45", "434"});
    const std::vector<SavedMatch> games = archive.page(0, 2);
    CHECK(games[0].match.outcome() == Outcome{Outcome::Reason::CALLED_OFF});
    CHECK(games[1].match.outcome() == Outcome{Outcome::Reason::TIMEOUT, Seat::TWO});
    CHECK(games[1].match.isSwapped());
    CHECK(People(archive).profileOf("Mia") == Profile{3, Dye::GREEN, true});
    CHECK(archive.practiceOf("Mia").size() == 1);
    CHECK(warningOf(archive).empty());
}
