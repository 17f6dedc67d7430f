// Proves every exercise of the course, and every claim in its sentences.
#include "engine/adaptive.hpp"
#include "engine/tactics.hpp"
#include "practice/examiner.hpp"
#include "support/games.hpp"
#include "support/process.hpp"
#include "system/books.hpp"
#include "text/course.hpp"
#include "text/practice.hpp"
#include "text/review.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

using namespace connectx;
using namespace connectx::test;

namespace {

const text::Lesson& lessonCalled(std::string_view id) {
    return *std::ranges::find(text::course(), id, &text::Lesson::id);
}

int linesThroughColumn(std::optional<int> wanted) {
    int count = 0;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{-1, 1}}) {
        for (int cell = 0; cell < 42; ++cell) {
            const Cell first{cell / 7, cell % 7};
            const Cell last{first.row + 3 * step.row, first.column + 3 * step.column};
            const int column = wanted.value_or(first.column);
            count += last.row >= 0 && last.row < 6 && last.column < 7 && first.column <= column &&
                             column <= last.column
                         ? 1
                         : 0;
        }
    }
    return count;
}

/// Whether following a hint's first step leads to a right move.
bool fitsSolution(const std::string& hint, const Puzzle& puzzle, const std::vector<int>& right) {
    const Tactics tactics(puzzle.start);
    const auto isRight = [&](int column) { return std::ranges::count(right, column) == 1; };
    const std::optional<Plan> plan = puzzle.plan();
    const std::optional<Outlook> outlook = puzzle.outlook();
    const Cell decider = outlook ? outlook->main.value().cell : Cell{-1, -1};
    const std::map<std::string, bool> claims{
        {fmt::format("threat in column {}, row {}", decider.column + 1, decider.row + 1),
         outlook.has_value()},
        {"You can win now", !tactics.wins.empty()},
        {"could win with one disc", tactics.blocks == right},
        {"cell above each move", std::ranges::is_permutation(tactics.safe, right)},
        {"the middle first", isRight(3) && tactics.wins.empty() && tactics.blocks.empty()},
        {"not start in the middle", !isRight(3)},
        {"if it were their turn", puzzle.sight > 1},
        {"two threats at once", plan && plan->finish == Finish::DOUBLE_THREAT},
        {"one above the other", plan && plan->finish == Finish::STACKED_THREATS},
        {"forcing sequence", plan && plan->isForcingSequence()},
        {"run out of safe moves", plan && plan->finish == Finish::NO_SAFE_MOVES}};
    return std::ranges::any_of(
        claims, [&](const auto& claim) { return contains(hint, claim.first) && claim.second; });
}

bool isOnOwnRow(const Threat& threat) {
    return (threat.cell.row % 2 == 0) == (threat.player == PLAYER_1);
}

std::vector<Threat> threatsAfter(Game game, int column) {
    const int mover = game.playerToMove();
    game.play(column);
    return threatsOf(game.board(), mover);
}

/// Whether the second player wins by playing on top of each disc, whatever the first does.
bool winsByFollowingUp(const Game& game, std::set<std::string>& seen) {
    return !seen.insert(keyOf(game.board())).second ||
           std::ranges::all_of(Tactics(game).open, [&](int column) {
               Game next = game;
               next.play(column);
               return next.play(column) == MoveResult::PLAYED &&
                      (next.isOver() ? next.winner() == PLAYER_2 : winsByFollowingUp(next, seen));
           });
}

} // namespace

TEST_CASE("each exercise has exactly its right moves, a line of best play, and the idea of its lesson") {
    Solver solver(shippedBook);
    Examiner examiner(solver, {});
    CHECK(text::course().size() == 13);
    for (const text::Lesson& lesson : text::course()) {
        CHECK(lesson.exercises.size() >= 4);
        CHECK(lesson.isGuided == (&lesson - text::course().data() < 3));
        for (const text::Exercise& exercise : lesson.exercises) {
            INFO(std::string(lesson.id), " ", std::string(exercise.moves));
            const Puzzle puzzle = exercise.puzzle();
            std::vector<int> right;
            for (int column = 0; column < 7; ++column) {
                // Where a line can be completed, nothing else is the point.
                const int least = Tactics(puzzle.start).wins.empty() ? 1 : scoreOfWinningNow(puzzle.start);
                if (puzzle.start.board().hasRoom(column) &&
                    (puzzle.goal != Goal::DEFEND
                         ? solver.reaches(puzzle.start, column, least, {})
                         : !examiner.losesWithin(puzzle.start, column, puzzle.sight))) {
                    right.push_back(column);
                }
            }
            CHECK(moveString(right) == std::string(exercise.right));
            CHECK(right.size() < Tactics(puzzle.start).open.size());
            CHECK(std::ranges::count(right, puzzle.line.front()) == 1);
            CHECK(std::ranges::count(lesson.ideas, ideaOf(puzzle)) == 1);
            Puzzle whole = puzzle;
            std::ranges::copy(puzzle.sequel, std::back_inserter(whole.line));
            CHECK((whole.plan() || puzzle.sequel.empty()));
            for (int played = 0; whole.plan() && played < std::ssize(whole.line); ++played) {
                CHECK(solver.solveMove(whole.after(played), whole.line[played]) ==
                      solver.solve(whole.after(played)));
            }
        }
    }
}

