// Estimates are always there, never look like proofs, and mostly agree with them.
#include "engine/curve.hpp"
#include "engine/estimate.hpp"
#include "engine/tactics.hpp"
#include "support/forecasts.hpp"
#include "support/games.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("under every rule set, even with no budget, an estimate is from 1 to 99") {
    std::mt19937 random(44);
    for (const Rules& rules : Rules::all()) {
        const Game whole = randomGame(random, rules);
        const Game last = whole.after(whole.moveCount() - 1);
        INFO(writeRecord(whole));
        REQUIRE(estimateMove(last, whole.moves().back(), {0}) == (whole.isTie() ? 50 : 99));
        const int estimate = estimatePosition(whole.after(below(random, whole.moveCount())),
                                              {.shouldStop = [] { return true; }});
        REQUIRE(estimate >= 1);
        REQUIRE(estimate <= 99);
    }
}

TEST_CASE("estimates repeat, are given for the columns asked about, and see a trap") {
    const Game game = gameOf("4455", {10, 10, 4});
    const Estimates estimates = estimateMoves(game, {2, 9}, {5000});
    CHECK(estimates == estimateMoves(game, {2, 9}, {5000}));
    CHECK(estimates[2] == 99);
    CHECK(estimates[9] < 99);
    CHECK(std::ranges::count(estimates, std::optional<int>()) == 8);
    CHECK(estimatePosition(gameOf("44553", {10, 10, 4}), {100}) == 1);
}

TEST_CASE("a small search explains most of the variance in the default board's openings") {
    std::mt19937 random(45);
    Solver solver(shippedBook);
    std::vector<Forecast> forecasts;
    for (int round = 0; round < 200; ++round) {
        const Game game = randomGame(random, {}, 3 + round % 4);
        forecasts.push_back({estimatePosition(game, {1000}), resultOfScore(solver.solve(game).lower)});
    }
    CHECK(varianceExplained(forecasts) > 0.5);
}

TEST_CASE("empty boards with lines of six or more are estimated near 50") {
    for (const Rules& rules : Rules::all()) {
        if (rules.winLength() >= 6) {
            const Game game(rules);
            INFO(writeRecord(game));
            for (const std::optional<int>& estimate : estimateMoves(game, Tactics(game).open, {300})) {
                REQUIRE(std::abs(estimate.value() - 50) <= 10);
            }
        }
    }
}

TEST_CASE("a curve treats both players alike, and leans to 50 beyond its evidence") {
    for (const int length : {3, 4, 5, 6, 9}) {
        const Game game(Rules(9, 9, length));
        CHECK(percentOf(0, game) == 50);
        CHECK(percentOf(300, game) + percentOf(-300, game) == 100);
    }
    CHECK(percentOf(300, Game({10, 10, 4})) < percentOf(300, Game()));
}

TEST_CASE("with four in a row, an edge counts for more early in a game, and for less on a narrow board") {
    const Curve curve = curveFor({});
    CHECK(curve.resultOf(200, {}, 4) > curve.resultOf(200, {}, 20));
    CHECK(curve.resultOf(200, {10, 4, 4}, 4) < curve.resultOf(200, {4, 10, 4}, 4));
}

TEST_CASE("what is proven overrules an estimate") {
    CHECK(expectedResult({}, 73) == 73);
    CHECK(expectedResult({1, 20}, 3) == 100);
    CHECK(expectedResult({-20, -1}, 97) == 0);
    CHECK(expectedResult({0, 0}, 97) == 50);
    CHECK(expectedResult({0, 20}, 30) == 50);
    CHECK(expectedResult({0, 20}, 70) == 70);
    CHECK(expectedResult({-20, 0}, 70) == 50);
    CHECK(undecidedColumns({Bounds{}, {}, Bounds{0, 0}, Bounds{0, 5}, Bounds{1, 5}, Bounds{-5, -1}}) ==
          std::vector{0, 3});
}
