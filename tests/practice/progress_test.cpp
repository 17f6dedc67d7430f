// The rating, the return of mistakes, the adaptive level, and how they are kept.
#include "engine/opponent.hpp"
#include "records/pupil.hpp"
#include "records/skills.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("Glicko-2 gives the figures of its author's worked example") {
    const Rating after = Rating{1500, 200, 0.06}.after(
        std::array{Rating::Result{1400, 30, 1}, Rating::Result{1550, 100, 0}, Rating::Result{1700, 300, 0}});
    CHECK(std::abs(after.value - 1464.06) < 0.02);
    CHECK(std::abs(after.deviation - 151.52) < 0.01);
    CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("a mistake returns at growing intervals until it is put right, and soon after a miss") {
    Progress progress;
    std::int64_t now = 1000;
    progress.add({PracticeEntry::Kind::MISTAKE, "121212", 1, false, now});
    const auto waitAfter = [&](bool solved) {
        REQUIRE(progress.mistakesDue(now) == Words{"121212"});
        progress.add({PracticeEntry::Kind::MISTAKE_AGAIN, "121212", 0, solved, now});
        int hours = 0;
        for (; progress.mistakesDue(now).empty() && hours < 1000; ++hours) {
            now += 3600;
        }
        return hours;
    };
    CHECK(waitAfter(true) == 20);
    CHECK(waitAfter(false) == 1);
    CHECK(waitAfter(true) == 20);
    CHECK(waitAfter(true) == 92);
    CHECK(waitAfter(true) == 1000);
    CHECK(progress.mistakeCounts().at(0).kind == Mistake::Kind::MISSED_BLOCK);
}

TEST_CASE("the days in a row with the daily puzzle last through today, and end at a gap") {
    using namespace std::chrono;
    Progress progress;
    for (const char* day : {"2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"}) {
        progress.add({PracticeEntry::Kind::PUZZLE, day, 1000, false});
    }
    CHECK(progress.dailiesInARow(2027y / 1 / 1) == 3);
    CHECK(progress.dailiesInARow(2027y / 1 / 2) == 3);
    CHECK(progress.dailiesInARow(2027y / 1 / 3) == 0);
}

TEST_CASE("progress is kept for each name, in a file of release 1 too, and through a full disk") {
    const TempFolder folder;
    const std::string file = folder.write("connectx.db", formatOneFile());
    {
        Archive archive(file);
        Pupil mia(archive, " Mia'; -- ");
        mia.note({PracticeEntry::Kind::PUZZLE, "2027-01-01", 1000, true});
        mia.note({PracticeEntry::Kind::PUZZLE, "2027-01-01", 1000, false});
        Pupil(archive, "").note({PracticeEntry::Kind::PUZZLE, "", 700, false});
        const FileSizeLimit full(0);
        mia.note({PracticeEntry::Kind::EXERCISE, "rules", 2});
        CHECK(archive.hasBacklog());
        CHECK(Pupil(archive, "Mia'; --").progress().markOf("rules", 2) == Mark::DONE);
    }
    Archive archive(file);
    const Pupil mia(archive, "Mia'; --");
    CHECK(mia.progress().ratings().size() == 1);
    CHECK(mia.progress().rating().value > Rating().value);
    CHECK(mia.progress().markOf("rules", 2) == Mark::DONE);
    CHECK(Pupil(archive, "  ").progress().rating().value < Rating().value);
    CHECK(recordsIn(archive) == FORMAT_ONE_GAMES);

    for (const std::int64_t number : {-5LL, 1LL << 40}) {
        for (int kind = -1; kind < 9; ++kind) {
            archive.addPractice("Odd", {static_cast<PracticeEntry::Kind>(kind), "%n", number});
        }
    }
    archive.addPractice("Odd", {PracticeEntry::Kind::MISTAKE, "no record", 1});
    CHECK(Pupil(archive, "Odd").progress().ratings().empty());
    CHECK(Pupil(archive, "Odd").mistakesDue().empty());
}

TEST_CASE("each finished game is searched once, for the player's own mistakes") {
    RecordedTable room;
    room.start({{Person{"Dad"}, Person{"Mia"}}});
    room.play("1212121");
    room.start({{Person{"Dad"}, Person{"Mia"}}});
    room.play("343434");
    Pupil mia(room.archive, "Mia");
    const std::vector<Pupil::Played> games = mia.gamesToSearch();
    REQUIRE(games.size() == 1);
    Solver solver({}, 1'000'000);
    Examiner examiner(solver, {});
    mia.noteMistakes(games[0], ownMistakesIn(examiner, games[0].own));
    CHECK(std::ranges::count(mia.mistakesDue(), gameOf("121212")) == 1);
    CHECK(mia.gamesToSearch().empty());
    CHECK(Pupil(room.archive, "").gamesToSearch().empty());
}

TEST_CASE("the adaptive level follows each player's own results in the history") {
    RecordedTable room;
    const auto lineupOf = [](const char* name) { return Lineup{{Person{name}, Computer{Level::ADAPTIVE}}}; };
    for (const auto& [name, moves] :
         {std::pair("Mia", "1212121"), {"Mia", "1212121"}, {"Dad", "71212121"}, {"Dad", "44"}}) {
        room.archive.save({}, {lineupOf(name), gameOf(moves)});
    }
    const auto strengthFor = [&](const char* name) {
        return skillIn(room.archive, lineupOf(name), Seat::TWO).strength();
    };
    CHECK(strengthFor("Gran") == Skill().strength());
    CHECK(strengthFor("Mia") == Skill().strength() + 160);
    CHECK(strengthFor("Dad") == Skill().strength() - 80);
}

TEST_CASE("it settles at an even game against weak and middling levels") {
    for (const char* level : {"beginner", "easy", "medium"}) {
        const Words lines = linesOf(
            cli({"match", "--p1", "adaptive", "--p2", level, "--games", "120", "--seed", "1"}).output);
        const auto winsOf = [&](const char* player) {
            return std::count_if(lines.begin() + 20, lines.end(),
                                 [&](const std::string& line) { return contains(line, player); });
        };
        INFO(std::string(level));
        REQUIRE(lines.size() == 121);
        CHECK(std::abs(winsOf("Player 1 wins") - winsOf("Player 2 wins")) <= 20);
    }
}

TEST_CASE("like a person, it overlooks a diagonal more often than a stack, and neither once it is strong") {
    Solver solver;
    const auto blocksOf = [&](const char* moves, int strength) {
        int blocks = 0;
        for (int seed = 0; seed < 200; ++seed) {
            blocks += chooseMove(gameOf(moves), Skill(strength), seed, solver) == 3 ? 1 : 0;
        }
        return blocks;
    };
    CHECK(blocksOf("122433344", 100) + 30 < blocksOf("41424", 100));
    CHECK(blocksOf("122433344", 250) == 200);
}
