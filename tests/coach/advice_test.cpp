// Hints and analysis say only what is true.
#include "presenters/hints.hpp"
#include "support/reference.hpp"
#include "text/coach.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

std::vector<std::string> wordsFor(const Game& game, const Budget& stop = {}) {
    Solver solver;
    std::vector<std::string> words;
    analyse(solver, game, stop, [&](const Analysis& labels) {
        words.clear();
        for (const ColumnValue& label : labels) {
            words.push_back(text::labelFor(label).whole + (label.isBest ? "!" : ""));
        }
    });
    return words;
}

} // namespace

TEST_CASE("a hint gives its reason") {
    Solver solver;
    CHECK(text::describe(findHint(solver, gameOf("121212"))) == "Column 1 wins now");
    CHECK(text::describe(findHint(solver, gameOf("11223"))) == "Column 4 blocks the other side's line");
    CHECK(text::describe(findHint(solver, gameOf("4455"))).ends_with(" makes two threats"));
    CHECK(text::describe(findHint(solver, gameOf("444443363433"))).ends_with(" wins in 13 moves"));
    CHECK(text::describe(findHint(solver, Game({10, 10, 5}), {.nodes = 1000}))
              .ends_with(" looks best, but that is a guess"));
}

TEST_CASE("a hint says what to look for, then where, then why") {
    Solver solver;
    for (const char* moves : {"121212", "11223", "4455", "44553", "444443363433"}) {
        const Hint hint = findHint(solver, gameOf(moves));
        const std::string column = std::to_string(hint.column + 1);
        const Advice advice = Advice::from(hint, {});
        CHECK(advice.words(HintStep::WHAT).headline.find_first_of("1234567") == std::string::npos);
        CHECK(advice.words(HintStep::WHERE).headline == "Try column " + column);
        CHECK(advice.words(HintStep::WHY).headline.starts_with("Column " + column));
        CHECK((hint.plan || !hint.threats.empty()));
    }
}

TEST_CASE("the hinted column has the best score") {
    std::mt19937 random(32);
    Solver solver({}, 100'000);
    for (int round = 0; round < 100; ++round) {
        Game game = latePosition(random, Rules(4 + round % 2, 4 + round % 3, 4), 1 + round % 10).value();
        REQUIRE(referenceMoveScore(game, findHint(solver, game).column) == referenceScore(game));
    }
}

TEST_CASE("analysis counts the winner's own moves, and marks the best columns") {
    CHECK(wordsFor(gameOf("444443363433")) ==
          std::vector<std::string>{"Win 14", "Win 13!", "Win 14", "Full", "Win 14", "Win 13!", "Loss 15"});
    CHECK(wordsFor(gameOf("11223", {4, 4, 4}))[0] == "Loss 1");
}

TEST_CASE("an estimate is never called a win, a draw or a loss") {
    const std::vector<std::string> words = wordsFor(gameOf("55", {10, 10, 5}), {.nodes = 2000});
    REQUIRE(words.size() == 10);
    for (const std::string& word : words) {
        CHECK(word.ends_with('?'));
    }
}
