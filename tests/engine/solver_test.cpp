// The solver against a plain search and published results, with every kernel that this processor runs.
#include "engine/columns.hpp"
#include "engine/follow_up.hpp"
#include "engine/tactics.hpp"
#include "support/reference.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr std::size_t TINY_TABLE = 256;
constexpr std::size_t SMALL_TABLE = 1'000'000;

/// A position from random play in which someone wins within three discs, which a plain search can see
/// on any board. Three in a row on a large board never lasts long enough for a late position.
std::pair<Game, int> quickWin(std::mt19937& random, const Rules& rules) {
    while (true) {
        const Game finished = randomGame(random, rules);
        Game game = finished.after(finished.moveCount() - 3);
        for (int column = 0; column < rules.columns() && winningColumns(game).empty(); ++column) {
            if (game.play(column) != MoveResult::PLAYED) {
                continue;
            }
            const bool twoThreats = winningColumns(game).empty() &&
                                    winningColumns(game, opponentOf(game.playerToMove())).size() > 1;
            game.undo();
            if (twoThreats) {
                return {game, scoreOfWinningNow(game) - 1};
            }
        }
    }
}

Game mirrored(const Game& game) {
    Game image(game.rules());
    for (const int column : game.moves()) {
        image.play(game.rules().columns() - 1 - column);
    }
    return image;
}

/// Plays the column with the best score until the plain search can take over.
int scoreOfBestPlay(Solver& solver, Game game) {
    if (game.rules().cells() - game.moveCount() <= 10) {
        return referenceScore(game);
    }
    ColumnScores scores = unknownScores(game);
    solveColumns(solver, game, {}, scores);
    const auto best = std::ranges::max_element(
        scores, {}, [](const auto& score) { return score.value_or(Bounds{}).lower; });
    const int winNow = scoreOfWinningNow(game);
    game.play(static_cast<int>(best - scores.begin()));
    return game.isOver() ? winNow : -scoreOfBestPlay(solver, game);
}

} // namespace

TEST_CASE("positions under all 301 rule sets agree with the plain search, also with a tiny table") {
    std::mt19937 random(11);
    std::vector<Solver> solvers;
    for (const Kernel& kernel : availableKernels()) {
        solvers.emplace_back(Solver::BookSource{}, TINY_TABLE, kernel);
        solvers.emplace_back(Solver::BookSource{}, SMALL_TABLE, kernel);
    }
    int late = 0;
    for (const Rules& rules : Rules::all()) {
        for (const int empty : {9, 10, 11}) {
            std::optional<Game> game = latePosition(random, rules, empty);
            late += game ? 1 : 0;
            Game position = game.value_or(Game());
            int expected = 0;
            if (game) {
                expected = referenceScore(*game);
            } else {
                std::tie(position, expected) = quickWin(random, rules);
            }
            INFO(writeRecord(position));
            for (Solver& solver : solvers) {
                REQUIRE(solver.solve(position) == Bounds{expected, expected});
            }
        }
    }
    CHECK(late > 750);
}

TEST_CASE("the follow-up strategy never claims too much, on any height and win length") {
    std::mt19937 random(12);
    int claims = 0;
    int oddWins = 0;
    for (int round = 0; round < 4000; ++round) {
        const Rules rules = Rules::nearest(4 + below(random, 4), 4 + below(random, 3), 3 + below(random, 3));
        const int empty = 5 + below(random, 7);
        std::optional<Game> game = latePosition(random, rules, empty);
        if (!game || !winningColumns(*game, opponentOf(game->playerToMove())).empty()) {
            continue;
        }
        const Shape<Word64> shape(rules);
        const Position<Word64> position = shape.positionOf(*game);
        const int claim = waiterScore(shape, position, shape.threats(position.theirs(), position.taken));
        if (claim >= 0) {
            INFO(writeRecord(*game));
            REQUIRE(-referenceScore(*game) >= claim);
            ++claims;
            oddWins += empty % 2;
        }
    }
    CHECK(claims > 300);
    CHECK(oddWins > 10);
}

TEST_CASE("the empty boards have their published results") {
    Solver solver;
    for (const auto& [rows, columns, score] : std::initializer_list<std::array<int, 3>>{{4, 4, 0},
                                                                                        {4, 5, 0},
                                                                                        {5, 4, 0},
                                                                                        {5, 5, 0},
                                                                                        {6, 4, 0},
                                                                                        {6, 5, 0},
                                                                                        {5, 6, 0},
                                                                                        {4, 7, 0},
                                                                                        {4, 6, -1},
                                                                                        {4, 8, -1},
                                                                                        {6, 6, -1}}) {
        CHECK(solver.solve(Game({rows, columns, 4})) == Bounds{score, score});
    }
}

