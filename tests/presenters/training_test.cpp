// The opening trainer, its tree, and finishing a win.
#include "engine/tactics.hpp"
#include "support/learner.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

namespace {

struct Trainee : Learner {
    Trainee() {
        apply(ShowPractice{});
        act("training");
    }

    [[nodiscard]] ExercisePanel::Verdict verdict() const { return panel<ExercisePanel>().verdict.value(); }
};

} // namespace

TEST_CASE_FIXTURE(Trainee, "a slip stops the line, shows the right columns and why, and comes back later") {
    apply(StartOpening{gameOf("43")});
    awaitTurn();
    REQUIRE(tryColumn(3) == Phase::MISSED);
    CHECK(board().overlay.goodColumns == std::vector{5, 6});
    CHECK(verdict().words.headline == "That lets the win slip");
    CHECK(verdict().glimpses.size() == 2);
    act("try-again");
    CHECK(moves() == "43");
    CHECK(board().overlay.goodColumns == std::vector{5, 6});
    REQUIRE(tryColumn(6) == Phase::ASKING);
    CHECK(moves().size() == 4);
    CHECK(board().overlay.goodColumns.empty());

    apply(Back{});
    date += 600;
    CHECK(tab<PracticeView::Training>().offers.at(0).summary == "1 position that you missed is back.");
    act("opening");
    awaitTurn();
    CHECK(moves() == "43");
    REQUIRE(tryColumn(5) == Phase::SOLVED);
    CHECK(progress().repertoire({}).hasMastered(gameOf("45")));
    act("next");
    awaitTurn();
    CHECK(board().match.game.moveCount() == 0);
    CHECK(history().empty());
}

TEST_CASE_FIXTURE(Trainee, "the defence varies from line to line, and the tree shows what was mastered") {
    CHECK_FALSE(tab<PracticeView::Training>().tree);
    act("opening");
    std::set<std::string> lines;
    for (int line = 0; line < 4; ++line) {
        solveIt();
        lines.insert(moves());
        act("next");
    }
    CHECK(lines.size() == 4);

    relaunch();
    apply(ShowPractice{});
    act("training");
    const PracticeView::Tree tree = tab<PracticeView::Training>().tree.value();
    CHECK(tree.title == "Positions mastered: 12");
    CHECK(tree.branches.at(0).note == "Mastered: 12");
    CHECK(tree.branches.at(1).show.label.starts_with("You 4, they "));
    CHECK(progress().repertoire({}).longestRun() >= 4);
    act(tree.branches.at(1).show.id);
    act("from-here");
    awaitTurn();
    CHECK(moves().size() == 2);
}

TEST_CASE_FIXTURE(Trainee, "a line can be kept going to the end, as the second player or for the tie") {
    for (const Rules& rules : {Rules(4, 6, 4), Rules(4, 4, 4)}) {
        apply(ChooseRules{rules});
        act("toughest");
        awaitTurn();
        CHECK(board().heading == (rules.columns() == 6 ? "Keep the win in hand" : "Hold the tie"));
        for (solveIt(); offers("play-on"); solveIt()) {
            act("play-on");
        }
        CHECK(board().match.game.isOver());
        CHECK(board().match.game.winner() == (rules.columns() == 6 ? PLAYER_2 : EMPTY));
        apply(Back{});
    }
    apply(ChooseRules{Rules(8, 8, 4)});
    CHECK_FALSE(offers("opening"));
}

TEST_CASE_FIXTURE(Trainee, "a finished win makes the next one longer, and a slip is stopped at its move") {
    act("finish");
    awaitTurn();
    CHECK(panel<ExercisePanel>().facts.at(0) == "A win in 8 moves");
    solveIt();
    CHECK(board().match.outcome().has_value());
    act("next");
    awaitTurn();
    CHECK(panel<ExercisePanel>().facts.at(0) == "A win in 9 moves");

    Solver solver(shippedBook);
    const Game start = remaining().start;
    std::vector<int> wrong = Tactics(start).safe;
    std::erase_if(wrong, [&](int column) { return solver.reaches(start, column, 1, {}); });
    REQUIRE(tryColumn(wrong.at(0)) == Phase::MISSED);
    act("try-again");
    solveIt();
    CHECK(progress().longestFinish() == 8);
}

TEST_CASE_FIXTURE(Learner, "a review leads with the lost win, sets both moves side by side, and trains it") {
    start("434", {{Person{"Ann"}, Computer{Level::MASTER}}});
    for (settle(1); !board().match.outcome(); settle(1)) {
        apply(Drop{Tactics(board().match.game).open.back()});
    }
    apply(ShowReview{});
    settle();
    const auto cards = [&] { return panel<StudyPanel>().review.value(); };
    CHECK(cards().overview.value().lead.at(0).label == "Ann lost the win on move 3");
    CHECK(cards().overview.value().summary.at(0).starts_with("In the game, "));
    apply(LookAt{3});
    act("why");
    settle();
    const std::vector<Glimpse> glimpses = cards().move.value().glimpses;
    REQUIRE(glimpses.size() == 2);
    CHECK(glimpses[0].caption.ends_with("Ann wins"));
    CHECK(glimpses[1].caption.starts_with("Column 4: "));
    act("train");
    awaitTurn();
    CHECK(moves() == "43");
}
