// Released formats, their dumps, newer and foreign files, and migrations that fail.
#include "records/preferences.hpp"
#include "store/formats.hpp"
#include "support/storage.hpp"
#include "text/game.hpp"

#include <doctest/doctest.h>

#include <utility>

using namespace connectx;
using namespace connectx::test;

namespace {

void checkFormatOneContents(Archive& archive) {
    CHECK(recordsIn(archive) == FORMAT_ONE_GAMES);
    const SavedMatch newest = archive.newest().value();
    CHECK(newest.playedAt == 1'798'190'000);
    CHECK(text::nameOf(newest.match.lineup, Seat::ONE) == "Зоя");
    CHECK(text::nameOf(newest.match.lineup, Seat::TWO) == "O'Neil %s");
    CHECK(newest.match.lineup.starter == Seat::TWO);
    CHECK(newest.match.earlierGames == MatchScore{{1, 0}, 0});
    CHECK(newest.match.marks == Marks{.undo = true});
    CHECK(moveString(newest.match.game.line()) == "445");
    CHECK(setupIn(archive.settings()).rules == Rules(8, 9, 5));
    CHECK(setupIn(archive.settings()).names.one == "Зоя");
    CHECK(setupIn(archive.settings()).levels.two == Level::HARD);
    CHECK(archive.page(2, 1).at(0).match.lineup.occupants.two == Occupant(Computer{Level::HARD}));
    CHECK(archive.page(2, 1).at(0).match.marks == Marks{.hints = true, .analysis = true});
    CHECK(archive.page(2, 1).at(0).match.openedMoves == 2);
    CHECK(newest.match.inventedMoves == 0);
    CHECK(archive.settings().size() == 18);
}

/// The dump is what `sqlite3 format-1.db .dump` prints.
void restoreDump(const std::filesystem::path& file) {
    Database database(file);
    std::string statement;
    for (const std::string& line : linesOf(readFile(SOURCE_FOLDER "/tests/fixtures/format-1.sql"))) {
        statement += line;
        if (line.ends_with(';')) {
            database.run(std::exchange(statement, {}));
        }
    }
}

} // namespace

TEST_CASE("a format 1 database and its restored dump migrate whole") {
    const TempFolder home;
    restoreDump(home.path / "restored.db");
    for (const std::filesystem::path& file :
         {home.path / "restored.db", {home.write("old.db", formatOneFile())}}) {
        Archive archive(file);
        checkFormatOneContents(archive);
        saveGame(archive, "7");
        CHECK(warningOf(archive).empty());
        CHECK_FALSE(archive.file.takeNews());
        CHECK(recordsAt(file).size() == 4);
        CHECK(Database(file).number("PRAGMA user_version") == std::ssize(dataFormats()));
        CHECK(logBytes(file) > 0);
    }
}

TEST_CASE("invented moves are kept, also in a file that has lost its format number") {
    const TempFolder home;
    Match match = Match::from({}, gameOf("4453"));
    match.inventedMoves = 3;
    Archive(databaseIn(home)).save({}, match);
    CHECK(Archive(databaseIn(home)).newest().value().match == match);
    Database(databaseIn(home)).run("PRAGMA user_version = 0");
    CHECK(Archive(databaseIn(home)).newest().value().match == match);
}

TEST_CASE("a migration whose last step fails leaves the file as it was") {
    const TempFolder home;
    const std::string file = home.write("connectx.db", formatOneFile());
    std::vector<MigrationStep> steps(dataFormats().begin(), dataFormats().end());
    steps.push_back({"DELETE FROM games", "DROP TABLE settings", "DROP TABLE missing"});
    {
        Database database(file);
        CHECK_THROWS_AS(migrate(database, steps), DatabaseError);
        CHECK(formatOf(database, steps) == 1);
    }
    CHECK(readFile(file) == formatOneFile());
}

TEST_CASE("a format 1 database that cannot be written is read as it is") {
    const TempFolder home;
    const std::string file = home.write("100% ?#.db", formatOneFile());
    {
        std::optional<FileSizeLimit> full;
        SUBCASE("because it is read-only") {
            std::filesystem::permissions(file, std::filesystem::perms::owner_read);
            full.emplace(0); // permissions do not bind root
        }
        SUBCASE("because its log cannot be made") {
            std::filesystem::create_symlink(home.path / "missing/log", file + "-wal");
        }
        Archive archive(file);
        CHECK(contains(warningOf(archive), "read-only"));
        checkFormatOneContents(archive);
    }
    CHECK(readFile(file) == formatOneFile());
}

TEST_CASE("a file from a newer version is left untouched") {
    const TempFolder home;
    std::string bytes = formatOneFile();
    bytes[63] = static_cast<char>(dataFormats().size() + 1); // the last byte of user_version
    {
        Archive archive(home.write("connectx.db", bytes));
        saveGame(archive, "4");
        CHECK(contains(warningOf(archive), "newer version"));
    }
    CHECK(readFile(home.path / "connectx.db") == bytes);
    CHECK(std::distance(std::filesystem::directory_iterator(home.path), {}) == 1);
}

TEST_CASE("another program's database is left untouched") {
    const TempFolder home;
    const std::filesystem::path file = home.path / "connectx.db";
    Database(file).run("CREATE TABLE games (title TEXT)");
    const std::string bytes = readFile(file);
    CHECK(contains(warningOf(Archive(file)), "connectx.db is not a ConnectX database"));
    CHECK(readFile(file) == bytes);
}
