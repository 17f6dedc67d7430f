// No claim of the coach's is false. Each is checked by replaying its line on the rules header.
#include "base/strings.hpp"
#include "coach/best_line.hpp"
#include "coach/explanation.hpp"
#include "presenters/story.hpp"
#include "support/process.hpp"
#include "support/reference.hpp"
#include "text/plan.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace connectx;
using namespace connectx::test;

namespace {

/// Whether the cell is empty, and a disc of the player's there would complete a line.
bool completes(Board board, Cell cell, int player) {
    if (board.at(cell) != EMPTY) {
        return false;
    }
    while (board.height(cell.column) < cell.row) {
        board.drop(cell.column, opponentOf(player));
    }
    return board.drop(cell.column, player) && !board.linesThrough(cell).empty();
}

void checkFinish(const Plan& plan) {
    const int winner = plan.decider.player;
    const int count = static_cast<int>(plan.line.size());
    REQUIRE((plan.finish == Finish::AT_ONCE) == (count == 1));
    if (count == 1) {
        return;
    }
    const Game trapped = plan.after(count - 2);
    const std::vector<int> open = winningColumns(trapped, winner);
    const Cell cell = plan.decider.cell;
    if (plan.finish == Finish::DOUBLE_THREAT) {
        REQUIRE(plan.blocked.value().cell.column != cell.column);
        REQUIRE(std::ranges::count(open, cell.column) + std::ranges::count(open, plan.blocked->cell.column) ==
                2);
    } else if (plan.finish == Finish::STACKED_THREATS) {
        REQUIRE(plan.blocked.value().cell == Cell{cell.row - 1, cell.column});
        REQUIRE(std::ranges::count(open, cell.column) == 1);
        REQUIRE(completes(trapped.board(), cell, winner));
    } else {
        REQUIRE(open.empty());
        REQUIRE(plan.after(count - 1).lastCell() == Cell{cell.row - 1, cell.column});
        for (int column = 0; column < trapped.rules().columns(); ++column) {
            Game next = trapped;
            REQUIRE((next.play(column) != MoveResult::PLAYED || winningColumns(next) == std::vector{column}));
        }
    }
}

void checkClaims(const Plan& plan) {
    const int winner = plan.decider.player;
    const int count = static_cast<int>(plan.line.size());
    const Game end = plan.after(count);
    const Cell cell = plan.decider.cell;
    REQUIRE(end.winner() == winner);
    REQUIRE(end.lastCell() == cell);
    for (const Cell part : plan.decider.line) {
        REQUIRE(std::ranges::count(end.winningCells(), part) == 1);
    }
    REQUIRE(plan.deciderStands == completes(plan.start.board(), cell, winner));
    checkFinish(plan);
    if (plan.isForcingSequence()) {
        int blocks = 0;
        for (int played = count % 2 == 1 ? 1 : 2; played < count - 2; played += 2, ++blocks) {
            REQUIRE(winningColumns(plan.after(played), winner) == std::vector{plan.line[played]});
        }
        REQUIRE(blocks == plan.forcingMoves);
    }
    if (plan.parity) {
        const Rules& rules = end.rules();
        const int discsBefore = (rules.columns() - 1) * rules.rows() + cell.row;
        REQUIRE((discsBefore % 2 == 0 ? PLAYER_1 : PLAYER_2) == winner);
        REQUIRE((plan.parity == Parity::ODD) == ((cell.row + 1) % 2 == 1));
    }
    if (plan.useless) {
        REQUIRE(completes(plan.start.board(), plan.useless->cell, opponentOf(winner)));
        REQUIRE(plan.useless->cell.column == cell.column);
        REQUIRE(plan.useless->cell.row > cell.row);
        REQUIRE(end.board().at(plan.useless->cell) == EMPTY);
    }
}

} // namespace

