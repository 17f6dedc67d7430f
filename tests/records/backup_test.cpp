// A backup merges into either kind of records, and a damaged one is refused.
#include "records/backup.hpp"
#include "records/pupil.hpp"
#include "support/driver.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

/// Games and practice in one place, which is a window or a browser.
template <class Kind>
class Device {
public:
    Device() {
        if constexpr (std::is_same_v<Kind, Archive>) {
            kept.emplace(folder.path / "games.db", [this] { return date; });
        } else {
            kept.emplace([this] { return date; });
        }
    }

    /// At that date, and going on from the game with that key.
    SavedMatch play(std::int64_t when, std::string_view moves, GameKey key = {}) {
        date = when;
        return kept->save(key, {{}, gameOf(moves)});
    }

    /// The numbers of games added and updated.
    template <class Other>
    std::pair<int, int> takeFrom(Other& other) {
        date = std::max(date, other.date);
        const Merged merged = merge(*kept, readBackup(writeBackup(*other.kept)));
        return {merged.gamesAdded, merged.gamesUpdated};
    }

    Words history() { return recordsIn(*kept); }

    std::int64_t date = 1;
    TempFolder folder;
    std::optional<Kind> kept;
};

template <class Kind>
using OtherDevice = Device<std::conditional_t<std::is_same_v<Kind, Archive>, MemoryRecords, Archive>>;

constexpr std::pair NO_CHANGE{0, 0};

std::string backupWith(const std::string& games, const std::string& practice = "") {
    return R"({"format":"connectx-backup","version":1,"games":[)" + games + R"(],"practice":[)" + practice +
           "]}";
}

} // namespace

TEST_CASE_TEMPLATE("backups merge by date in both directions, and double nothing", Kind, Archive,
                   MemoryRecords) {
    Device<Kind> here;
    OtherDevice<Kind> there;
    here.play(20, "1212121");
    here.play(20, "1212121");
    const SavedMatch onBoard = here.play(40, "44");
    here.play(60, "5");
    there.play(10, "4");
    there.play(20, "1212121");
    there.play(50, "4453"); // it only happens to begin as another does
    there.play(70, "7");

    CHECK(here.takeFrom(there) == std::pair{3, 0});
    const Words all{"7", "5", "4453", "44", "1212121", "1212121", "4"};
    CHECK(here.history() == all);
    CHECK(here.kept->newest().value().playedAt == 70);
    const std::string before = writeBackup(*here.kept);
    CHECK(here.takeFrom(there) == NO_CHANGE);
    CHECK(writeBackup(*here.kept) == before);
    CHECK(there.takeFrom(here) == std::pair{3, 0});
    CHECK(there.history() == all);
    CHECK(here.takeFrom(there) == NO_CHANGE);

    here.play(80, "441", onBoard.key);
    CHECK(here.history() == Words{"441", "7", "5", "4453", "1212121", "1212121", "4"});
}

TEST_CASE_TEMPLATE("a game that is played on stays one game, unless it goes two ways", Kind, Archive,
                   MemoryRecords) {
    Device<Kind> here;
    OtherDevice<Kind> there;
    there.play(10, "12");
    const std::string early = writeBackup(*there.kept);
    here.takeFrom(there);
    here.play(20, "1212", here.kept->newest().value().key);
    CHECK(here.takeFrom(there) == NO_CHANGE);
    CHECK(there.takeFrom(here) == std::pair{0, 1});
    CHECK(there.history() == Words{"1212"});

    there.play(30, "1212121", there.kept->newest().value().key);
    SUBCASE("one way") {
        CHECK(here.takeFrom(there) == std::pair{0, 1});
        CHECK(here.history() == Words{"1212121"});
    }
    SUBCASE("two ways") {
        here.play(40, "12127", here.kept->newest().value().key);
        CHECK(here.takeFrom(there) == std::pair{1, 0});
        CHECK(there.takeFrom(here) == std::pair{1, 0});
        CHECK(here.history() == Words{"12127", "1212121"});
    }
    CHECK(merge(*here.kept, readBackup(early)).gamesAdded == 0);
    CHECK(here.takeFrom(there) == NO_CHANGE);
    CHECK(there.history() == here.history());
}

