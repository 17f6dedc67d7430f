// Lessons and puzzles.
#include "engine/tactics.hpp"
#include "presenters/lesson.hpp"
#include "presenters/puzzle.hpp"
#include "support/learner.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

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
        CHECK(marksIn(progress(), lesson) == std::vector(lesson.exercises.size(), Mark::FIRST_TRY));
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

TEST_CASE_FIXTURE(Learner, "an exercise earns a star only without a miss or a hint, and can earn it later") {
    using enum Mark;
    apply(ShowPractice{});
    act("lesson-10");
    REQUIRE(tryColumn(0) == Phase::MISSED);
    act("try-again");
    solveIt();
    act("next");
    act("hint");
    solveIt();
    act("next");
    solveIt();
    CHECK(panel<ExercisePanel>().marks == std::vector{DONE, DONE, FIRST_TRY, NONE, NONE});
    for (int exercise = 0; exercise < 2; ++exercise) {
        act("next");
        solveIt();
    }
    apply(Back{});
    act("lesson-10");
    solveIt();
    CHECK(panel<ExercisePanel>().marks == std::vector{FIRST_TRY, DONE, FIRST_TRY, FIRST_TRY, FIRST_TRY});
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
    CHECK(tab<PracticeView::Standing>().ratings.size() == 3);
    CHECK(tab<PracticeView::Standing>().feats == Words{"Daily puzzle: 1 day in a row"});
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
    while (session->topAs<PuzzlePresenter>() != nullptr) {
        solveIt();
        act("next");
    }
    CHECK_FALSE(offers("mistakes"));
    CHECK(progress().mistakeCounts().size() == 2);

    act("pupil");
    act("someone-new");
    answer("Mia %s");
    relaunch();
    apply(ShowPractice{});
    act("progress");
    CHECK(view<PracticeView>().who.label == "Player: Mia %s");
    CHECK(tab<PracticeView::Standing>().mistakes.empty());
}
