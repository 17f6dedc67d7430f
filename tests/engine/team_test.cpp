// Several threads in one search: the same scores as one, and whole entries. It also runs under
// ThreadSanitizer.
#include "engine/columns.hpp"
#include "engine/opponent.hpp"
#include "support/games.hpp"

#define KERNEL portable
#include "engine/kernel/proof_table.hpp"

#include <doctest/doctest.h>

#include <future>

using namespace connectx;
using namespace connectx::test;

namespace {

Solver solverOn(Threads threads, std::size_t tableBytes = 1'000'000) {
    Solver solver({}, tableBytes);
    solver.use(threads);
    return solver;
}

} // namespace

TEST_CASE("threads find the scores that one finds, also in a table so small that they meet in every bucket") {
    std::mt19937 random(31);
    Solver alone = solverOn({1});
    std::array teams{solverOn({2}), solverOn({5}, 20'000), solverOn({3, true})};
    int longSearches = 0;
    for (const auto& [rules, discs] : {std::pair(Rules{}, 15), {Rules(5, 9, 4), 18}, {Rules(9, 7, 4), 20}}) {
        for (int round = 0; round < 12; ++round) {
            const Game game = randomGame(random, rules, discs);
            const std::uint64_t before = alone.nodes();
            const Bounds score = game.isOver() ? Bounds{} : alone.solve(game, {.nodes = 20'000});
            if (!score.isExact()) {
                continue;
            }
            longSearches += alone.nodes() - before > 2000 ? 1 : 0;
            INFO(writeRecord(game));
            for (Solver& team : teams) {
                REQUIRE(team.solve(game) == score);
            }
        }
    }
    CHECK(longSearches >= 4);
}

TEST_CASE("a team that is stopped again and again gives true bounds, and then the score") {
    Solver solver = solverOn({3});
    const Game game = gameOf("475772722323");
    int stops = 0;
    for (Bounds known; !known.isExact(); ++stops) {
        known =
            solver.solve(game, {.nodes = 1000 + 200 * static_cast<unsigned>(stops), .mayVary = true}, known);
        REQUIRE(known.lower <= 4);
        REQUIRE(known.upper >= 4);
    }
    CHECK(stops > 0);
}

TEST_CASE("helpers join a search that may vary, and stay out of one that has a number of nodes") {
    const Game game({8, 8, 4});
    Solver solver = solverOn({2});
    (void)solver.solve(game, {.nodes = 20'000});
    CHECK(solver.nodes() == 20'001);

    // The calling thread is asked once in about a thousand of its own nodes, so the rest are a helper's.
    std::uint64_t own = solver.nodes();
    CHECK_FALSE(
        solver.solve(game, {.shouldStop = [&] { return solver.nodes() > (own += 1100) + 5000; }}).isExact());
}

TEST_CASE("master repeats its move for a seed, however many threads it has") {
    for (const Game& game : {gameOf("226744515337"), gameOf("3344", {5, 6, 4})}) {
        Solver alone = solverOn({1});
        Solver team = solverOn({4});
        for (int seed = 0; seed < 3; ++seed) {
            CHECK(chooseMove(game, Level::MASTER, seed, team) ==
                  chooseMove(game, Level::MASTER, seed, alone));
        }
    }
}

TEST_CASE("a bucket that threads fight over never gives one key's bounds for another") {
    portable::Bucket<Word128> bucket{};
    const auto fight = [&](unsigned seed) {
        std::mt19937 random(seed);
        std::pair<int, int> rightAndWrong;
        for (int round = 0; round < 50'000; ++round) {
            // Keys share halves, so half of one and half of another make a third.
            const int number = below(random, 9);
            const Word128 key =
                static_cast<Word128>(1 + number / 3) << 64 | static_cast<unsigned>(1 + number % 3);
            if (const Bounds found = bucket.find(key); found != Bounds{}) {
                ++(found == Bounds{-number, number} ? rightAndWrong.first : rightAndWrong.second);
            }
            bucket.store(key, {-number, number}, round, true);
        }
        return rightAndWrong;
    };
    auto other = std::async(std::launch::async, fight, 1);
    const auto [right, wrong] = fight(2);
    const auto [otherRight, otherWrong] = other.get();
    CHECK(right + otherRight > 1000);
    CHECK(wrong + otherWrong == 0);
}

TEST_CASE("a table keeps its entries as it grows, and a reader meanwhile finds nothing false") {
    using Table = portable::ProofTable<Word64>;
    constexpr Word64 KEYS = 300;
    Table table(Table::MOST_SEGMENTS * 1024 * sizeof(portable::Bucket<Word64>), Table::MOST_SEGMENTS);
    const auto boundsOf = [](Word64 key) { return Bounds{-static_cast<int>(key % 20), 3}; };
    for (Word64 key = 1; key <= KEYS; ++key) {
        table.bucketFor(key)->store(key, boundsOf(key), key, false);
    }
    const portable::Bucket<Word64>* first = table.bucketFor(KEYS);
    auto reader = std::async(std::launch::async, [&] {
        int wrong = 0;
        for (Word64 round = 0; round < 200'000; ++round) {
            const Word64 key = 1 + round % KEYS;
            const Bounds found = table.bucketFor(key)->find(key);
            wrong += found != Bounds{} && found != boundsOf(key) ? 1 : 0;
        }
        return wrong;
    });
    table.count(1'000'000);
    for (unsigned step = 0; step < Table::MOST_SEGMENTS + 1; ++step) {
        table.grow(true);
        for (Word64 key = 1; key <= KEYS; ++key) {
            REQUIRE(table.bucketFor(key)->find(key) == boundsOf(key));
        }
    }
    CHECK(table.bucketFor(KEYS) != first);
    CHECK(reader.get() == 0);
}
