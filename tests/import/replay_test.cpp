// Kaggle's replays and observations.
#include "support/games.hpp"
#include "support/readings.hpp"

#include <fmt/format.h>

using namespace connectx;
using namespace connectx::test;

namespace {

std::string observationOf(const Game& game, int mark, const std::string& gap = " ") {
    std::string cells;
    for (int row = game.rules().rows() - 1; row >= 0; --row) {
        for (int column = 0; column < game.rules().columns(); ++column) {
            cells += fmt::format("{}{}{}", cells.empty() ? "" : ",", gap, game.board().at({row, column}));
        }
    }
    return fmt::format(R"({{"remainingOverageTime": 60, "step": {}, "mark": {}, "board": [{}]}})",
                       game.moveCount(), mark, cells);
}

/// A replay with one step for each of `positions`. `gap` stands before each cell.
std::string replayOf(const std::vector<Game>& positions, const std::string& gap = " ") {
    std::string steps;
    for (const Game& game : positions) {
        steps += fmt::format(
            R"({}[{{"action": 0, "observation": {}, "status": "ACTIVE"}}, {{"observation": {{"mark": 2}}}}])",
            steps.empty() ? "" : ", ", observationOf(game, 1, gap));
    }
    const Rules& rules = positions.front().rules();
    return fmt::format(
        R"({{"configuration": {{"rows": {}, "columns": {}, "inarow": {}}}, "info": {{"TeamNames": ["Ann's Connect 9", "win=3"]}},)"
        R"("specification": {{"observation": {{"board": {{"default": []}}}}, "rows": {{"default": 6}}}}, "steps": [{}]}})",
        rules.rows(), rules.columns(), rules.winLength(), steps);
}

std::vector<Game> stepsOf(const Game& game) {
    std::vector<Game> positions;
    for (int count = 0; count <= game.moveCount(); ++count) {
        positions.push_back(game.after(count));
    }
    return positions;
}

} // namespace

TEST_CASE("a replay is the game as it was played") {
    std::mt19937 random(9);
    for (int round = 0; round < 20; ++round) {
        const Game game = randomGame(
            random, Rules::nearest(4 + below(random, 7), 4 + below(random, 7), 3 + below(random, 4)));
        const Reading reading = readText(replayOf(stepsOf(game)));
        REQUIRE(reading.game == game);
        REQUIRE(reading.startingDiscs() == 0);
    }
}

TEST_CASE("a replay may be large, and may end with a step in which nobody moved") {
    const std::string indented = replayOf(stepsOf(gameOf(TIE_MOVES)), '\n' + std::string(60, ' '));
    REQUIRE(indented.size() > 100'000);
    CHECK(outcome(indented) == TIE_MOVES);
    CHECK(outcome(replayOf({gameOf("-"), gameOf("4"), gameOf("4")})) == "4");
}

TEST_CASE("boards that are not the steps of one game are refused") {
    checkRefusals({{replayOf({gameOf("-"), gameOf("44")}), "more than one board"},
                   {replayOf({gameOf("44"), gameOf("445")}), "more than one board"},
                   {replayOf({gameOf("-"), gameOf("4"), gameOf("-")}), "more than one board"}});
}

TEST_CASE("in an observation 1 has started, whoever observes") {
    for (const char* moves : {"2536", "25364", "15353575", TIE_MOVES}) {
        checkBoards({{observationOf(gameOf(moves), 1), moves}, {observationOf(gameOf(moves), 2), moves}});
    }
}
