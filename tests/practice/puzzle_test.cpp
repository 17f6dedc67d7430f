// Made puzzles are sound, by a search that shares no code with their maker; and answers are judged truly.
#include "engine/tactics.hpp"
#include "practice/answer.hpp"
#include "practice/own_mistakes.hpp"
#include "practice/puzzle_maker.hpp"
#include "support/process.hpp"
#include "support/reference.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

#include <sstream>

using namespace connectx;
using namespace connectx::test;

namespace {

/// 1, 0 or -1 for the mover. The plain search does it wherever it is quick enough.
int outcomeOfMove(Solver& solver, Game game, int column) {
    const int score = game.rules().cells() - game.moveCount() <= 10 ? referenceMoveScore(game, column, -1, 1)
                                                                    : solver.solveMove(game, column).lower;
    return std::clamp(score, -1, 1);
}

void requireSound(Solver& solver, const Puzzle& puzzle) {
    INFO(writeRecord(puzzle.start), " ", moveString(puzzle.line));
    const int wanted = puzzle.goal == Goal::WIN ? 1 : 0;
    REQUIRE(puzzle.line.size() % 2 == 1);
    REQUIRE(puzzle.plan().has_value() == (puzzle.goal == Goal::WIN));
    for (int played = 0; played < std::ssize(puzzle.line); ++played) {
        const Game game = puzzle.after(played);
        if (played % 2 == 1) {
            REQUIRE(solver.solveMove(game, puzzle.line[played]) == solver.solve(game));
        } else if (!puzzle.after(played + 1).isOver()) {
            for (const int column : Tactics(game).open) {
                REQUIRE((outcomeOfMove(solver, game, column) >= wanted) == (column == puzzle.line[played]));
            }
        }
    }
    const Game before = puzzle.start.after(puzzle.start.moveCount() - 1);
    if (Examiner::isNearEnd(before)) {
        REQUIRE(outcomeOfMove(solver, before, puzzle.start.moves().back()) <
                std::clamp(solver.solve(before).lower, -1, 1));
    }
}

Answer::Kind judged(const Puzzle& puzzle, int column) {
    Solver solver({}, 100'000);
    return judgeAnswer(solver, puzzle, column).kind;
}

} // namespace

TEST_CASE("every puzzle has one right move at each step, after a mistake, and the best replies") {
    Solver solver({}, 4'000'000);
    for (const Rules& rules : {Rules(), Rules(4, 4, 3), Rules(5, 5, 4), Rules(5, 6, 5), Rules(8, 8, 4)}) {
        PuzzleMaker maker(rules, 3);
        for (int made = 0; made < 6; ++made) {
            const PuzzleQuery wish{.goal = made % 3 == 0 ? Goal::SAVE : Goal::WIN};
            const Puzzle puzzle = maker.next(wish).value();
            if (Examiner::isNearEnd(puzzle.start)) {
                requireSound(solver, puzzle);
            }
            CHECK(puzzle.goal == wish.goal);
        }
    }
}

TEST_CASE("a puzzle can be chosen by its theme, and a longer one is rated higher") {
    PuzzleMaker maker(Rules(5, 6, 4), 1);
    for (const Idea theme : PUZZLE_THEMES) {
        CHECK(ideaOf(maker.next({.theme = theme}).value()) == theme);
    }
    const Puzzle forcing{gameOf("444263751565523341"), Goal::WIN, {3, 3, 6, 5, 5, 2, 5}};
    CHECK(ideaOf(forcing) == Idea::FORCING_SEQUENCE);
    CHECK(ratingOf(forcing) > ratingOf(forcing.from(4)));
    CHECK(ratingOf(forcing.from(4)) > ratingOf(forcing.from(6)));
}

TEST_CASE("the daily puzzle depends on the date alone") {
    using namespace std::chrono;
    const Puzzle puzzle = dailyPuzzle(2027y / 1 / 1);
    CHECK(dailyPuzzle(2027y / 1 / 2).start != puzzle.start);
    CHECK(dailyPuzzle(2027y / 1 / 1).start == puzzle.start);
    Solver solver;
    requireSound(solver, puzzle);
    CHECK_THROWS_AS((void)dailyPuzzle(2027y / 1 / 1, {.shouldStop = [] { return true; }}), OutOfBudget);
}

TEST_CASE("a search for a puzzle that there is not ends after its nodes, and the same ones each time") {
    constexpr std::uint64_t NODES = 200'000;
    std::set<std::uint64_t> counts;
    for (int round = 0; round < 2; ++round) {
        PuzzleMaker maker(Rules(4, 4, 4), 1);
        CHECK_FALSE(maker.next({.goal = Goal::KEEP}, {}, NODES));
        CHECK(maker.nodes() < NODES + PuzzleMaker::PATIENCE / 4);
        counts.insert(maker.nodes());
    }
    CHECK(counts.size() == 1);
}

TEST_CASE("a right move is never marked wrong, and a wrong one is refuted") {
    using enum Answer::Kind;
    std::mt19937 random(5);
    Solver solver({}, 1'000'000);
    int refuted = 0;
    for (int tried = 0; tried < 60; ++tried) {
        const Game game = latePosition(random, Rules(5, 6, 4), 12).value();
        Examiner examiner(solver, {});
        if (!examiner.canWinWithin(game, 6)) {
            continue;
        }
        const Puzzle puzzle{game, Goal::WIN, examiner.winningLine(game, 6)};
        for (const int column : Tactics(game).open) {
            const Answer answer = judgeAnswer(solver, puzzle, column);
            const int outcome = outcomeOfMove(solver, game, column);
            REQUIRE((answer.kind == WRONG) == (outcome <= 0));
            if (puzzle.length() > 1) {
                REQUIRE(answer.punishment.has_value() == (outcome < 0));
                REQUIRE(answer.reply.has_value() == (outcome == 0));
            }
            refuted += answer.kind == WRONG ? 1 : 0;
        }
    }
    CHECK(refuted > 20);
    CHECK(judged({gameOf("5566", {10, 10, 4}), Goal::WIN, {3, 2, 6}}, 6) == RIGHT);
    CHECK(judged({gameOf("556644", {10, 10, 4}), Goal::WIN, {2}}, 6) == RIGHT);
    CHECK(judged({gameOf("414147", {10, 10, 4}), Goal::WIN, {3}}, 9) == WRONG);
    CHECK(judged({gameOf("415167", {10, 10, 4}), Goal::WIN, {2}}, 2) == RIGHT);
    CHECK(judged({gameOf("41526T", {10, 10, 4}), Goal::WIN, {2}}, 4) == SLOWER);
}

TEST_CASE("own mistakes become puzzles on any board, and sound moves do not") {
    using enum Mistake::Kind;
    Solver solver({}, 1'000'000);
    Examiner examiner(solver, {});
    for (const Rules& rules : {Rules(), Rules(10, 10, 4)}) {
        const std::vector<OwnMistake> found =
            ownMistakesIn(examiner, {gameOf("44557666", rules), 0, PLAYER_2});
        REQUIRE_FALSE(found.empty());
        CHECK(found[0].kind == ALLOWS_TRAP);
        CHECK(moveString(found[0].puzzle.start.moves()) == "445");
        CHECK(judged(found[0].puzzle, 2) == Answer::Kind::RIGHT);
        CHECK(judged(found[0].puzzle, 5) == Answer::Kind::RIGHT);
        CHECK(judged(found[0].puzzle, 4) == Answer::Kind::WRONG);
        CHECK(ownMistakeIn(examiner, gameOf("1212126", rules)).value().kind == MISSED_WIN);
        CHECK(ownMistakeIn(examiner, gameOf("121212", rules)).value().kind == MISSED_BLOCK);
        CHECK_FALSE(ownMistakeIn(examiner, gameOf("121211", rules)));
    }
}

TEST_CASE("a win or a tie that was let go in the opening or the middle becomes a puzzle too") {
    Solver solver(shippedBook);
    Examiner examiner(solver, {});
    for (const auto& [moves, goal] :
         {std::pair("434", Goal::KEEP), {"4444433634337", Goal::KEEP}, {"31", Goal::HOLD}}) {
        INFO(std::string(moves));
        const Game game = gameOf(moves);
        const Mistake last{game.moveCount()};
        const std::vector<OwnMistake> found = ownMistakesIn(examiner, {game, last.number - 1, last.player()});
        REQUIRE(found.size() == 1);
        const Puzzle puzzle = ownMistakeIn(examiner, found[0].game).value().puzzle;
        CHECK(puzzle.goal == goal);
        for (const int column : Tactics(puzzle.start).open) {
            CHECK((judgeAnswer(solver, puzzle, column).kind == Answer::Kind::RIGHT) ==
                  (outcomeOfMove(solver, puzzle.start, column) >= (goal == Goal::KEEP ? 1 : 0)));
        }
    }
    CHECK(ownMistakesIn(examiner, {gameOf("436"), 0, PLAYER_1}).empty());
}

TEST_CASE("puzzles prints different ones, the same for a seed, with a third saves and wins of every length") {
    const Words command{"puzzles", "--count", "18", "--seed", "7", "--rows", "5", "--cols", "5"};
    const Finished made = cli(command);
    REQUIRE(made.status == 0);
    CHECK(cli(command).output == made.output);
    Solver solver({}, 1'000'000);
    std::set<std::string> positions;
    std::set<int> lengths;
    int saves = 0;
    std::istringstream lines(made.output);
    for (std::string moves, goal, rating, line; lines >> moves >> goal >> rating >> line;) {
        Puzzle puzzle{gameOf(moves, {5, 5, 4}), goal == "win" ? Goal::WIN : Goal::SAVE};
        std::ranges::transform(line, std::back_inserter(puzzle.line),
                               [](char symbol) { return symbol - '1'; });
        requireSound(solver, puzzle);
        CHECK(std::stoi(rating) > 0);
        positions.insert(moves);
        saves += goal == "save" ? 1 : 0;
        lengths.insert(goal == "win" ? std::min(puzzle.length(), 5) : 1);
    }
    CHECK(positions.size() == 18);
    CHECK(saves == 6);
    CHECK(lengths == std::set{1, 2, 3, 4, 5});
    CHECK(cli({"puzzles"}).status == 2);
}
