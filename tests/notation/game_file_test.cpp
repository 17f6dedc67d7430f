// Variations, and a game as a file or as a board for a chat.
#include "notation/chat_board.hpp"
#include "presenters/navigation.hpp"
#include "records/game_text.hpp"
#include "support/games.hpp"
#include "support/refusals.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

using namespace connectx;
using namespace connectx::test;

namespace {

Study::Path path(const char* moves) {
    return pathOf(gameOf(moves));
}

SavedMatch sample() {
    Match match =
        Match::from({{Person{"Zoë: 8x8 {x} #1"}, Computer{Level::HARD}}, Seat::TWO}, gameOf("44536"));
    match.stopped = Outcome{Outcome::Reason::RESIGNATION, Seat::TWO};
    match.marks.openedFinished = true;
    match.inventedMoves = 2;
    SavedMatch saved{{}, 1'700'000'000, match};
    saved.study.add(path("44521"));
    saved.study.setComment(path("445"), "Connect 5? It’s rows=9 — “漢😀”");
    return saved;
}

std::string refusalOfText(const std::string& text) {
    return refusalOf([&] { (void)readText(text); });
}

} // namespace

TEST_CASE("variations form a tree") {
    Study study;
    for (const char* moves : {"443", "4433", "4435", "44351", "45", "44", "4453"}) {
        study.add(path(moves));
    }
    std::vector<std::string> listed;
    for (const auto& [moves, shared, depth] : study.branchesOf(path("4453"))) {
        listed.push_back(moveString(moves) + ' ' + std::to_string(shared) + ' ' + std::to_string(depth));
    }
    CHECK(listed == std::vector<std::string>{"45 1 0", "4433 2 0", "44351 3 1"});
    CHECK(study.continued(path("4435")) == path("44351"));
    study.cut(path("4435"));
    study.cut(path("4433"));
    CHECK(study.continued(path("443")) == path("443"));
    CHECK(study.branchesOf(path("4453")).size() == 2);
}

TEST_CASE("a study refuses what its file could not hold, and loses nothing") {
    SavedMatch saved{{}, 0, {{}, gameOf(TIE_MOVES)}};
    int count = 1;
    while (saved.study.setComment(pathOf(saved.match.game.after(count)), std::string(5000, 'x'))) {
        ++count;
    }
    CHECK(count > 20);
    CHECK(gameFrom(readText(writeGameFile(saved))).study == saved.study);
}

TEST_CASE("a file with hundreds of commented variations opens, and one with too many names the limit") {
    const auto fileWith = [](int variations) {
        std::string file = "# ConnectX game\n";
        for (int number = 0; number < variations; ++number) {
            const std::string moves =
                moveString(std::array{number % 7, number / 7 % 7, number / 49 % 7, number / 343});
            file += fmt::format("# Variation: {0}\n# After {0}: {1}\n", moves, std::string(50, 'x'));
        }
        return file + "44";
    };
    CHECK(readText(fileWith(800)).header.value().study.branchesOf(path("44")).size() == 800);
    CHECK(refusalOfText(fileWith(2400)) ==
          "the variations and comments are longer than the limit of 128 KiB");
}

TEST_CASE("a game file comes back whole, however an editor saved it") {
    const SavedMatch saved = sample();
    const std::string file = writeGameFile(saved);
    std::string windows = "\xEF\xBB\xBF\r\n";
    for (const char byte : file) {
        windows += byte == '\n' ? " \r\n" : std::string(1, byte);
    }
    for (const std::string& text : {file, windows, file + "# a note of my own: kept out\n"}) {
        const SavedMatch back = gameFrom(readText(text));
        CHECK(back.match == saved.match);
        CHECK(back.study == saved.study);
        CHECK(back.playedAt == saved.playedAt);
    }
    CHECK(readGame(file.substr(file.rfind("rows=6"))) == saved.match.game);
}

TEST_CASE("a bad line of a game file is named") {
    CHECK(refusalOfText("# ConnectX game\n# Date: 2026-02-30\n44")
              .starts_with("line 2, \"# Date: 2026-02-30\", has a value"));
    CHECK(refusalOfText("# ConnectX game\r\n\r\n# Variation: 49\r\n44")
              .starts_with("line 3, \"# Variation: 49\", has moves"));
    CHECK(refusalOfText("# ConnectX game\n# Starting discs: 3\n44").starts_with("line 2"));
    CHECK(refusalOfText("# ConnectX game\n# First: blue\n44").starts_with("line 2"));
    CHECK(readText("# connectx game\n# date: 2026-02-03\n44").header.value().date == 1'770'120'000);
}

TEST_CASE("a board for a chat reads back as the same game, or without its record as the same board") {
    std::mt19937 random(5);
    for (int round = 0; round < 150; ++round) {
        const Game game = randomGame(
            random, Rules::nearest(4 + below(random, 7), 4 + below(random, 7), 3 + below(random, 4)),
            round % 30);
        INFO(drawForChat(game, round % 2 == 0, true));
        REQUIRE(readGame(drawForChat(game, round % 2 == 0, true)) == game);
        ReadOptions options;
        options.first = game.moveCount() > 0 ? std::optional("red") : std::nullopt;
        REQUIRE(readGame(drawForChat(game, true, false), options).board() == game.board());
    }
}

TEST_CASE("either answer to who started settles it, whatever the symbols") {
    for (const std::string symbol : {"R\x03", "\x03", "q", "🔵"}) {
        const std::string board = ". . . .\n. . . .\n. . . .\n. " + symbol + " Y .\n";
        try {
            (void)readText(board);
        } catch (const StarterOpen& open) {
            for (const Side& side : open.sides) {
                CHECK(readText(board, {{}, {}, {}, false, side.name}).game.moveCount() == 2);
            }
        } catch (const InputError&) {
            CHECK(symbol.ends_with('\x03'));
        }
    }
}