TEST_CASE("every claim about a win holds, in thousands of positions on boards of odd and even heights") {
    std::mt19937 random(13);
    std::map<std::string, int> seen;
    for (const Rules& rules : {Rules{}, Rules(5, 6, 4), Rules(5, 7, 4), Rules(7, 6, 4), Rules(4, 9, 4),
                               Rules(6, 5, 3), Rules(7, 8, 5)}) {
        Solver solver({}, 1'000'000);
        for (int round = 0; round < 450; ++round) {
            const std::optional<Game> game =
                latePosition(random, rules, rules.winLength() == 3 ? 24 : 8 + round % 14);
            const std::optional<Plan> plan = game ? findPlan(solver, *game, {}) : std::nullopt;
            if (plan) {
                INFO(writeRecord(*game));
                checkClaims(*plan);
                REQUIRE(plan->length() == movesToWin(*game, solver.solve(*game).lower));
                ++seen["plans"];
                ++seen["finish " + std::to_string(static_cast<int>(plan->finish))];
                seen["forcing"] += plan->isForcingSequence() ? 1 : 0;
                seen["useless"] += plan->useless ? 1 : 0;
                seen["first player on even rows"] +=
                    plan->parity == Parity::EVEN && plan->decider.player == PLAYER_1 ? 1 : 0;
                seen["first player on odd rows"] +=
                    plan->parity == Parity::ODD && plan->decider.player == PLAYER_1 ? 1 : 0;
            }
        }
    }
    CHECK(seen.at("plans") > 2000);
    for (const auto& [claim, count] : seen) {
        CHECK_MESSAGE(count >= 10, claim);
    }
    CHECK(seen.size() == 9);
}

TEST_CASE("each move of a best line keeps the score, to the end of the game") {
    std::mt19937 random(14);
    for (int round = 0; round < 120; ++round) {
        Solver solver({}, 100'000);
        Game game = latePosition(random, Rules(4 + round % 2, 4 + round % 3, 4), 1 + round % 9).value();
        const std::vector<int> line = bestLine(solver, game, {}).value();
        for (const int column : line) {
            REQUIRE(referenceMoveScore(game, column) == referenceScore(game));
            game.play(column);
        }
        REQUIRE(game.isOver());
    }
    Solver solver;
    CHECK_FALSE(bestLine(solver, Game({10, 10, 4}), {.nodes = 1000}));
}

TEST_CASE("a column that is called better is better, and a mistake is one") {
    std::mt19937 random(15);
    int mistakes = 0;
    Solver solver({}, 1'000'000);
    for (int round = 0; round < 60; ++round) {
        Review review(randomGame(random, Rules(4, 5, 4)));
        runReview(solver, review, {});
        for (const Mistake& mistake : mistakesOf(review)) {
            const Game before = review.game.after(mistake.number - 1);
            const Explanation found = explainMove(solver, review, mistake.number, {});
            const int played = solver.solveMove(before, review.game.moves()[mistake.number - 1]).lower;
            REQUIRE_FALSE(found.better.empty());
            for (const int column : found.better) {
                REQUIRE(solver.solveMove(before, column).lower > played);
            }
            REQUIRE(found.punishment.has_value() == (played < 0));
            REQUIRE(found.win.has_value() == (solver.solve(before).lower > 0));
            ++mistakes;
        }
    }
    CHECK(mistakes > 100);
}

TEST_CASE("what is said of a long win names its cell, and says that it is about one line") {
    Solver solver;
    for (const char* moves : {"4444433634337", "44355442233134334117227"}) {
        const Plan plan = findPlan(solver, gameOf(moves), {}).value();
        const text::Commentary said = text::explain(plan, {});
        CHECK(contains(lowerCase(said.sentences.at(0)), "one line of best play"));
        CHECK(contains(said.sentences[0], std::to_string(plan.decider.cell.column + 1)));
        CHECK(std::ranges::count(said.terms, text::Term::THREAT) == 1);
    }
}

TEST_CASE("a story explains a term where it first appears, and nowhere else") {
    Solver solver;
    std::vector<std::string> definitions;
    const Match match{{}, gameOf("4444433634337676661316111125222555777755"), {}, {}, 0, 10};
    for (const Passage& paragraph : storyOf(solver, match).paragraphs) {
        std::ranges::copy(paragraph.definitions, std::back_inserter(definitions));
    }
    CHECK(std::ranges::count(definitions, text::define(text::Term::THREAT)) == 1);
}
