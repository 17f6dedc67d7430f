// The swap rule, from the referee and the computer's choices to what History and game files keep.
#include "engine/swap.hpp"
#include "match/referee.hpp"
#include "records/game_text.hpp"
#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/storage.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;
using enum Seat;

namespace {

Referee afterSwap(const Lineup& lineup = {}) {
    Referee referee(Match::from(lineup, Game(), true));
    REQUIRE_FALSE(referee.apply(ONE, request::Drop{3}).refusal);
    REQUIRE_FALSE(referee.apply(TWO, request::Swap{}).refusal);
    return referee;
}

} // namespace

TEST_CASE("only the answer to the first disc can be a swap") {
    constexpr Refusal NO_SWAP{Refusal::Reason::NO_SWAP};
    CHECK(Referee(Match::from({}, gameOf("4"))).apply(TWO, request::Swap{}).refusal == NO_SWAP);
    CHECK(Referee(Match::from({}, Game(), true)).apply(ONE, request::Swap{}).refusal == NO_SWAP);
    CHECK(Referee(Match::from({}, gameOf("44"), true)).apply(ONE, request::Swap{}).refusal == NO_SWAP);
    CHECK(Referee(Match::from({}, gameOf("4"), true)).apply(ONE, request::Swap{}).refusal);
    CHECK(afterSwap().apply(ONE, request::Swap{}).refusal == NO_SWAP);
}

TEST_CASE("whoever swaps has started and can win with that disc, and the seats still open in turn") {
    Referee referee = afterSwap();
    CHECK(referee.match().game == gameOf("4"));
    CHECK(referee.match().lineup.starter == TWO);
    for (int disc = 0; disc < 3; ++disc) {
        CHECK_FALSE(referee.apply(ONE, request::Drop{0}).refusal);
        CHECK_FALSE(referee.apply(TWO, request::Drop{3}).refusal);
    }
    CHECK(referee.match().score() == MatchScore{{0, 1}});
    referee.apply(ONE, request::PlayAgain{});
    CHECK(referee.match().seatToMove() == TWO);
    CHECK(referee.match().swapRule == SwapRule::ON);
}

TEST_CASE("a swap is a turn, which undo and a take-back give back") {
    Referee alone = afterSwap();
    alone.apply(ONE, request::Undo{});
    CHECK(alone.match().maySwap());
    CHECK(alone.match().seatToMove() == TWO);

    Referee againstComputer = afterSwap({{Person{}, Computer{Level::HARD}}});
    againstComputer.apply(ONE, request::Undo{});
    CHECK(againstComputer.match().game.moveCount() == 0);
    CHECK(againstComputer.match().seatToMove() == ONE);

    Referee friends = afterSwap({{Distant{}, Distant{}}});
    friends.apply(ONE, request::Drop{0});
    friends.apply(TWO, request::TakeBack{});
    friends.apply(ONE, request::Accept{});
    CHECK(friends.match().game == gameOf("4"));
    CHECK(friends.match().maySwap());
    CHECK(friends.match().seatToMove() == TWO);
}

TEST_CASE("master takes a person's middle disc, and the game is the computer's in review and results") {
    Driver driver(shippedBook);
    driver.apply(command::StartMatch{Match::from({{Person{"Ann"}, Computer{Level::MASTER}}}, Game(), true)});
    const auto play = [&](const char* column) {
        driver.drop(column);
        driver.settle(1);
        driver.wait(1);
    };
    play("4");
    CHECK(driver.board().match.isSwapped());
    while (!driver.board().match.outcome()) {
        play(driver.board().match.game.board().hasRoom(0) ? "1" : "7");
    }
    CHECK(driver.board().match.outcome().value().winner == TWO);
    CHECK(driver.records.standings().at(0).unaided == Results{.losses = 1});
    CHECK(driver.board().match.unjudgedMoves() == 1);
}

TEST_CASE("History and game files keep the swap, and how a game ended") {
    using enum Outcome::Reason;
    const TempFolder folder;
    Archive archive(folder.path / "connectx.db");
    for (const Outcome& ending : {Outcome{TIMEOUT, ONE}, Outcome{RESIGNATION, TWO}, Outcome{CALLED_OFF}}) {
        Match match = afterSwap().match();
        match.stopped = ending;
        archive.save({}, match);
        const SavedMatch saved = archive.newest().value();
        CHECK(saved.match == match);

        Driver driver;
        driver.apply(command::OpenText{writeGameFile(saved)});
        const Match opened = driver.board().match;
        CHECK(opened.outcome() == ending);
        CHECK(opened.isSwapped());
        CHECK(opened.lineup.starter == TWO);
    }
    CHECK(archive.standings().at(0).unaided == Results{.wins = 1, .losses = 1});
}

TEST_CASE("master opens with a drawing disc and takes only a winning one, and weaker levels err more") {
    Solver solver(shippedBook);
    const auto scoreOf = [&](int column) { return solver.solveMove(Game(), column, {}).lower; };
    for (int column = 0; column < 7; ++column) {
        CHECK(scoreOf(chooseEvenOpening({}, 500, column, solver)) == 0);
        CHECK(wantsSwap(gameOf(std::to_string(column + 1)), 500, column, solver) == (scoreOf(column) > 0));
    }
    int before = 0;
    for (const int strength : {100, 300, 500}) {
        int taken = 0;
        for (int seed = 0; seed < 60; ++seed) {
            taken += wantsSwap(gameOf("4"), strength, seed, solver) ? 1 : 0;
        }
        CHECK(taken > std::exchange(before, taken));
    }
}
