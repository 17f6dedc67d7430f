// Building, saving and trusting opening books.
#include "engine/book_builder.hpp"
#include "engine/solver.hpp"
#include "support/games.hpp"
#include "support/process.hpp"
#include "text/faults.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr Rules SMALL(5, 4, 4);

std::optional<int> lookUp(const Book& book, const Game& game) {
    return book.find(Shape<Word128>(game.rules()).positionOf(game));
}

} // namespace

TEST_CASE("an interrupted book is valid, goes on where it stopped, and agrees with the solver") {
    const TempFolder folder;
    Book book(SMALL);
    REQUIRE(buildBook(book, {2, 2, 100'000}, [](std::size_t, std::size_t) { return true; }));
    CHECK(book.size() == 1 + 2 + 8);
    buildBook(book, {7, 2, 100'000}, [](std::size_t, std::size_t) { return false; });
    book.save(folder.path / "book");
    book = Book::load(folder.path / "book", SMALL);
    REQUIRE(buildBook(book, {7, 2, 100'000}, [](std::size_t, std::size_t) { return true; }));
    std::mt19937 random(1);
    Solver solver({}, 1'000'000);
    for (int round = 0; round < 200; ++round) {
        if (const Game game = randomGame(random, SMALL, round % 8); !game.isOver()) {
            REQUIRE(lookUp(book, game) == solver.solve(game).lower);
        }
    }
}

TEST_CASE("bounds are combined, saved, and passed on to the positions one move later") {
    const TempFolder folder;
    const Shape<Word128> shape(SMALL);
    const Position<Word128> position = shape.positionOf(gameOf("12", SMALL));
    Book book(SMALL);
    book.add({{book.keyOf(position), {.lower = -2}}, {book.keyOf(position), {.upper = 4}}});
    book.add({{book.keyOf(position), {-5, 3}}});
    book.save(folder.path / "book");
    book = Book::load(folder.path / "book", SMALL);
    CHECK(book.size() == 1);
    CHECK_FALSE(book.find(position));
    CHECK(book.boundsOf(shape.positionOf(gameOf("43", SMALL))) == Bounds{-2, 3});
    CHECK(book.boundsOf(shape.positionOf(gameOf("122", SMALL))) == Bounds{.lower = -3});
    CHECK(book.boundsOf(shape.positionOf(gameOf("21", SMALL))) == Bounds{});
}

TEST_CASE("entries chosen by their work are true, and save it inside a search") {
    const Rules rules(4, 6, 4); // too small for the guide, which would lead the two searches apart
    Book scouted(rules);
    std::vector<Book::Entry> entries;
    Solver scout({}, 1'000'000);
    scout.reportTo({50, [&](const Book::Entry& entry) {
                        if (Shape<Word128>(rules).positionOfKey(entry.key).discs() >= 2) {
                            entries.push_back(entry);
                        }
                    }});
    CHECK(scout.solve(Game(rules)) == Bounds{-1, -1});
    CHECK(entries.size() <= scout.nodes() / 50);
    scouted.add(entries);

    // No entry is within a move of the empty board, so only the search itself can use one.
    Solver reader([&](const Rules&) { return scouted; }, 1'000'000);
    CHECK(reader.solve(Game(rules)) == Bounds{-1, -1});
    CHECK(reader.nodes() < scout.nodes() / 2);
    std::mt19937 random(4);
    Solver plain({}, 1'000'000);
    for (int round = 0; round < 12; ++round) {
        const Game game = randomGame(random, rules, 3 + round % 4);
        REQUIRE(reader.solve(game) == plain.solve(game));
    }
}

TEST_CASE("the likeliest positions with one more disc are those that the most orders of moves reach") {
    Book book(SMALL);
    REQUIRE(buildBook(book, {.discs = 2, .tableBytes = 100'000, .likeliest = 6},
                      [](std::size_t, std::size_t) { return true; }));
    CHECK(book.size() == 1 + 2 + 8 + 6);
    CHECK(lookUp(book, gameOf("123", SMALL)));
    CHECK_FALSE(lookUp(book, gameOf("111", SMALL)));
}

TEST_CASE("a missing, damaged or foreign book is reported and never used") {
    const TempFolder folder;
    Book liar(SMALL);
    liar.add({{liar.keyOf({}), {5, 5}}, {liar.keyOf({}) + 1, {.lower = 2}}});
    liar.save(folder.path / "good");
    const std::string bytes = readFile(folder.path / "good");
    Words files{folder.path / "missing", folder.path};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] ^= 1;
        files.push_back(folder.write("changed" + std::to_string(at), changed));
        files.push_back(folder.write("cut" + std::to_string(at), bytes.substr(0, at)));
    }
    const auto problemWith = [](const std::filesystem::path& file, const Rules& rules) {
        try {
            (void)Book::load(file, rules);
        } catch (const BookError& error) {
            return text::bookNotUsed(error);
        }
        return std::string();
    };
    for (const std::string& file : files) {
        CHECK(contains(problemWith(file, SMALL), file));
    }
    CHECK(contains(problemWith(folder.path / "good", {}), "for other rules"));
}
