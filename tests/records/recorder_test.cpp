// What is kept of a match: rows, copies, dates and results.
#include "support/table.hpp"
#include "text/game.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE_FIXTURE(RecordedTable, "undoing and redoing a win keeps one game, with no mark") {
    start();
    play("1212121");
    ask(request::Undo{});
    ask(request::Redo{});
    CHECK(history() == Words{"1212121"});
    CHECK(archive.newest().value().match.marks == Marks{});
}

TEST_CASE_FIXTURE(RecordedTable,
                  "a different move after undo replaces moves of a running game, but copies a finished one") {
    start();
    play("13");
    ask(request::Undo{});
    play("212121");
    CHECK(history() == Words{"1212121"});
    ask(request::Undo{});
    ask(request::Undo{});
    play("2");
    CHECK(history() == Words{"1212121"});
    play("5");
    CHECK(history() == Words{"1212125", "1212121"});
    CHECK(archive.page(1, 1).at(0).match.game.isOver());
}

TEST_CASE_FIXTURE(RecordedTable, "a reopened game goes on in place, and a departure from it is a copy") {
    start();
    play("445");
    start();
    play("1");
    reopen(1);
    CHECK(history() == Words{"1", "445"});
    play("3");
    CHECK(history() == Words{"4453", "1"});
    reopen(0);
    ask(request::Undo{});
    ask(request::Undo{});
    play("7");
    CHECK(history() == Words{"447", "4453", "1"});
    ask(request::Drop{1, 1});
    CHECK(history() == Words{"42", "447", "4453", "1"});
}

TEST_CASE_FIXTURE(RecordedTable, "an old game keeps its date and place until its moves change") {
    const std::int64_t then = now;
    for (const char* moves : {"1212121", "445", "7"}) {
        start();
        play(moves);
    }
    now += 1000;
    for (const int place : {1, 2}) {
        reopen(place);
        for (const Request& request : std::vector<Request>{request::UseAid{Aid::ANALYSIS}, request::Undo{},
                                                           request::Redo{}, request::Undo{}}) {
            REQUIRE_FALSE(ask(request));
        }
        CHECK(history() == Words{"7", "445", "1212121"});
    }
    play("5");
    CHECK(history() == Words{"1212125", "7", "445", "1212121"});
    for (const SavedMatch& saved : archive.page(1, 3)) {
        CHECK(saved.playedAt == then);
    }
    CHECK(archive.page(2, 1).at(0).match.marks.analysis);
    CHECK(archive.newest().value().playedAt == now);
}

TEST_CASE_FIXTURE(RecordedTable, "a match resumes with its names, starter, score and undone moves") {
    start({{Person{std::string("'\"%s##\x1b\0;--", 11)}, Person{}}});
    play("1212121");
    ask(request::PlayAgain{});
    CHECK(archive.newest().value().match.earlierGames == MatchScore{{1, 0}});
    play("445");
    ask(request::Undo{});
    const SavedMatch saved = Archive(file()).newest().value();
    CHECK(saved.match == match());
    CHECK(saved.playedAt == now);
    CHECK(history() == Words{"44", "1212121"});
}

TEST_CASE_FIXTURE(RecordedTable,
                  "results count each pairing, aided games apart, and opened games not at all") {
    start();
    play("1212121");
    ask(request::PlayAgain{});
    play(TIE_MOVES);
    ask(request::Restart{});
    play("1");
    ask(request::Undo{});
    play("1212121");
    start({}, gameOf("7676767"));
    const Standing first = archive.standings().at(0);
    CHECK(text::pairing(first.player, first.opponent) == "Player 1 against Player 2");
    CHECK(first.unaided == Results{1, 0, 1});
    CHECK(first.aided == Results{0, 1, 0});
    CHECK(archive.standings().at(1).unaided == Results{0, 1, 1});
}

TEST_CASE_FIXTURE(RecordedTable, "results against the computer go by its level, which no name can pass for") {
    for (const Lineup& lineup :
         {against(Level::BEGINNER), Lineup{{Person{}, Person{"Computer, beginner"}}}}) {
        start(lineup, gameOf("121212"));
        play("1");
        CHECK(archive.standings().size() == (lineup.hasTwoPeople() ? 3 : 1));
    }
    const Standing standing = archive.standings().back();
    CHECK(standing.opponent == Contestant(Level::BEGINNER));
    CHECK(text::pairing(standing.player, standing.opponent) == "Player 1 against Computer, beginner");
    CHECK(standing.unaided.wins == 1);
}

TEST_CASE_FIXTURE(RecordedTable, "two windows that continue the same game both keep theirs") {
    start();
    play("44");
    RecordedTable second(file());
    second.resume(second.archive.newest().value());
    play("1");
    second.play("7");
    play("2");
    second.play("6");
    CHECK(history() == Words{"4476", "4412"});
}

TEST_CASE_FIXTURE(RecordedTable,
                  "undo never takes an opened game out of the history, even across a restart") {
    start({}, gameOf("4453"));
    while (!ask(request::Undo{})) {
    }
    CHECK(history() == Words{"4453"});
    resume(Archive(file()).newest().value());
    CHECK(match().game.moveCount() == 0);
    play("1");
    CHECK(history() == Words{"1", "4453"});
}
