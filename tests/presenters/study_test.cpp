// Variations, positions that are set up, and History.
#include "presenters/play.hpp"
#include "presenters/study.hpp"
#include "support/driver.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

TEST_CASE_FIXTURE(
    Driver, "a drop starts a variation, nothing replies, and it is kept with its game and out of History") {
    start("4453", against(Level::HARD));
    apply(ShowStudy{});
    apply(Undo{});
    drop("12");
    settle(5);
    CHECK(shownMoves() == "44512");

    apply(Undo{});
    drop("7");
    act("comment");
    answer("100%s ## mine");
    act("back-to-game");
    CHECK(shownMoves() == "445");
    drop("3");
    CHECK_FALSE(offers("back-to-game"));
    CHECK(history() == Words{"4453"});

    relaunch();
    apply(ShowStudy{});
    act("variation-1");
    CHECK(shownMoves() == "44517");
    CHECK(panel<StudyPanel>().comment == "100%s ## mine");
    act("cut");
    act("cut-it");
    CHECK(shownMoves() == "4451");

    apply(Back{});
    apply(Back{});
    drop("6");
    CHECK(top<PlayPresenter>().board().saved().study.entries().size() == 1);
    CHECK(moves() == "44536");
}

TEST_CASE_FIXTURE(Driver, "a variation of a game without moves is not lost when another game starts") {
    start("-");
    apply(ShowStudy{});
    drop("44");
    start("1");
    CHECK(records.page(1, 1).at(0).study.continued({}) == Study::Path{3, 3});
}

TEST_CASE_FIXTURE(Driver, "in a review, a drop tries a move in place of the mistake") {
    start("14333446157556");
    apply(ShowReview{});
    drop("6");
    CHECK(shownMoves() == "1433344615756");
    drop("66666");
    CHECK(notice == "Column 6 is full");
    CHECK(history() == Words{"14333446157556"});
}

TEST_CASE_FIXTURE(Driver, "from any position, the computer takes a seat and the game goes on as a new one") {
    start("1212121");
    apply(ShowStudy{});
    apply(Undo{});
    for (const char* action : {"play-from-here", "easy-1", "start"}) {
        act(action);
    }
    settle(1);
    CHECK(session->title(false) == "Player 1 wins - ConnectX");
    CHECK(board().match.lineup.occupants.one == Occupant(Computer{Level::EASY}));
    CHECK(history().size() == 2);
}

TEST_CASE_FIXTURE(
    Driver, "a position is set up by placing discs, and one that cannot arise is refused with the cause") {
    apply(ShowEditor{});
    act("brush-2");
    drop("11");
    apply(Done{});
    CHECK(view<EditorView>().refusal.ends_with(
        "Player 2 has 2 discs and Player 1 has 0, but the sides take turns."));

    act("brush-1");
    drop("11");
    apply(Done{});
    CHECK(view<EditorView>().refusal.ends_with("no order of moves leads to this board."));

    act("take-away");
    drop("11");
    act("by-turns");
    drop("3");
    apply(Done{});
    CHECK(session->topAs<StudyPresenter>() != nullptr);
    CHECK(moves() == "131");
    CHECK(board().match.inventedMoves == 3);
    CHECK(board().match.lineup.starter == Seat::TWO);
}

TEST_CASE_FIXTURE(Driver, "History is filtered by player, opponent and result") {
    records.save({}, {{{Person{"Ann"}, Computer{Level::HARD}}}, gameOf("1212121")});
    records.save({}, {{{Person{"Ann"}, Person{"Ben"}}}, gameOf("44")});
    apply(ShowHistory{});
    for (const auto& [filter, choice, games] :
         {std::tuple{"player", "who-1", 2}, {"result", "result-1", 1}, {"opponent", "who-2", 0}}) {
        act(filter);
        act(choice);
        CHECK(std::ssize(view<HistoryView>().games) == games);
    }
}
