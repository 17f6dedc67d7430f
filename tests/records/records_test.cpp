// Both kinds of records give the same answers.
#include "records/memory_records.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a filter finds a player in either seat, and tells the result from their side") {
    using enum GameFilter::Result;
    const TempFolder folder;
    Archive file(folder.path / "games.db");
    MemoryRecords memory(secondsSince1970);
    Records* chosen = &file;
    SUBCASE("in SQLite") {}
    SUBCASE("in memory") {
        chosen = &memory;
    }
    Records& archive = *chosen;
    const Person ann{" Ann"};
    const Person odd{"O'Neil\"; --"};
    archive.save({}, {{{ann, Computer{Level::HARD}}}, gameOf("1212121")});
    archive.save({}, {{{Computer{Level::HARD}, ann}}, gameOf("2323232")});
    archive.save({}, {{{odd, ann}}, gameOf(TIE_MOVES)});
    archive.save({}, {{{Person{}, Person{}}}, gameOf("44")});
    const auto found = [&](const GameFilter& filter) {
        std::string firstMoves;
        for (const SavedMatch& saved : archive.page(0, 10, filter)) {
            firstMoves += columnSymbol(saved.match.game.moves()[0]);
        }
        CHECK(archive.gameCount(filter) == std::ssize(firstMoves));
        return firstMoves;
    };
    CHECK(found({}) == "4521");
    CHECK(found({"Ann"}) == "521");
    CHECK(found({"Ann", Level::HARD, WON}) == "1");
    CHECK(found({"Ann", {}, LOST}) == "2");
    CHECK(found({Level::HARD, {}, WON}) == "2");
    CHECK(found({{}, {}, LOST}) == "2");
    CHECK(found({{}, odd.name, TIED}) == "5");
    CHECK(found({Seat::TWO, Seat::ONE, UNFINISHED}) == "4");
    CHECK(found({"Ann", "Ann"}).empty());
    CHECK(archive.contestants().size() == 5);
    CHECK(archive.contestants().front() == Contestant("Ann"));
}

TEST_CASE("after the same random play, the history and the results in memory are those in SQLite") {
    const TempFolder folder;
    Archive file(folder.path / "games.db");
    MemoryRecords memory(secondsSince1970);
    Worker worker;
    for (Records* records : std::initializer_list<Records*>{&file, &memory}) {
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            const Lineup lineup{{Person{round % 3 == 0 ? "Ann" : ""}, Person{round % 2 == 0 ? "Ben" : ""}}};
            LocalTable table(Match::from(lineup, Game({4, 4, 3})), *records, worker, 0);
            table.keep();
            for (int steps = below(random, 30); steps > 0; --steps) {
                const std::array<Request, 3> rare{request::Undo{}, request::Resign{}, request::PlayAgain{}};
                const int choice = below(random, 16);
                table.ask(choice < 3 ? rare.at(choice) : request::Drop{choice % 4});
            }
        }
        records->remove(records->page(5, 1).at(0).key.id);
    }
    CHECK(recordsIn(memory) == recordsIn(file));
    CHECK(memory.gameCount() > 30);
    CHECK(memory.contestants() == file.contestants());
    CHECK(memory.newest().value().match == file.newest().value().match);
    CHECK(std::ranges::equal(memory.standings(), file.standings(),
                             [](const Standing& one, const Standing& two) {
                                 return std::tie(one.player, one.opponent, one.unaided, one.aided) ==
                                        std::tie(two.player, two.opponent, two.unaided, two.aided);
                             }));
}
