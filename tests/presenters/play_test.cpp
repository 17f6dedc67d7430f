// Playing: the computer, hints, analysis, extra help, and the end of a game.
#include "presenters/play.hpp"
#include "support/driver.hpp"
#include "support/table.hpp"
#include "system/books.hpp"
#include "text/coach.hpp"
#include "text/history.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

TEST_CASE_FIXTURE(Driver,
                  "the computer is chosen in setup, shows that it thinks, and waits for the player's disc") {
    apply(ChooseOccupant{Seat::TWO, Computer{Level::MEDIUM}});
    act("start");
    drop("41");
    CHECK(notice == "It is the computer's turn");
    CHECK(board().isThinking);
    apply(AskHint{});
    CHECK_FALSE(board().hint);
    CHECK(notice == "It is the computer's turn");

    settle();
    CHECK(moves() == "4");
    wait(1); // the disc lands
    wait();
    CHECK(board().match.game.moveCount() == 2);
    wait(10);
    CHECK_FALSE(session->top().isMoving());
}

TEST_CASE_FIXTURE(Driver, "neither looking through the moves nor a dialog lets the computer move") {
    start("445", against(Level::EASY));
    SUBCASE("looking") {
        apply(LookAt{0});
    }
    SUBCASE("a dialog") {
        session->isCovered = true;
    }
    settle(5);
    CHECK(moves() == "445");
}

TEST_CASE_FIXTURE(Driver, "two computers keep a pace, can be paused, and end in a tie too") {
    start(std::string(TIE_MOVES, 40), {{Computer{Level::EASY}, Computer{Level::HARD}}});
    settle(0.5);
    act("pause");
    wait(5);
    CHECK(board().match.game.moveCount() == 40);
    CHECK_FALSE(session->top().isMoving());

    act("pause");
    for (int step = 0; step < 6; ++step) {
        settle(1);
    }
    CHECK(panel<PlayPanel>().result.value().mood == ResultCard::Mood::NEUTRAL);
    CHECK(session->title(false) == "Tie game - ConnectX");
}

TEST_CASE_FIXTURE(Driver,
                  "a hint comes in steps, points at its column and marks the game; a finished game says so") {
    start("121212");
    act("hint");
    CHECK_FALSE(board().hint.value().isFound);
    settle();
    CHECK(board().chosenColumn == 3);
    CHECK(board().overlay.goodColumns.empty());
    act("more-hint");
    CHECK(board().hint.value().words.headline == "Try column 1");
    act("more-hint");
    CHECK(board().hint.value().words.headline == "Column 1 wins now");
    CHECK_FALSE(offers("more-hint"));

    apply(Drop{board().chosenColumn});
    act("hint");
    CHECK(session->title(false) == "Player 1 wins - ConnectX");
    CHECK(notice.starts_with("The game is over"));
    CHECK(records.newest().value().match.marks == Marks{.hints = true});
}

TEST_CASE_FIXTURE(Driver, "a hint that was on its way is dropped when the game changes") {
    start("-", {}, {4, 4, 3});
    act("hint");
    while (worker.runSlice()) {
    }
    drop("4");
    CHECK_FALSE(board().hint);
}

TEST_CASE("analysis stays on, and follows the move that is looked at") {
    Driver user(shippedBook);
    user.start("444443363433");
    user.act("analysis");
    user.drop("7");
    user.settle();
    CHECK(text::labelFor(user.board().analysis.at(5)).whole == "Win 15");
    user.apply(LookAt{12});
    user.settle();
    CHECK(text::labelFor(user.board().analysis.at(5)).whole == "Win 13");
    CHECK(user.board().match.marks == Marks{.analysis = true});

    user.act("analysis");
    CHECK(user.board().analysis.empty());
}

TEST_CASE_FIXTURE(Driver,
                  "on a large board the columns are ranked by estimates, and can be thought about longer") {
    start("11", {}, {8, 8, 4});
    act("analysis");
    settle();
    CHECK(std::ranges::count(board().analysis, 1, &ColumnValue::rank) > 0);
    act("think-longer");
    CHECK_FALSE(offers("think-longer"));
}

TEST_CASE_FIXTURE(Driver, "the switch for threats is remembered, and marks the game") {
    start("11223");
    act("threats");
    CHECK(board().overlay.threats.size() == 1);
    CHECK(board().match.marks == Marks{.analysis = true});
    relaunch();
    start("4");
    CHECK(board().explainsThreats);
}

TEST_CASE_FIXTURE(
    Driver, "a helped seat sees threats and is warned once of a move that loses at once; the other is not") {
    session->people.change(Seat::TWO, {.isHelped = true});
    start("11223");
    CHECK_FALSE(board().overlay.threats.empty());
    drop("7");
    CHECK(moves() == "11223");
    CHECK(notice.starts_with("Careful! After column 7, Player 1 can win."));

    drop("66");
    CHECK(moves() == "112236");
    CHECK(board().overlay.threats.empty());
    drop("34");
    CHECK(moves() == "11223634");
    CHECK(board().match.marks.isAided());
    CHECK(text::summary(board().match).ends_with("8 moves · With extra help"));

    // Neither a win nor a position in which every move loses is warned of, nor is the other seat.
    for (const auto& [before, column] : {std::pair{"1212721", "2"}, {"33445", "1"}, {"171727", "1"}}) {
        start(before);
        drop(column);
        CHECK(moves() == std::string(before) + column);
    }
}

TEST_CASE(
    "a win gets a fanfare and confetti, a loss a sound of its own, and no animation means no confetti") {
    const auto endOf = [](const char* column, Pace pace) {
        Driver user;
        user.session->change({.pace = pace});
        user.start("121212", against(Level::HARD));
        user.drop(column);
        while (!user.panel<PlayPanel>().result) {
            user.settle(0.1);
        }
        const bool hasConfetti = user.board().confettiSince.has_value();
        user.wait(1);
        CHECK(user.session->top().isMoving() == hasConfetti);
        user.wait(2);
        CHECK_FALSE(user.session->top().isMoving());
        return std::pair(user.sounds.back(), hasConfetti);
    };
    CHECK(endOf("1", Pace::NORMAL) == std::pair(Sound::WIN, true));
    CHECK(endOf("1", Pace::NONE) == std::pair(Sound::WIN, false));
    CHECK(endOf("7", Pace::NORMAL) == std::pair(Sound::LOSS, false));
}

TEST_CASE_FIXTURE(Driver, "before master would start the next game, the player is asked who starts") {
    const auto loseAndPlayAgain = [&](Level level) {
        start("1212127", against(level), {});
        settle(1);
        wait(1);
        wait(1);
        act("again");
    };
    loseAndPlayAgain(Level::HARD);
    CHECK(board().match.lineup.starter == Seat::TWO);

    for (const auto& [choice, starter] : {std::pair{"i-start", Seat::ONE}, {"master-starts", Seat::TWO}}) {
        loseAndPlayAgain(Level::MASTER);
        CHECK(board().match.outcome());
        act(choice);
        CHECK(moves() == "-");
        CHECK(board().match.lineup.starter == starter);
        CHECK(board().match.score() == MatchScore{{0, 1}});
    }
}