TEST_CASE_TEMPLATE("both sides' comments, marks and resignations are kept", Kind, Archive, MemoryRecords) {
    Device<Kind> here;
    OtherDevice<Kind> there;
    SavedMatch theirs = there.play(10, "4453");
    here.takeFrom(there);
    SavedMatch ours = here.kept->newest().value();
    ours.study.setComment({3}, "Good");
    ours.match.marks.hints = true;
    here.kept->amend(ours);
    theirs.study.setComment({3}, "Best");
    theirs.study.add({3, 2});
    theirs.match.stopped = Outcome{Outcome::Reason::RESIGNATION, Seat::TWO};
    there.kept->amend(theirs);

    CHECK(here.takeFrom(there) == std::pair{0, 1});
    CHECK(here.takeFrom(there) == NO_CHANGE);
    CHECK(there.takeFrom(here) == std::pair{0, 1});
    const SavedMatch both = there.kept->newest().value();
    CHECK(both.study.entries() == Study::Entries{{{3}, "Best / Good"}, {{3, 2}, ""}});
    CHECK(both.match.marks.hints);
    CHECK(both.match.stopped == Outcome{Outcome::Reason::RESIGNATION, Seat::TWO});
    CHECK(here.kept->newest().value().match == both.match);
}

TEST_CASE_TEMPLATE("older practice counts as if it had been done here", Kind, Archive, MemoryRecords) {
    using enum PracticeEntry::Kind;
    Device<Kind> here;
    OtherDevice<Kind> there;
    Device<MemoryRecords> inOrder;
    const std::vector<PracticeEntry> log{{PUZZLE, "", 900, true, 10},
                                         {PUZZLE, "", 900, true, 10},
                                         {MISTAKE, "44", 0, false, 11},
                                         {MISTAKE_AGAIN, "44", 0, true, 999'999},
                                         {PUZZLE, "", 1400, false, 999'999}};
    for (const PracticeEntry& entry : log) {
        inOrder.kept->addPractice("", entry);
        entry.time < 20 ? there.kept->addPractice("", entry) : here.kept->addPractice("", entry);
    }
    there.play(5, "1212121");
    here.kept->addPractice("", {GAMES_SEARCHED, "", 50, false, 60});
    here.takeFrom(there);
    here.takeFrom(there);
    here.date = 1'000'000;
    Pupil pupil(*here.kept, "");
    CHECK(here.kept->practiceOf("").size() == log.size() + 1);
    CHECK(pupil.rating() == Pupil(*inOrder.kept, "").rating());
    CHECK(pupil.mistakesDue().empty());
    CHECK(pupil.gamesToSearch().at(0).playedAt == 5);
}

TEST_CASE("a game at a distance leaves its seat behind, and its server alone moves it") {
    Device<Archive> here;
    Device<MemoryRecords> there;
    const std::string link = "http://127.0.0.1:1/g/mz2y34qgwg";
    here.kept->saveSettings({{"seat " + link, "secret"}});
    here.kept->save({}, {.lineup = {{Person{"\xFF"}, Person{}}}, .game = gameOf("44"), .link = link});
    CHECK_FALSE(contains(writeBackup(*here.kept), "secret"));
    CHECK_FALSE(contains(writeBackup(*here.kept), "mz2y34qgwg"));
    CHECK(here.takeFrom(here) == NO_CHANGE);
    there.takeFrom(here);
    SavedMatch copy = there.kept->newest().value();
    copy.match.game.play(0);
    there.kept->save(copy.key, copy.match);
    CHECK(here.takeFrom(there) == std::pair{1, 0});
    CHECK(here.kept->newestAt(link).value().match.game == gameOf("44"));
}

TEST_CASE("a backup that does not fit on the disk adds nothing, and says so") {
    Device<Archive> here;
    here.play(10, "44");
    const std::string backup = backupWith(R"({"playedAt":5,"line":"1"})", R"({"time":5,"kind":1})");
    {
        const FileSizeLimit limit(1);
        CHECK(merge(*here.kept, readBackup(backup)).fault);
    }
    CHECK(here.history() == Words{"44"});
    CHECK(here.kept->pupils().empty());
    CHECK(merge(*here.kept, readBackup(backup)).gamesAdded == 1);
}

TEST_CASE("opening a backup shows History, tells what it brought, and leaves no board out of date") {
    Driver window;
    window.start("");
    window.drop("12");
    Driver phone;
    phone.apply(command::OpenText{"\xEF\xBB\xBF" + writeBackup(window.records) + "\r\n"});
    CHECK(phone.notice == "1 game added");
    CHECK(phone.view<HistoryView>().games.size() == 1);
    phone.date += 60;
    phone.relaunch();
    phone.drop("33");
    Pupil(phone.records, "Ann").note({PracticeEntry::Kind::PUZZLE, "", 900, true});

    window.apply(command::OpenBackup{writeBackup(phone.records)});
    CHECK(window.notice == "1 game updated · Practice progress added");
    window.apply(command::OpenBackup{writeBackup(phone.records)});
    CHECK(window.notice == "Everything in that backup is here already.");
    window.apply(command::Back{});
    window.act("continue");
    window.drop("4");
    CHECK(window.history() == Words{"12334"});
}

TEST_CASE("a damaged backup is refused whole, with the cause") {
    const std::string good = R"({"playedAt":5,"line":"44"},)";
    const std::string whole = backupWith(good + R"({"playedAt":6,"line":"1"})");
    const auto withSecond = [&](const std::string& fields) {
        return backupWith(good + R"({"playedAt":6,)" + fields + "}");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"4453", "this is not a ConnectX backup"},
        {R"({"about":"connectx-backup"})", "this is not a ConnectX backup"},
        {R"({"format":"connectx-backup","games":)" + std::string(1000, '['), "this is not a ConnectX backup"},
        {R"({"format":"connectx-backup","games":[{"new":1}],"version":2})", "it is from a newer version"},
        {R"({"format":"connectx-backup","version":1,"games":[]})", R"(the field "practice")"},
        {whole + std::string(MAX_BACKUP_BYTES, ' '), "it is larger than the limit of 64 MiB"},
        {whole + "]", "the JSON is malformed near"},
        {backupWith(good + "7"), R"(the field "games")"},
        {withSecond(R"("line":"1111111")"), "game 2: move 7: column 1 is full"},
        {withSecond(R"("lime":"1")"), R"(game 2: the field "lime")"},
        {withSecond(R"("line":"1","rows":11)"), "game 2: rows must be 4 to 10, not 11"},
        {withSecond(R"("line":"1","cursor":2)"), "game 2: cursor must be 0 to 1, not 2"},
        {withSecond(R"("line":"1","who":["human","wizard"])"), R"(game 2: the field "who")"},
        {backupWith("", R"({"time":"noon","kind":0})"), R"(practice entry 1: the field "time")"}};
    Driver driver;
    for (const auto& [bytes, cause] : cases) {
        driver.apply(command::OpenBackup{bytes});
        INFO(driver.notice);
        CHECK(driver.notice.starts_with("Cannot open that backup: " + cause));
    }
    for (std::size_t length = whole.find("version"); length < whole.size(); ++length) {
        driver.apply(command::OpenText{whole.substr(0, length)});
        REQUIRE(driver.notice == "Cannot open that backup: the JSON is cut off");
    }
    CHECK(driver.history().empty());
}