TEST_CASE("what the lessons say of the centre, the rows and the first move is true") {
    const std::string centre = lessonCalled("centre").sentences.front()();
    CHECK(contains(centre, fmt::format("are {} ways", linesThroughColumn({}))));
    CHECK(contains(centre, fmt::format("{} of them touch the middle", linesThroughColumn(3))));
    CHECK(contains(centre, fmt::format("only {} touch the first", linesThroughColumn(0))));
    for (const text::Exercise& exercise : lessonCalled("centre").exercises) {
        CHECK(std::string(exercise.right) == "4");
    }

    std::set<int> winners;
    for (const text::Exercise& exercise : lessonCalled("rows").exercises) {
        const Plan plan = exercise.puzzle().plan().value();
        CHECK((plan.parity == Parity::ODD) == (plan.decider.player == PLAYER_1));
        winners.insert(plan.decider.player);
    }
    CHECK(winners.size() == 2);

    Solver solver(shippedBook);
    std::vector<int> outcomes;
    outcomes.reserve(7);
    for (int column = 0; column < 7; ++column) {
        outcomes.push_back(std::clamp(solver.solveMove(Game(), column).lower, -1, 1));
    }
    CHECK(outcomes == std::vector{-1, -1, 0, 1, 0, -1, -1});
}

TEST_CASE(
    "the lessons on the middle of the game have 10 to 24 discs, and their threat is the one that wins") {
    for (const char* id : {"right-row", "follow-up", "both-threats"}) {
        for (const text::Exercise& exercise : lessonCalled(id).exercises) {
            INFO(std::string(exercise.moves));
            const Puzzle puzzle = exercise.puzzle();
            CHECK(puzzle.start.moveCount() >= 10);
            CHECK(puzzle.start.moveCount() <= 24);
            CHECK(exercise.rightColumns().size() == 1);
            const std::vector<Threat> own = threatsAfter(puzzle.start, puzzle.line.front());
            const Threat decider = puzzle.outlook().value().main.value();
            CHECK(isOnOwnRow(decider));
            CHECK(std::ranges::count(own, decider.cell, &Threat::cell) == 1);
        }
    }
}

TEST_CASE("in the lesson on the right row, a threat on the wrong row is on offer and does not win") {
    std::set<int> movers;
    for (const text::Exercise& exercise : lessonCalled("right-row").exercises) {
        const Game start = exercise.puzzle().start;
        CHECK(threatsOf(start.board(), start.playerToMove()).empty());
        CHECK(std::ranges::any_of(Tactics(start).safe, [&](int column) {
            return !std::ranges::all_of(threatsAfter(start, column), isOnOwnRow);
        }));
        movers.insert(start.playerToMove());
    }
    CHECK(movers.size() == 2);
}

TEST_CASE("in the lesson on following up, doing nothing else wins against every defence") {
    for (const text::Exercise& exercise : lessonCalled("follow-up").exercises) {
        const Puzzle puzzle = exercise.puzzle();
        for (int played = 0; played < std::ssize(puzzle.line); played += 2) {
            CHECK(puzzle.line[played] == puzzle.after(played).moves().back());
        }
        std::set<std::string> seen;
        CHECK(winsByFollowingUp(puzzle.after(1), seen));
    }
}

