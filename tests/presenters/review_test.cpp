// The review, and trying a move again.
#include "presenters/lesson.hpp"
#include "presenters/review.hpp"
#include "support/driver.hpp"
#include "support/table.hpp"
#include "system/books.hpp"
#include "text/review.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

namespace {

constexpr const char* ONE_BLUNDER = "4444433634337676661316111125222555777755";

struct Reviewer : Driver {
    Reviewer() : Driver(shippedBook) {}

    void review(std::string_view played, const Rules& rules = {}) {
        start(played, {}, rules);
        apply(ShowReview{});
        settle();
    }

    [[nodiscard]] MoveCard card() const { return panel<StudyPanel>().review.value().move.value(); }
};

} // namespace

TEST_CASE_FIXTURE(Reviewer, "review, try the blunder again twice, and play on; the original is kept") {
    review(ONE_BLUNDER);
    act(board().suggested);
    CHECK(moves() == "444443363433");

    drop("7");
    settle(1);
    CHECK(board().suggested == "try-another");
    CHECK_FALSE(board().overlay.lines.empty());
    CHECK(moves() == "4444433634337");

    act("try-another");
    drop("2");
    settle(1);
    CHECK(board().suggested == "play-on");
    act("play-on");
    settle(1);
    CHECK(board().match.game.moveCount() == 14);
    CHECK(history() == Words{moves(), ONE_BLUNDER});
}

TEST_CASE_FIXTURE(Reviewer,
                  "a review opens before the easiest mistake, and hides the answer until it is asked why") {
    start("375331426");
    apply(ShowReview{});
    CHECK(board().selectedMove == 6);
    CHECK(shownMoves() == "37533");
    CHECK(board().overlay.goodColumns.empty());

    act("why");
    settle();
    CHECK_FALSE(board().overlay.goodColumns.empty());
    CHECK(board().overlay.ghosts.size() == 4);
    CHECK(board().overlay.lines.size() == 2);
    apply(ShowGhosts{board().ghostCount - 2});
    CHECK(board().overlay.ghosts.size() == 2);

    apply(StepToMistake{-1});
    CHECK(board().selectedMove == 5);
    CHECK(board().overlay.goodColumns.empty());
    act("next-mistake");
    apply(StepToMistake{1});
    CHECK(board().selectedMove == 6);
    apply(LookAt{7});
    CHECK(board().shown.moveCount() == 7);

    act("retry"); // of a move that was no mistake
    CHECK(moves() == "375331");
    CHECK_FALSE(board().hint);
    act("answer");
    settle();
    CHECK(board().chosenColumn == 3);
}

TEST_CASE_FIXTURE(Reviewer, "every reason is a few sentences, and the terms are explained one step further") {
    review(ONE_BLUNDER);
    int definitions = 0;
    for (int number = 1; number <= 40; ++number) {
        apply(LookAt{number});
        act("why");
        settle();
        CHECK(card().words.sentences.size() <= 4);
        CHECK(card().words.definitions.empty());
        if (offers("more")) {
            act("more");
            definitions += static_cast<int>(card().words.definitions.size());
        }
    }
    CHECK(definitions > 10);
}

TEST_CASE_FIXTURE(Reviewer, "a mistake where the middle loses links to the opening, and not to the centre") {
    review("434");
    apply(LookAt{3});
    act("lesson");
    CHECK(std::string(top<LessonPresenter>().lesson().id) == "first-player");
}

TEST_CASE_FIXTURE(Reviewer, "leaving a review drops it, and a retry leads back to the whole game") {
    start("55", {}, {10, 10, 4});
    apply(ShowReview{});
    CHECK(session->topAs<ReviewPresenter>() != nullptr);
    apply(Back{});
    CHECK(session->topAs<ReviewPresenter>() == nullptr);
    CHECK(worker.isIdle());

    review(ONE_BLUNDER);
    act("retry");
    drop("2");
    apply(ShowSettings{});
    apply(Back{});
    act("back-to-review");
    CHECK(moves() == ONE_BLUNDER);
    CHECK(writeRecord(records.newest().value().match.game) == ONE_BLUNDER);
}

TEST_CASE_FIXTURE(Reviewer,
                  "a move that is being checked is still checked after a visit to History or Settings") {
    for (const bool leavesEarly : {true, false}) {
        if (leavesEarly) { // on a board where the answer is long in coming
            start("121212T", {}, {10, 10, 4});
            apply(ShowReview{});
        } else {
            review("1212127");
        }
        apply(Retry{7});
        drop("2");
        for (const Command& visit : {Command(ShowHistory{}), Command(ShowSettings{})}) {
            apply(visit);
            apply(Back{});
        }
        CHECK_FALSE(worker.isIdle());
        if (leavesEarly) {
            act("back-to-review");
            act("close-review");
            CHECK(worker.isIdle());
        } else {
            settle();
            CHECK(offers("play-on"));
        }
    }
}

TEST_CASE("reviewing an old game, and retrying a move of it, leave its date and its place") {
    for (const std::string& moves : {std::string(ONE_BLUNDER), std::string(ONE_BLUNDER, 20)}) {
        Reviewer user;
        user.date = 1000;
        user.records.save({}, {{}, gameOf(moves)});
        user.records.save({}, {{}, gameOf("7")});
        user.date = 2000;
        user.apply(ShowHistory{});
        user.act("review-1");
        user.settle();
        user.act("retry");
        user.drop("2");
        for (const char* action : {"undo", "undo", "back-to-review", "close-review"}) {
            user.act(action);
        }
        CHECK(user.history() == Words{"7", moves});
        CHECK(user.records.page(1, 1).at(0).playedAt == 1000);
    }
}

TEST_CASE_FIXTURE(Reviewer,
                  "a board is a starting position, never undone, looked into or reviewed, even later") {
    apply(OpenText{
        "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴🔴⚪\n"});
    CHECK(board().shown.board() == gameOf("44536").board());
    apply(ShowReview{});
    settle();
    CHECK(panel<StudyPanel>().review.value().overview.value().summary ==
          Words{"A board has no moves to review."});

    apply(Back{});
    drop("1");
    relaunch();
    apply(LookAt{0});
    CHECK(board().shown.moveCount() == 5);
    apply(ShowReview{});
    settle();
    const Review& findings = top<ReviewPresenter>().findings();
    CHECK(findings.judgedMoves() == 1);
    CHECK(findings.moves[5].verdict() != Verdict::UNKNOWN);
    CHECK(findings.unjudgedMoves().empty());

    act("close-review");
    apply(Undo{});
    apply(Undo{});
    CHECK(notice == "There is no move to undo");
    CHECK(board().match.game.moveCount() == 5);
}
