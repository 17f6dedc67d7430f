// People: choosing, renaming, merging and deleting them, their ladder, and their extra help.
#include "engine/tactics.hpp"
#include "records/backup.hpp"
#include "records/pupil.hpp"
#include "support/child.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

namespace {

/// Mia has beaten easy and Ben, and solved a puzzle. "mia" has lost to hard, and done an exercise.
void addFamily(Records& records) {
    records.save({}, {{{Person{" Mia"}, Computer{Level::EASY}}}, gameOf("1212121")});
    records.save({}, {{{Person{"Mia"}, Person{"Ben"}}}, gameOf("2323232")});
    records.save({}, {{{Computer{Level::HARD}, Person{"mia"}}}, gameOf("3434343")});
    records.addPractice("Mia", {.number = 900, .solved = true});
    records.addPractice("mia", {PracticeEntry::Kind::EXERCISE, "rules"});
}

} // namespace

TEST_CASE("a person's games, practice and profile follow a new name, a merge and a deletion") {
    const TempFolder folder;
    Archive file(folder.path / "games.db");
    MemoryRecords memory(secondsSince1970);
    Records* chosen = &file;
    SUBCASE("in SQLite") {}
    SUBCASE("in memory") {
        chosen = &memory;
    }
    Records& records = *chosen;
    addFamily(records);
    People people(records);
    const Profile profile{5, Dye::PINK, true};
    people.change("Mia", profile);
    REQUIRE(people.names() == Words{"Mia", "Ben", "mia"});

    const std::string odd = "O'Neil\"; --";
    CHECK_FALSE(people.reassign("Mia", odd));
    CHECK_FALSE(people.reassign("mia", odd));
    CHECK(People(records).names() == Words{odd, "Ben"});
    CHECK(People(records).profileOf(odd) == profile);
    CHECK(records.gameCount({odd}) == 3);
    CHECK(records.practiceOf(odd).size() == 2);
    CHECK(records.newest().value().match.game == gameOf("3434343"));

    CHECK_FALSE(people.reassign(odd, std::nullopt));
    CHECK(People(records).names() == Words{"Ben"});
    CHECK(records.pupils().empty());
    CHECK(records.gameCount() == 1);
    CHECK(records.gameCount({"Ben", Seat::ONE}) == 1);
}

TEST_CASE_FIXTURE(Driver, "what release 2 stored for a seat goes to whoever had it, once") {
    records.saveSettings({{"name1", "Mia "},
                          {"disc-1", "3"},
                          {"help-1", "1"},
                          {"name2", "Ben"},
                          {"who2", "easy"},
                          {"disc-2", "2"}});
    const People people(records);
    CHECK(people.dyesOf({{Person{"Mia"}, Computer{}}}) == PerSeat<Dye>{Dye::PURPLE, Dye::GREEN});
    CHECK(people.dyesOf({{Person{"Ben"}, Person{"Mia"}}}) == PerSeat<Dye>{Dye::RED, Dye::PURPLE});
    CHECK(people.profileOf("Mia").isHelped);
    records.saveSettings({{"name1", "Ben"}});
    CHECK_FALSE(People(records).profileOf("Ben").isHelped);

    MemoryRecords elsewhere(secondsSince1970);
    CHECK_FALSE(merge(elsewhere, readBackup(writeBackup(records))).fault);
    CHECK(People(elsewhere).profileOf("Mia") == people.profileOf("Mia"));
}

TEST_CASE_FIXTURE(Driver, "two seats never have one colour") {
    for (int pair = 0; pair < (DYE_COUNT + 1) * (DYE_COUNT + 1); ++pair) {
        const auto dyeOf = [](int number) {
            return number < DYE_COUNT ? std::optional(static_cast<Dye>(number)) : std::nullopt;
        };
        session->people.change(Seat::ONE, {.dye = dyeOf(pair / (DYE_COUNT + 1))});
        session->people.change("Ben", {.dye = dyeOf(pair % (DYE_COUNT + 1))});
        const PerSeat<Dye> dyes = session->people.dyesOf({{Person{}, Person{"Ben"}}});
        CHECK(dyes.one != dyes.two);
        CHECK(dyes.two == session->people.profileOf("Ben").dye.value_or(dyes.two));
    }
}