TEST_CASE("when both have threats the lower one wins, and in different columns usually the first player's") {
    std::set<bool> sharesColumn;
    for (const text::Exercise& exercise : lessonCalled("both-threats").exercises) {
        const Outlook outlook = exercise.puzzle().outlook().value();
        const Cell own = outlook.main.value().cell;
        const Threat rival = outlook.rival.value();
        CHECK(threatAt(exercise.puzzle().start.board(), rival.cell, rival.player));
        CHECK(isOnOwnRow(rival));
        CHECK((own.column == rival.cell.column ? own.row < rival.cell.row : outlook.mover == PLAYER_1));
        sharesColumn.insert(own.column == rival.cell.column);
    }
    CHECK(sharesColumn.size() == 2);

    Solver solver({}, 4'000'000);
    std::mt19937 random(1);
    constexpr int POSITIONS = 40;
    int wins = 0;
    for (int found = 0; found < POSITIONS;) {
        Game game;
        for (const int discs = 20 + below(random, 5); game.moveCount() < discs && !game.isOver();) {
            game.play(chooseMove(game, Skill(200), random(), solver));
        }
        const std::vector<Threat> odd = threatsOf(game.board(), PLAYER_1);
        const std::vector<Threat> even = threatsOf(game.board(), PLAYER_2);
        if (!game.isOver() && odd.size() == 1 && even.size() == 1 && isOnOwnRow(odd[0]) &&
            isOnOwnRow(even[0]) && odd[0].cell.column != even[0].cell.column && Tactics(game).wins.empty() &&
            Tactics(game).blocks.empty()) {
            ++found;
            wins += solver.solve(game).lower * (game.playerToMove() == PLAYER_1 ? 1 : -1) > 0 ? 1 : 0;
        }
    }
    CHECK(2 * wins > POSITIONS);
}

TEST_CASE("every kind of mistake and every theme has a lesson") {
    for (int kind = 0; kind <= static_cast<int>(Mistake::Kind::ALLOWS_FORCED_WIN); ++kind) {
        CHECK(text::lessonOn(ideaBehind(static_cast<Mistake::Kind>(kind))) < std::ssize(text::course()));
    }
    for (int idea = 0; idea <= static_cast<int>(Idea::LONG_RUN); ++idea) {
        CHECK(text::lessonOn(static_cast<Idea>(idea)) < std::ssize(text::course()));
    }
    CHECK(std::string(text::course().at(text::lessonOn(ideaBehind(Mistake::Kind::GIFT))).id) == "gift");
}

TEST_CASE("the first step of each exercise's hint is true of its right moves") {
    for (const text::Lesson& lesson : text::course()) {
        for (const text::Exercise& exercise : lesson.exercises) {
            const Puzzle puzzle = exercise.puzzle();
            const std::string hint = text::whatToLookFor(puzzle).headline;
            INFO(std::string(exercise.moves), ": ", hint);
            CHECK(fitsSolution(hint, puzzle, exercise.rightColumns()));
        }
    }
}

TEST_CASE("no lesson that a review links to, and no advice, points away from the moves that were better") {
    Solver solver(shippedBook);
    std::mt19937 random(11);
    std::map<Idea, int> links;
    for (int round = 0; round < 60; ++round) {
        Game game = gameOf(round % 2 == 0 ? "4" : "-");
        while (game.moveCount() < 4 + round % 18 && !game.isOver()) {
            game.play(randomColumn(random, game));
        }
        Review review(game);
        runReview(solver, review, {});
        for (const Mistake& mistake : mistakesOf(review)) {
            const int number = mistake.number;
            const Game before = game.after(number - 1);
            const Explanation found = explainMove(solver, review, number, {});
            const std::optional<Idea> idea = ideaBehind(review, number, found.plan(found.isAboutWin));
            INFO(moveString(game.moves()), ", move ", number);
            if (idea == Idea::CENTRE ||
                contains(text::describeMove(review, number, {}).sentences.back(), "middle")) {
                CHECK(solver.solveMove(before, 3) == solver.solve(before));
                CHECK(game.moves()[number - 1] != 3);
            } else if (idea == Idea::OPENING) {
                CHECK(before.playerToMove() == PLAYER_1);
            } else if (idea == Idea::ROWS || idea == Idea::LONG_RUN) {
                CHECK(isOnOwnRow(found.plan(found.isAboutWin)->decider));
            } else if (idea == Idea::BLOCK) {
                CHECK_FALSE((Tactics(before).wins.empty() && Tactics(before).blocks.empty()));
            }
            links[idea.value_or(Idea::WIN_NOW)] += idea ? 1 : 0;
        }
    }
    CHECK(links[Idea::CENTRE] > 5);
    CHECK(links[Idea::OPENING] > 5);
}
