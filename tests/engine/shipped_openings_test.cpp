// The opening books that come with the game.
#include "engine/reach.hpp"
#include "engine/solver.hpp"
#include "support/games.hpp"
#include "system/books.hpp"
#include "system/paths.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace connectx;
using namespace connectx::test;

TEST_CASE(
    "the default board's covers every position up to 8 discs, and a random sample agrees with the solver") {
    const Book book = shippedBook({});
    const Shape<Word128> shape(Rules{});
    CHECK(book.find({}) == 1);
    std::mt19937 random(2);
    Solver solver;
    for (int round = 0; round < 20'000; ++round) {
        const Game game = randomGame(random, {}, round < 20 ? 8 : round % 9);
        const std::optional<int> score = book.find(shape.positionOf(game));
        REQUIRE(score.has_value() == !game.isOver());
        if (score && round < 20) {
            CHECK(score == solver.solve(game).lower);
        }
    }
}

TEST_CASE("all take at most 8 MB, and give the empty boards their published results") {
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(assetsFolder() / "books")) {
        bytes += file.file_size();
    }
    CHECK(bytes <= 8'000'000);
    CHECK(std::filesystem::file_size(assetsFolder() / "books" / "6x7.book") <= 1'000'000);
    const std::map<std::pair<int, int>, int> decisive{{{4, 8}, -1}, {{4, 9}, -1}, {{4, 10}, -1},
                                                      {{5, 8}, 1},  {{6, 6}, -1}, {{6, 7}, 1},
                                                      {{7, 6}, 1},  {{8, 6}, -1}};
    int books = 0;
    for (const Rules& rules : Rules::all()) {
        const Book book = shippedBook(rules);
        CHECK((book.size() > 0) == needsBook(rules));
        if (book.size() > 0) {
            const auto published = decisive.find({rules.rows(), rules.columns()});
            CHECK(book.find({}) == (published == decisive.end() ? 0 : published->second));
            ++books;
        }
    }
    CHECK(books == 17);
}

TEST_CASE("each one's bounds on random positions agree with a search without it") {
    std::mt19937 random(3);
    Solver solver({}, 4'000'000);
    for (const Rules& rules : Rules::all()) {
        const Book book = shippedBook(rules);
        const Shape<Word128> shape(rules);
        for (int checked = 0, round = 0; book.size() > 0 && checked < 3 && round < 20'000; ++round) {
            const Game game = randomGame(random, rules, std::min(book.mostDiscs(), 9));
            const Bounds claimed = game.isOver() ? Bounds{} : book.boundsOf(shape.positionOf(game));
            if (claimed != Bounds{}) {
                const Bounds both = claimed.with(solver.solve(game, {.nodes = 50'000}));
                INFO(writeRecord(game));
                REQUIRE(both.lower <= both.upper);
                ++checked;
            }
        }
    }
}