TEST_CASE_FIXTURE(Driver,
                  "a name in another case offers the person who has it, and can still be someone new") {
    session->people.add("Émile Roux");
    apply(ChangeSetup{{{}, {"émileroux ", ""}}});
    act("start");
    act("same-person");
    CHECK(board().match.lineup.occupants.one == Occupant(Person{"Émile Roux"}));

    apply(ShowSetup{});
    apply(ChangeSetup{{{}, {"ÉMILE ROUX", ""}}});
    act("start");
    act("someone-new");
    CHECK(board().match.lineup.occupants.one == Occupant(Person{"ÉMILE ROUX"}));
    CHECK(session->people.profileOf("ÉMILE ROUX").portrait !=
          session->people.profileOf("Émile Roux").portrait);
}

TEST_CASE_FIXTURE(Driver,
                  "renaming to a known name asks to merge, an empty name is refused, and deleting asks") {
    addFamily(records);
    apply(ChangeSetup{{{}, {"mia", "Ben"}}});
    apply(ShowPeople{});
    act("edit-3");
    act("rename");
    answer(" ");
    CHECK(notice == "Type a name first.");
    answer("BEN");
    CHECK(view<PeopleView>().cards.size() == 3);
    act("merge");
    CHECK(records.gameCount({"Ben"}) == 2);
    act("edit-1");
    act("delete");
    CHECK(view<PeopleView>().cards.size() == 2);
    act("delete");
    CHECK(view<PeopleView>().cards.at(0).name == "Mia");
    apply(Back{});
    CHECK(view<SetupView>().setup.names == PerSeat<std::string>{});
}

TEST_CASE_FIXTURE(Driver, "the ladder shows whom a person has beaten, and a win offers the next level") {
    addFamily(records);
    apply(ShowPeople{});
    CHECK(view<PeopleView>().cards.at(0).ladder.at(1).state == Ladder::Rung::BEATEN);
    act("challenge-1");
    CHECK(board().match.lineup == Lineup{{Person{"Mia"}, Computer{Level::MEDIUM}}});

    start("121212", board().match.lineup);
    apply(AskHint{});
    drop("1");
    settle(1);
    act("next-level");
    CHECK(board().match.lineup == Lineup{{Person{"Mia"}, Computer{Level::HARD}}});
    using enum Ladder::Rung;
    CHECK(Ladder::of("Mia", records.standings()).rungs ==
          std::array{UNBEATEN, BEATEN, WITH_HELP, UNBEATEN, UNBEATEN});
    CHECK(Ladder::of("mia", records.standings()).next() == Level::BEGINNER);
}

TEST_CASE_FIXTURE(Driver,
                  "extra help follows its person, warns of a trap and a missed win, and has three tips") {
    session->people.change("Mia", {.isHelped = true});
    start("445", {{Person{"Ben"}, Person{"Mia"}}});
    drop("1");
    CHECK(notice.starts_with("Careful! After column 1, Ben can set a trap."));
    start("121212", {{Person{"Mia"}, Person{"Ben"}}});
    drop("2");
    CHECK(notice.starts_with("Wait! You can win right now."));

    start("4455", {{Person{"Mia"}, Person{"Ben"}}});
    for (int tip = 0; tip < TIPS_A_GAME; ++tip) {
        settle();
        act("show-tip");
        CHECK(board().overlay.goodColumns == std::vector{2});
        drop("3");
        apply(Undo{});
    }
    settle();
    CHECK_FALSE(offers("show-tip"));
}

TEST_CASE("a tip forces a win in four moves or prevents one, as the full solver agrees") {
    std::mt19937 random(3);
    Solver solver;
    int tips = 0;
    for (int round = 0; round < 150; ++round) {
        const Game game = randomGame(random, {5, 6, 4}, 14 + round % 10);
        const std::optional<int> tip = game.isOver() ? std::nullopt : findTip(solver, game);
        if (tip) {
            ++tips;
            const int score = solver.solveMove(game, *tip).lower;
            CHECK(cautionOn(game, *tip) == Caution::NONE);
            CHECK((score >= 0 || movesToWin(game, score) > 4));
            CHECK(std::ranges::any_of(
                Tactics(game).open, [&](int other) { return solver.solveMove(game, other).lower < score; }));
        }
    }
    CHECK(tips > 5);
}

TEST_CASE("a child who heeds extra help, and otherwise plays at random, scores about half against easy") {
    const double score = childScore(Level::EASY, 60);
    CHECK(score > 0.35);
    CHECK(score < 0.7);
}
