// A server's file in format 2 opens whole.
#include "net/server/game_file.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a server's format 2 file has its game, seats, score, ending, offer, clocks and last game") {
    const TempFolder home;
    net::GameFile file(home.write("server.db", readFile(SOURCE_FOLDER "/tests/fixtures/server-format-2.db")));
    const net::StoredGame game = file.load("7a58y51q0a", 0).value();
    const net::GameState& state = game.state;
    CHECK(game.holders.one.starts_with("12ed23a1"));
    CHECK(game.holders.two.starts_with("82dd9695"));
    CHECK(state.match.lineup == Lineup{{Distant{"Mia"}, Distant{"Ben"}}, Seat::TWO});
    CHECK(state.match.game == gameOf("45"));
    CHECK(state.match.stopped == Outcome{Outcome::Reason::RESIGNATION, Seat::ONE});
    CHECK(state.match.score() == MatchScore{{2, 0}});
    CHECK(state.round == 2);
    CHECK(state.match.swapRule == SwapRule::ON);
    CHECK(state.clocks == net::Clocks{{180'000, 2'000}, {171'500, 180'000}});
    CHECK(file.uptimeOf(game.run) - game.since == 250);
    CHECK(state.lastGame.value().isSwapped());
    CHECK(state.lastGame.value().stopped == Outcome{Outcome::Reason::TIMEOUT, Seat::ONE});
    CHECK(state.offer == Offer{Offer::Kind::REMATCH, Seat::TWO});
}
