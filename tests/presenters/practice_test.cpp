// Lessons and puzzles.
#include "engine/tactics.hpp"
#include "presenters/lesson.hpp"
#include "presenters/puzzle.hpp"
#include "support/driver.hpp"
#include "support/table.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

namespace {

using Phase = ExercisePresenter::Phase;

struct Learner : Driver {
    Learner() : Driver(shippedBook) {}

    Phase awaitTurn() {
        while (phase() != Phase::ASKING && phase() < Phase::MISSED) {
            settle(0.5);
        }
        return phase();
    }

    Phase tryColumn(int column) {
        apply(Drop{column});
        return awaitTurn();
    }

    void solveIt() {
        while (awaitTurn() == Phase::ASKING) {
            tryColumn(remaining().line.front());
        }
        REQUIRE(phase() == Phase::SOLVED);
        wait(1);
    }

    [[nodiscard]] Phase phase() const { return top<ExercisePresenter>().phase(); }
    [[nodiscard]] Puzzle remaining() const { return top<ExercisePresenter>().remaining(); }
    [[nodiscard]] Progress progress() { return Pupil(records, "").progress(); }
};

} // namespace

TEST_CASE_FIXTURE(
    Learner, "the whole course can be played on the board alone, and leaves the game and History alone") {
    session->change({.analysing = true});
    start("4453");
    apply(ShowPractice{});
    act(view<PracticeView>().suggested);
    CHECK(board().overlay.goodColumns == std::vector{3});
    CHECK(board().analysis.empty());
    CHECK(session->title(false) == "ConnectX");

    while (session->topAs<LessonPresenter>() != nullptr) {
        solveIt();
        drop("1");
    }
    for (const text::Lesson& lesson : text::course()) {
        CHECK(exercisesDone(progress(), lesson) == std::vector(lesson.exercises.size(), true));
    }
    apply(Back{});
    CHECK(moves() == "4453");
    CHECK(history() == Words{"4453"});
}

TEST_CASE_FIXTURE(Learner, "a child who misses sees the refutation, and then the answer, without a word") {
    apply(ShowPractice{});
    act("lesson-1");
    act("next");
    CHECK(board().overlay.goodColumns.empty());

    REQUIRE(tryColumn(0) == Phase::MISSED);
    CHECK(board().overlay.wrongColumns == std::vector{0});
    CHECK(board().overlay.ghosts.at(0).cell == Cell{3, 4});

    wait(1);
    REQUIRE(tryColumn(0) == Phase::ASKING);
    CHECK(board().overlay.goodColumns == std::vector{4});
    CHECK(moves() == "53545");
}

TEST_CASE_FIXTURE(Learner, "only the first try at a puzzle is rated, and a hint comes in steps") {
    apply(ShowPractice{});
    for (const char* action : {"puzzles", "theme", "theme-3", "rated"}) {
        act(action);
    }
    awaitTurn();
    CHECK(ideaOf(remaining()) == Idea::DOUBLE_THREAT);
    solveIt();
    const double won = progress().rating().value;
    CHECK(won > Rating().value);

    act("next");
    awaitTurn();
    std::vector<int> wrong = Tactics(remaining().start).open;
    std::erase(wrong, remaining().line.front());
    REQUIRE(tryColumn(wrong.front()) == Phase::MISSED);
    CHECK_FALSE(board().overlay.ghosts.empty());
    act("hint");
    CHECK(board().overlay.goodColumns.empty());
    act("hint");
    CHECK(board().overlay.goodColumns == std::vector{remaining().line.front()});
    solveIt();
    CHECK(progress().ratings().size() == 2);
    CHECK(progress().rating().value < won);

    apply(Back{});
    for (int visit = 0; visit < 2; ++visit) {
        act("daily");
        solveIt();
        act("next");
    }
    act("progress");
    CHECK(std::get<PracticeView::Standing>(view<PracticeView>().tab).ratings.size() == 3);
    CHECK(history().empty());
}

TEST_CASE_FIXTURE(Learner, "a puzzle about odd and even rows says who started") {
    apply(ShowPractice{});
    apply(ChooseTheme{Idea::ROWS});
    apply(StartRated{});
    awaitTurn();
    const bool isFirst = remaining().start.playerToMove() == PLAYER_1;
    CHECK(panel<ExercisePanel>().facts.back() ==
          (isFirst ? "You moved first in this game." : "You moved second in this game."));
}

TEST_CASE_FIXTURE(Learner,
                  "a lost game links to its lesson, and its mistake comes back as a puzzle for that player") {
    start("-");
    drop("1212121");
    apply(ShowReview{});
    act("lesson");
    CHECK(std::string(top<LessonPresenter>().lesson().id) == "block");
    apply(Back{});
    CHECK(board().selectedMove == 6);

    apply(ShowPractice{});
    settle();
    act("puzzles");
    act("mistakes");
    awaitTurn();
    CHECK(moves() == "12121");
    solveIt();
    act("next");
    CHECK_FALSE(offers("mistakes"));
    CHECK(progress().mistakeCounts().size() == 1);

    act("pupil");
    act("someone-new");
    answer("Mia %s");
    relaunch();
    apply(ShowPractice{});
    act("progress");
    CHECK(view<PracticeView>().who.label == "Player: Mia %s");
    CHECK(std::get<PracticeView::Standing>(view<PracticeView>().tab).mistakes.empty());
}
