// Bad rows, SQL errors and corrupt files: no game that can be read is lost or hidden.
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr std::size_t PAGE_BYTES = 4096;

/// Adds copies of the only game until there are `count`.
void multiply(const std::filesystem::path& file, int count) {
    Database(file).run(
        "WITH RECURSIVE numbers(n) AS (VALUES (2) UNION ALL SELECT n + 1 FROM numbers WHERE n < :count) "
        "INSERT INTO games SELECT n, n, played_at, row_count, column_count, win_length, line, cursor, "
        "opened, "
        "name1, who1, name2, who2, starter, wins1, wins2, ties, marks, result, invented, link, study, "
        "ending, swap "
        "FROM numbers, games",
        {{"count", count}});
}

int occurrences(const std::string& bytes, const std::string& part) {
    int count = 0;
    for (std::size_t at = 0; (at = bytes.find(part, at)) != std::string::npos; at += part.size()) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("a bad row is skipped, counted and kept, wherever it is") {
    const Words games{"3434343", "2323232", "1212121"};
    for (const char* fault : {"line = '44p4'", "line = '1111111'", "line = '-'", "cursor = 8", "opened = -1",
                              "row_count = 11", "win_length = 'four'", "starter = 2", "invented = 9"}) {
        RecordedTable table;
        Archive& archive = table.archive;
        for (int place = 2; place >= 0; --place) {
            saveGame(archive, games[place]);
        }
        const int place = static_cast<int>(std::string_view(fault).size() % 3);
        INFO(fault, " at ", place);
        REQUIRE(archive.skippedCount() == 0);
        Database other(table.file());
        other.run(std::string("UPDATE games SET ") + fault + " WHERE line = :line", {{"line", games[place]}});
        Words good = games;
        good.erase(good.begin() + place);

        CHECK(writeRecord(archive.newest().value().match.game) == good[0]);
        CHECK(writeRecord(archive.page(1, 1).at(0).match.game) == good[1]);
        CHECK(table.history() == good);
        CHECK(archive.gameCount() == 2);
        CHECK(archive.skippedCount() == 1);
        CHECK(archive.standings().at(0).unaided.games() == 2);
        saveGame(archive, "4");
        CHECK(other.number("SELECT count(*) FROM games") == 4);
        CHECK_FALSE(archive.file.takeNews());
        CHECK(warningOf(archive).empty());
    }
}

TEST_CASE_FIXTURE(RecordedTable, "a window finds the bad rows of a long history while it rests") {
    saveGame(archive, "4");
    multiply(file(), Audit::SLICE_ROWS + 10);
    Database(file()).run("UPDATE games SET line = 'x' WHERE id IN (10, 11)");
    Archive window(file(), OnLock::DO_NOT_WAIT);
    CHECK(window.skippedCount() == 1);
    while (window.tidy()) {
    }
    CHECK(window.skippedCount() == 2);
    CHECK(window.gameCount() == Audit::SLICE_ROWS + 8);
    CHECK(archive.skippedCount() == 2);
}

TEST_CASE_FIXTURE(RecordedTable, "an SQL error never moves the file") {
    saveGame(archive, "4");
    Database other(file());
    other.run("ALTER TABLE games RENAME COLUMN line TO moves");
    saveGame(archive, "5");
    CHECK(history().empty());
    CHECK(contains(warningOf(archive), "no such column: line"));
    CHECK_FALSE(archive.file.takeNews());
    other.run("ALTER TABLE games RENAME COLUMN moves TO line");
    CHECK(archive.finish());
    CHECK(history() == Words{"5", "4"});
}

TEST_CASE("a corrupt file is set aside byte for byte, never over an earlier one, and play is saved again") {
    const TempFolder home;
    const std::string good = formatOneFile();
    const std::vector<std::pair<std::string, Words>> cases{
        {std::string(5000, 'x'), {}},
        {good.substr(0, good.size() - 2 * PAGE_BYTES), FORMAT_ONE_GAMES},
        {good.substr(0, PAGE_BYTES) + std::string(good.size() - PAGE_BYTES, '\x55'), {}}};
    int number = 0;
    for (const auto& [bytes, readable] : cases) {
        const std::string file = home.write("connectx.db", bytes);
        Archive archive(file);
        CHECK(recordsIn(archive) == readable);
        CHECK(archive.settings().size() == (readable.empty() ? 0 : 18));
        const SetAside news = archive.file.takeNews().value();
        CHECK(news.path == file + ".damaged-" + std::to_string(++number));
        CHECK(news.gamesCopied == std::ssize(readable));
        saveGame(archive, "7");
        CHECK(recordsIn(archive).at(0) == "7");
        CHECK(warningOf(archive).empty());
        CHECK(readFile(news.path) == bytes);
    }
}

TEST_CASE("every game outside the damaged pages is copied") {
    const TempFolder source;
    {
        Archive archive(databaseIn(source));
        saveGame(archive, TIE_MOVES);
        archive.saveSettings({{"theme", "1"}});
    }
    multiply(databaseIn(source), 1000);
    Database(databaseIn(source)).run("VACUUM"); // so that each game is in the file just once
    const std::string good = readFile(databaseIn(source));
    std::mt19937 random(11);
    for (int round = 0; round < 6; ++round) {
        std::string bytes = good;
        for (std::size_t at = 0; at < bytes.size(); at += PAGE_BYTES) {
            if (contains(bytes.substr(at, PAGE_BYTES), TIE_MOVES) && below(random, 3) == 0) {
                bytes.replace(at, PAGE_BYTES, PAGE_BYTES, round % 2 == 0 ? '\0' : '\x55');
            }
        }
        const TempFolder home;
        Archive archive(home.write("connectx.db", bytes));
        CHECK(archive.gameCount() == occurrences(bytes, TIE_MOVES));
        const SetAside news = archive.file.takeNews().value();
        CHECK(news.gamesCopied == archive.gameCount());
        CHECK(readFile(news.path) == bytes);
        CHECK(archive.settings().at("theme") == "1");
    }
}

TEST_CASE("a corrupt file stays in place until there is room for its games") {
    const TempFolder home;
    const std::string bytes = formatOneFile().substr(0, formatOneFile().size() - PAGE_BYTES);
    const std::string file = home.write("connectx.db", bytes);
    {
        const FileSizeLimit small(2 * PAGE_BYTES);
        const Archive archive(file);
    }
    CHECK(readFile(file) == bytes);
    CHECK(recordsAt(file) == FORMAT_ONE_GAMES);
}
