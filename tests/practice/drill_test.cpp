// The drills judge as the solver does, and the repertoire counts each position once.
#include "engine/reach.hpp"
#include "engine/tactics.hpp"
#include "practice/drill.hpp"
#include "practice/progress.hpp"
#include "support/games.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

Answer lastAnswer(Solver& solver, const Puzzle& drill, int column, const Defence& defence = {}) {
    Answer last;
    judgeDrill(solver, drill, column, defence, {}, [&](const Answer& answer) { last = answer; });
    return last;
}

/// Tries every column at each turn, and goes on with a random right one. Returns the game at its end.
Game playOut(Solver& solver, Puzzle drill, std::mt19937& random) {
    while (true) {
        INFO(writeRecord(drill.start));
        std::vector<int> right = Tactics(drill.start).open;
        std::erase_if(right, [&](int column) {
            return solver.solveMove(drill.start, column).lower < (drill.goal == Goal::KEEP ? 1 : 0);
        });
        std::ranges::sort(right);
        REQUIRE(std::ranges::count(right, drill.line.front()) == 1);
        for (const int column : Tactics(drill.start).open) {
            const Answer answer = lastAnswer(solver, drill, column);
            const bool isRight = std::ranges::count(right, column) == 1;
            REQUIRE((answer.kind == Answer::Kind::RIGHT) == isRight);
            REQUIRE(answer.right == (isRight ? std::vector<int>() : right));
        }
        const int column = right.at(below(random, static_cast<int>(right.size())));
        drill.line = lastAnswer(solver, drill, column).rest;
        drill.line.insert(drill.line.begin(), column);
        if (drill.line.size() < 3) {
            return drill.after(static_cast<int>(drill.line.size()));
        }
        REQUIRE(solver.solveMove(drill.after(1), drill.line[1]) == solver.solve(drill.after(1)));
        drill = drill.from(2);
    }
}

} // namespace

TEST_CASE(
    "on every board where master is perfect, the trainer gives the side that can win, or else the tie") {
    std::set<std::pair<Goal, int>> sorts;
    for (int size = 0; size < 49; ++size) {
        if (const Rules rules(4 + size / 7, 4 + size % 7, 4); isMasterPerfect(rules)) {
            Solver solver(shippedBook, 8'000'000);
            const Puzzle drill = openingDrill(solver, Game(rules), {.isToughest = false});
            const int score = solver.solve(Game(rules)).lower;
            CHECK(drill.goal == (score == 0 ? Goal::HOLD : Goal::KEEP));
            CHECK(drill.start.moveCount() == (score < 0 ? 1 : 0));
            CHECK(solver.reaches(drill.start, drill.line.front(), score == 0 ? 0 : 1, {}));
            sorts.insert({drill.goal, drill.start.moveCount()});
        }
    }
    CHECK(sorts.size() == 3);
}

TEST_CASE("exactly the moves that keep the outcome are right, to the end, and the toughest reply is best") {
    std::mt19937 random(3);
    Solver solver(shippedBook, 8'000'000);
    CHECK(playOut(solver, openingDrill(solver, Game(Rules(4, 6, 4)), {}), random).winner() == PLAYER_2);
    CHECK(playOut(solver, openingDrill(solver, Game(Rules(4, 5, 4)), {}), random).isTie());
    const Puzzle finish = finishDrill(solver, {}, 10, 1).value();
    CHECK(playOut(solver, finish, random).winner() == finish.start.playerToMove());
}

TEST_CASE("the common replies come first, and the toughest once those are known") {
    Solver solver(shippedBook);
    const Puzzle drill = openingDrill(solver, gameOf("44"), {});
    Game game = gameOf("444");
    const std::vector<int> common = commonReplies(game);
    REQUIRE(common.size() == 2);
    Defence defence{.isToughest = false};
    for (const int reply : common) {
        CHECK(lastAnswer(solver, drill, 3, defence).rest.at(0) == reply);
        game.play(reply);
        defence.known.insert(keyOf(game.board()));
        game.undo();
    }
    CHECK(defence.known.size() == 2);
    defence.isToughest = true;
    CHECK(solver.solveMove(game, lastAnswer(solver, drill, 3, defence).rest.at(0)) == solver.solve(game));
}

TEST_CASE("a win to finish takes as long as it says, can be missed, and depends on its seed alone") {
    Solver solver(shippedBook);
    for (const int moves : {LONG_WIN, 11, 14, LONGEST_FINISH}) {
        const Puzzle drill = finishDrill(solver, {}, moves, 2).value();
        CHECK(drill.sight == moves);
        CHECK(movesToWin(drill.start, solver.solve(drill.start).lower) == moves);
        CHECK(std::ranges::any_of(Tactics(drill.start).safe,
                                  [&](int column) { return !solver.reaches(drill.start, column, 1, {}); }));
    }
    Solver other({}, 200'000, availableKernels().back());
    CHECK(finishDrill(other, {}, 11, 2).value().start == finishDrill(solver, {}, 11, 2).value().start);
    CHECK_FALSE(finishDrill(solver, Rules(4, 4, 4), LONG_WIN, 2));
}

TEST_CASE("a missed opening comes back at growing intervals, as one with its mirror and its transpositions") {
    constexpr std::int64_t DAY = 86'400;
    Progress progress;
    const auto attempt = [&](const char* moves, bool solved, std::int64_t time) {
        progress.add({PracticeEntry::Kind::OPENING, moves, 0, solved, time});
        return progress.repertoire({});
    };
    CHECK(attempt("4321", false, 0).due(60).empty());
    CHECK(attempt("4321", false, 0).due(600) == std::vector{gameOf("4321")});
    CHECK(attempt("4567", true, 60).masteredCount() == 0); // too soon to prove anything
    CHECK(progress.repertoire({}).known().size() == 1);
    CHECK(attempt("2143", true, 600).masteredCount() == 1);
    CHECK(progress.repertoire({}).due(DAY / 2).empty());
    CHECK(progress.repertoire({}).due(DAY).size() == 1);
    CHECK(attempt("6745", true, DAY).due(4 * DAY).empty());
    CHECK(progress.repertoire({}).due(5 * DAY).size() == 1);
    CHECK(attempt("4321", true, 5 * DAY).due(1000 * DAY).empty());
    CHECK(attempt("no record", true, 0).masteredCount() == 1);
    CHECK(progress.repertoire({6, 6, 4}).masteredCount() == 0);
}

TEST_CASE("wins to finish grow by a move after a success, and shrink after two slips") {
    Progress progress;
    const auto lengthAfter = [&](bool solved) {
        progress.add({PracticeEntry::Kind::FINISH, "", progress.finishLength(), solved});
        return progress.finishLength();
    };
    CHECK(lengthAfter(true) == 9);
    CHECK(lengthAfter(true) == 10);
    CHECK(lengthAfter(false) == 10);
    CHECK(lengthAfter(false) == 9);
    CHECK(progress.longestFinish() == 9);
}