TEST_CASE("every kernel searches the same nodes, so that a budget of them ends alike") {
    std::vector<std::vector<int>> traces;
    for (const Kernel& kernel : availableKernels()) {
        Solver solver({}, SMALL_TABLE, kernel);
        CHECK(solver.solve(gameOf("226744515337")).lower == 7);
        CHECK(solver.solve(gameOf("475772722323")).lower == 4);
        std::vector<int>& trace = traces.emplace_back();
        std::mt19937 random(9);
        for (const Rules& rules : {Rules(5, 9, 4), Rules(6, 10, 4), Rules(7, 7, 5), Rules(8, 8, 6)}) {
            for (const int discs : {4, 8, 12, 16}) {
                if (const Game game = randomGame(random, rules, discs); !game.isOver()) {
                    const Bounds bounds = solver.solve(game, {25'000});
                    trace.insert(trace.end(), {bounds.lower, bounds.upper, static_cast<int>(solver.nodes())});
                }
            }
        }
        CHECK(trace == traces.front());
    }
}

TEST_CASE("a stopped search gives true bounds and leaves a true table") {
    Solver solver({}, SMALL_TABLE);
    const Game game = gameOf("475772722323");
    CHECK_FALSE(solver.solve(game, Budget{}.withSeconds(0)).isExact());
    CHECK_FALSE(solver.solve(game, {.shouldStop = [] { return true; }}).isExact());
    int stops = 0;
    for (Bounds known; !known.isExact(); ++stops) {
        const std::uint64_t before = solver.nodes();
        const std::uint64_t allowed = 100 + 300 * stops;
        known = solver.solve(game, {.nodes = allowed}, known);
        REQUIRE(solver.nodes() - before <= allowed + 1);
        REQUIRE(known.lower <= 4);
        REQUIRE(known.upper >= 4);
    }
    CHECK(stops > 3);
}

TEST_CASE("a lopsided score, which is sought from both ends in turns, is the one that single tests prove") {
    std::mt19937 random(8);
    for (int checked = 0; checked < 10;) {
        const Game game = randomGame(random, {5, 9, 4}, 17);
        Solver solver({}, SMALL_TABLE);
        const Bounds score = game.isOver() ? Bounds{} : solver.solve(game, {150'000});
        if (!score.isExact() || std::abs(score.lower) < 4 || solver.nodes() < 30'000) {
            continue;
        }
        Solver other({}, SMALL_TABLE);
        const auto isReached = [&](int target) {
            return std::ranges::any_of(Tactics(game).open,
                                       [&](int column) { return other.reaches(game, column, target, {}); });
        };
        INFO(writeRecord(game));
        CHECK(isReached(score.lower));
        CHECK_FALSE(isReached(score.lower + 1));
        ++checked;
    }
}

TEST_CASE("columns are scored for the player to move, and people count their own moves") {
    Solver solver({}, SMALL_TABLE);
    const Game game = gameOf("444", {4, 4, 3});
    ColumnScores scores = unknownScores(game);
    solveColumns(solver, game, {}, scores);
    Game copy = game;
    for (int column = 0; column < 4; ++column) {
        CHECK(scores[column].value().lower == referenceMoveScore(copy, column));
    }
    CHECK(movesToWin(Game(), 1) == 21);
    CHECK(movesToWin(gameOf("44553"), -18) == 1);
}

TEST_CASE("on 128-bit boards with 25 to 35 empty cells, kernels and mirror images agree on scores that play "
          "bears out") {
    std::mt19937 random(13);
    std::set<int> scores;
    int checked = 0;
    for (const Rules& rules :
         {Rules(8, 8, 4), Rules(7, 9, 4), Rules(8, 9, 5), Rules(10, 10, 5), Rules(9, 7, 6)}) {
        REQUIRE_FALSE(fitsWord64(rules));
        std::vector<Solver> solvers;
        for (const Kernel& kernel : availableKernels()) {
            solvers.emplace_back(Solver::BookSource{}, 8 * SMALL_TABLE, kernel);
        }
        for (int empty = 25; empty <= 35; ++empty) {
            std::optional<Game> game = latePosition(random, rules, empty);
            const Bounds score = game ? solvers.front().solve(*game, {.nodes = 100'000}) : Bounds{};
            if (!score.isExact()) {
                continue; // the test has to be quick
            }
            INFO(writeRecord(*game));
            for (Solver& solver : solvers) {
                REQUIRE(solver.solve(*game) == score);
                REQUIRE(solver.solve(mirrored(*game)) == score);
            }
            REQUIRE(scoreOfBestPlay(solvers.front(), *game) == score.lower);
            scores.insert(score.lower);
            ++checked;
        }
    }
    CHECK(checked >= 30);
    CHECK(scores.size() >= 8);
}
