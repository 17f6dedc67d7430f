// The table: the computer's turns.
#include "support/table.hpp"
#include "text/game.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using Reason = Refusal::Reason;

TEST_CASE_FIXTURE(RecordedTable,
                  "against the computer, a drop out of turn is refused and undo returns to the person") {
    start({{Computer{Level::EASY}, Person{}}});
    CHECK(text::describe(table->ask(request::Drop{0}).value(), {}) == "It is the computer's turn");
    letComputerMove();
    CHECK(ask(request::Undo{}) == Reason::NOTHING_TO_UNDO);
    play("1");
    letComputerMove();
    CHECK(ask(request::Drop{0, 2}) == Reason::NOT_YOUR_TURN);
    const Game before = match().game;
    ask(request::Undo{});
    CHECK(match().game.moveCount() == 1);
    ask(request::Redo{});
    CHECK(match().game == before);
}

TEST_CASE_FIXTURE(RecordedTable, "an answer that was on its way is dropped when the game changes") {
    start(against(Level::EASY), Game({4, 4, 3}));
    play("4");
    REQUIRE(eventually([&] { return worker.isIdle(); }));
    ask(request::Undo{});
    worker.deliver();
    CHECK_FALSE(table->computerMove().answer());
}

TEST_CASE_FIXTURE(RecordedTable,
                  "two computers are slower than one, nobody drops for them, and undo pauses them") {
    start(against(Level::EASY), gameOf("4"));
    CHECK_FALSE(table->moveDue(10));
    worker.finish();
    const double reply = table->moveDue(10).value();
    CHECK(reply > 10);

    start({{Computer{Level::EASY}, Computer{Level::EASY}}}, gameOf("4"));
    worker.finish();
    CHECK(table->moveDue(10).value() > reply);
    CHECK(ask(request::Drop{0}) == Reason::NOT_YOUR_TURN);
    ask(request::Undo{});
    CHECK(table->isPaused());
    CHECK_FALSE(table->computerMove().isPending());
}
