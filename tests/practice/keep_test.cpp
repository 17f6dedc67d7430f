// What `puzzles --goal keep` and `--rating` print, checked line by line with a solver of the test's own.
#include "engine/tactics.hpp"
#include "practice/puzzle.hpp"
#include "support/games.hpp"
#include "support/process.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

#include <sstream>

using namespace connectx;
using namespace connectx::test;

namespace {

struct PrintedPuzzle {
    Puzzle puzzle;
    std::string goal;
    int rating;
};

std::vector<PrintedPuzzle> printedBy(Words flags) {
    flags.insert(flags.begin(), {"puzzles", "--seed", "1"});
    const Finished made = cli(flags);
    REQUIRE(made.status == 0);
    std::vector<PrintedPuzzle> all;
    std::istringstream lines(made.output);
    for (std::string moves, goal, rating, line; lines >> moves >> goal >> rating >> line;) {
        const Game end = gameOf(moves + line);
        const std::span<const int> solution = end.moves().last(line.size());
        all.push_back(
            {{gameOf(moves), Goal::KEEP, {solution.begin(), solution.end()}}, goal, std::stoi(rating)});
    }
    return all;
}

std::vector<int> movesThatWin(Solver& solver, const Game& game) {
    std::vector<int> columns = Tactics(game).open;
    std::erase_if(columns, [&](int column) { return solver.solveMove(game, column).lower <= 0; });
    return columns;
}

} // namespace

TEST_CASE("a win to keep is long, has a choice, and goes on for as long as only one move wins") {
    Solver solver(shippedBook);
    const std::vector<PrintedPuzzle> all = printedBy({"--goal", "keep", "--count", "9"});
    REQUIRE(all.size() == 9);
    for (const auto& [puzzle, goal, rating] : all) {
        INFO(moveString(puzzle.start.moves()), " ", moveString(puzzle.line));
        CHECK(goal == "keep");
        CHECK(puzzle.start.moveCount() <= 22);
        CHECK(movesToWin(puzzle.start, solver.solve(puzzle.start).lower) >= 8);
        CHECK(Tactics(puzzle.start).safe.size() >= 2);
        CHECK(puzzle.line.size() % 2 == 1);
        CHECK(puzzle.length() <= 6);
        for (int played = 0; played < std::ssize(puzzle.line); ++played) {
            const Game game = puzzle.after(played);
            CHECK((played % 2 == 0 ? movesThatWin(solver, game) == std::vector{puzzle.line[played]}
                                   : solver.solveMove(game, puzzle.line[played]) == solver.solve(game)));
        }
        const Game end = puzzle.after(static_cast<int>(puzzle.line.size()));
        for (const int reply : Tactics(end).open) {
            if (Game next = end; puzzle.length() < 6 && solver.solveMove(end, reply) == solver.solve(end)) {
                next.play(reply);
                CHECK(movesThatWin(solver, next).size() > 1);
            }
        }
    }
    CHECK(std::ranges::count_if(all, [](const auto& one) { return one.puzzle.length() >= 3; }) >= 3);
}

TEST_CASE("--rating gives puzzles within 200 of it, with the goal that was asked for") {
    for (const auto& [goal, rating] :
         {std::pair("win", 600), {"save", 1200}, {"keep", 1500}, {"keep", 2800}}) {
        const std::vector<PrintedPuzzle> all =
            printedBy({"--goal", goal, "--rating", std::to_string(rating), "--count", "2"});
        CHECK(all.size() == 2);
        for (const PrintedPuzzle& one : all) {
            CHECK(one.goal == std::string(goal));
            CHECK(std::abs(one.rating - rating) <= 200);
        }
    }
}

TEST_CASE("a goal that does not exist is a usage error, and one that the rules lack is said to be missing") {
    const Finished unknown = cli({"puzzles", "--count", "1", "--goal", "draw"});
    CHECK(unknown.status == 2);
    CHECK(contains(unknown.errors, "--goal must be win, save or keep"));
    const Finished none =
        cli({"puzzles", "--count", "1", "--goal", "keep", "--rows", "10", "--cols", "10", "--win", "3"});
    CHECK(none.status == 1);
    CHECK(contains(none.errors, "few such puzzles, or none"));
}
