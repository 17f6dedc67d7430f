// What the review says of a quiet mistake, and of how a game was lost, is true of the board.
#include "coach/downfall.hpp"
#include "coach/mistakes.hpp"
#include "coach/outlook.hpp"
#include "engine/tactics.hpp"
#include "support/games.hpp"
#include "support/reference.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("each side of a contrast has its move's outcome, and a picture of best play with its threats") {
    std::mt19937 random(7);
    Solver solver({}, 4'000'000);
    std::set<std::pair<bool, bool>> sorts;
    for (int round = 0; round < 80; ++round) {
        const Rules rules = round % 2 == 0 ? Rules() : Rules(5, 6, 4);
        const Game before = latePosition(random, rules, 18).value();
        const int column = randomColumn(random, before);
        const std::optional<Contrast> contrast = findContrast(solver, before, column, {});
        if (!contrast) {
            CHECK(std::ranges::count(Tactics(before).wins, column) == 1);
            continue;
        }
        INFO(writeRecord(before), ", column ", column + 1);
        CHECK(contrast->played.column == column);
        CHECK(solver.solveMove(before, contrast->better.column) == solver.solve(before));
        for (const Outlook& outlook : {contrast->better, contrast->played}) {
            const int score = solver.solveMove(before, outlook.column).lower;
            const int mover = before.playerToMove();
            CHECK(outlook.winner == (score == 0 ? EMPTY : (score > 0 ? mover : opponentOf(mover))));
            CHECK((outlook.winner == EMPTY || outlook.main.value().player == outlook.winner));
            const Game& picture = outlook.picture;
            for (int count = before.moveCount() + 1; count < picture.moveCount(); ++count) {
                CHECK(solver.solveMove(picture.after(count), picture.moves()[count]) ==
                      solver.solve(picture.after(count)));
            }
            for (const Threat& threat : outlook.threats()) {
                CHECK((picture.isOver() || threatAt(picture.board(), threat.cell, threat.player) == threat));
            }
            CHECK((!outlook.main || !outlook.rival || outlook.main->cell != outlook.rival->cell));
            sorts.insert({outlook.winner == EMPTY, outlook.rival.has_value()});
        }
    }
    CHECK(sorts.size() >= 3);
}

TEST_CASE("a downfall names the winning cell, when it became a threat, and what the loser's last move was") {
    using enum Downfall::Cause;
    const auto downfallIs = [](const char* moves, Cell cell, int madeOn, Downfall::Cause cause) {
        const Downfall found = downfallOf(gameOf(moves)).value();
        return found.decider.cell == cell && found.madeOn == madeOn && found.cause == cause;
    };
    CHECK(downfallIs("1212121", {3, 0}, 5, NO_BLOCK));
    CHECK(downfallIs("4455362", {0, 1}, 5, DOUBLE_THREAT));
    CHECK(downfallIs("1122737344", {1, 3}, 8, GIFT));
    CHECK(downfallOf(gameOf("35555272777224354344")).value().cause == STACKED_THREATS);
    CHECK(downfallOf(gameOf("3253465553533531221764466622612441411")).value().cause == NO_SAFE_MOVES);
    CHECK_FALSE(downfallOf(gameOf(TIE_MOVES)));
    CHECK_FALSE(downfallOf(gameOf("1212121"), 6));
}

TEST_CASE("the lost chance is the last win that was let go, and none for whoever won after all") {
    Solver solver(shippedBook);
    Review review(gameOf("434412121252"));
    runReview(solver, review, {});
    const int number = lostChanceOf(review, PLAYER_1).value();
    const auto wins = [&](int move) {
        return solver.reaches(review.game.after(move - 1), review.game.moves()[move - 1], 1, {});
    };
    CHECK(solver.solve(review.game.after(number - 1)).lower > 0);
    CHECK_FALSE(wins(number));
    for (int later = number + 1; later < review.game.moveCount(); later += 2) {
        CHECK(solver.solve(review.game.after(later)).lower <= 0);
    }
    CHECK_FALSE(lostChanceOf(review, PLAYER_2));
}
