// Games as people type them.
#include "base/strings.hpp"
#include "import/reader.hpp"
#include "support/drawn_boards.hpp"
#include "support/games.hpp"
#include "support/readings.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

std::string utf16(std::u32string_view text, bool bigEndian) {
    std::string bytes;
    for (const char32_t letter : text) {
        bytes += static_cast<char>(bigEndian ? letter >> 8 : letter & 0xFF);
        bytes += static_cast<char>(bigEndian ? letter & 0xFF : letter >> 8);
    }
    return bytes;
}

} // namespace

TEST_CASE("every form is read, in UTF-8 and in UTF-16") {
    for (const Case& item : std::initializer_list<Case>{
             {"4453", "4453"},
             {"  4453 \r\n", "4453"},
             {"\uFEFF"
              "4453\n",
              "4453"},
             {"4 4 5 3", "4453"},
             {"4, 4, 5, 3", "4453"},
             {"4;4;5;3", "4453"},
             {"4-4-5-3", "4453"},
             {"4\n4\n\n5\n3\n", "4453"},
             {"44 53", "4453"},
             {"[4, 4, 5, 3]", "4453"},
             {"ddec", "4453"},
             {"D D E C", "4453"},
             {"d1 d2 e1 c1", "4453"},
             {"1. d1 d2 2. e1 c1", "4453"},
             {"1. 4 4\n2. 5 3", "4453"},
             {"1.4 2.4 3.5 4.3", "4453"},
             {"https://connect4.gamesolver.org/?pos=4453", "4453"},
             {"# club night\n4453 # unfinished\n", "4453"},
             {"Game 3, Friday\n\n4453\n", "4453"},
             {"rows=6 cols=7 win=4 moves=4453", "4453"},
             {"1. a1 b1 2. a2 b2 3. a3 b3 4. a4 1-0", "1212121"},
             {"-", "-"},
             {"MOVES=112233445 Win=5 columns=9 rows=8", "rows=8 cols=9 win=5 moves=112233445"},
             {"Rows: 5\r\nColumns: 10\r\nMoves: 10, 1, 10\r\n", "rows=5 cols=10 win=4 moves=T1T"},
             {"cols=10 moves=t1t", "rows=6 cols=10 win=4 moves=T1T"},
             {"4\t4\t5\t3\r", "4453"},
             {"4 – 4 – 5 – 3", "4453"},
             {"４４５３", "4453"},
             {"4.4.5.3", "4453"},
             {"sep=;\n4;4", "44"},
             {"4453.", "4453"},
             {"4 -> 4 -> 5", "445"},
             {"\"4453\"", "4453"},
             {"(4, 4, 5, 3)", "4453"},
             {"4 4 (3 3) 2", "44332"},
             {"445 332 1", "4453321"},
             {"d1d2e1c1", "4453"},
             {"1) d d 2) e", "445"},
             {"1. d1 {a strong start} d2 (too slow) *", "44"},
             {"1. 4 4 2. 5 0-1", "445"},
             {"Date: 2026-03-01\nRed: Ann\nMoves:\n4 4\n5 3 // so far", "4453"},
             {"2026-03-01 club night\n4453", "4453"},
             {"Партия 3\n4453", "4453"},
             {"try <https://example.org/en/?x=1&pos=4%2C4#top>.", "44"},
             {"https://example.org/?pos=", "-"},
             {"{\"rows\": 5, \"cols\": 6, \"moves\": [4, 4, 5]}", "rows=5 cols=6 win=4 moves=445"},
             {"Win length: 3\n44", "rows=6 cols=7 win=3 moves=44"},
             {"cols=10 moves=j1 a1", "rows=6 cols=10 win=4 moves=T1"},
             {"cols=10 moves=4104", "rows=6 cols=10 win=4 moves=4T4"},
         }) {
        INFO(item.text);
        CHECK(outcome(item.text) == item.expected);
        CHECK(outcome(utf16(U"\uFEFF" + decodeUtf8(item.text), false)) == item.expected);
        CHECK(outcome(utf16(U"\uFEFF" + decodeUtf8(item.text), true)) == item.expected);
    }
    CHECK(outcome(utf16(U"4453", false)) == "4453");
}

TEST_CASE("text that is illegal or has two readings is refused with the cause") {
    checkRefusals({
        {"4444444", "move 7: column 4 is full"},
        {"48", "move 2: there is no column 8"},
        {"12121212", "move 8: the game was over"},
        {"d2", "move 1: the disc would land on d1"},
        {"3302", "--zero-based"},
        {"4453 2", "the 2 could be a move or a score"},
        {"4453\n3321\n", "one game or several"},
        {"rows=3 moves=1", "rows must be 4 to 10"},
        {"rows=4 cols=4 win=5 moves=-", "win length must be 3 to 4"},
        {"rows=6 rows=7 moves=1", "rows given twice"},
        {"see you on Friday", "no moves found"},
        {"", "no moves found"},
        {"4453 -2", "the -2 could be a move or a score"},
        {"44 -1", "a move or a score"},
        {"4453,12", "a move or a score"},
        {"4453 2\n3321 1", "one game or several"},
        {"4453, 3321", "one game or several"},
        {"4, 11, 3", "two moves or a column"},
        {"4 10", "move 2: there is no column 10"},
        {"4 4 x 3", "move 3: \"x\" is not a column"},
        {"4 4 5 oops\n3 3", "move 4: \"oops\""},
        {"44x3", "move 3"},
        {"4,,5", "may be missing"},
        {",4,5", "may be missing"},
        {"NaN,4,5,3\n2,1", "move 1"},
        {"4 d 5", "mixes"},
        {"1. 4 4 3. 5 3", "where number 2 belongs"},
        {"1. 4453\n2. 3321", "number 1 of the list has 4 moves"},
        {"move,column\n1,4\n2,4", "line number"},
        {"colums=9 moves=44", "unknown setting \"colums\""},
        {"Size: 8\n44", "unknown setting"},
        {"moves=44 moves=55", "moves given twice"},
        {"1212121 0-1", "contradicts"},
        {"rows=six moves=1", "rows must be 4 to 10"},
        {"rows=5", "no moves found"},
    });
}

TEST_CASE("a refusal names the real cause") {
    const ReadOptions fromZero{.zeroBased = true};
    checkRefusals({
        {"4453 (3 3) 2", "\"(3 3)\" could be played or only a variation"},
        {"1. d1 d2 (1... c1 c2) 2. e1", "variation"},
        {"4453, 3321", "\"4453\" is set apart"},
        {"4.0", "\"4.0\" is a decimal number"},
        {"4.0,4.0,5.0", "decimal number"},
        {"1.0 2.0", "decimal number"},
        {"[3.0, 3.0]", "decimal number", fromZero},
        {"4.5", "decimal number"},
        {"7707", "move 3: there is no column 0 (columns are 1 to 7)"},
        {"37", "there is no column 7 (columns are 0 to 6)", fromZero},
        {"3333333", "column 3 is full", fromZero},
        {"4453 oops", "move 5: \"oops\""},
        {"4 4 ? 3", "move 3: \"?\""},
        {"44?3", "move 3"},
    });
    checkRecords({{"(4 4) (5 3) 2", "44532"}, {"4 (4) 5 (3)", "4453"}, {"1.0 2.0", "11", fromZero}});
}

TEST_CASE("games are read as books print them") {
    checkRecords({
        {"1. c1, c2\n2. d1, b1\n3. e1, c3\n4. f1, White wins.", "3342536"},
        {"1) D1 c1 2) D2! d3 3) E1? f1", "434456"},
        {"1. d1!! d2?! 2. e1 (!) c1??", "4453"},
        {"1. d1, d2; 2. e1!, and Black resigns", "445"},
        {"1. a1 b1 2. a2 b2 3. a3 b3 4. a4\nPlayer 1 wins", "1212121"},
        {"1212121 Red wins!", "1212121"},
        {"1212121 1-0, White wins in 4 moves", "1212121"},
        {std::string(TIE_MOVES) + "\nThe game is a draw.", TIE_MOVES},
        {"2024 Ann wins\n4453", "4453"},
    });
    checkRefusals({
        {"1212121 Black wins", "\"black wins\" contradicts"},
        {"1212121 Player 1 resigns", "contradicts"},
        {"1212121 game drawn", "contradicts"},
        {std::string(TIE_MOVES) + " Red wins", "contradicts"},
        {"4 4 5 red wins 3 3", "move 4"},
        {"d d e Ed wins", "is not a column"},
    });
}

TEST_CASE("a title supplies the rules that settings and flags leave out") {
    checkRecords({
        {"Spring league, size 8x8\n1.4 2.4 3.4 4.4 5.4 6.5 7.5", "rows=8 cols=8 win=4 moves=4444455"},
        {"Connect 5\n1122334", "rows=6 cols=7 win=5 moves=1122334"},
        {"Five in a row on 9 columns and 6 rows\n1122334", "rows=6 cols=9 win=5 moves=1122334"},
        {"Connect 4 on 7x6\n4453", "4453"},
        {"6x7\n4453", "4453"},
        {"8 × 8\n44", "rows=8 cols=8 win=4 moves=44"},
        {"Size: 8x8\n44", "rows=8 cols=8 win=4 moves=44"},
        {"# Connect-Five (9 by 9)\n44", "rows=9 cols=9 win=5 moves=44"},
        {"Connect Four, but 5-in-a-row\n44", "rows=6 cols=7 win=5 moves=44"},
        {"6 rows, 9 columns, 5 in a row\n44", "rows=6 cols=9 win=5 moves=44"},
        {"Board with rows 5 columns 9\n44", "rows=5 cols=9 win=4 moves=44"},
        {"9x6 (width x height)\n44", "rows=6 cols=9 win=4 moves=44"},
        {"Club night, 9x6, 9 wide\n44", "rows=6 cols=9 win=4 moves=44"},
        {"Club night, 9x6\nrows=9\n44", "rows=9 cols=6 win=4 moves=44"},
        {"Club night, 9x6\n44", "rows=6 cols=9 win=4 moves=44", {.columns = 9}},
        {"8x8 Connect5 moves=44", "rows=8 cols=8 win=5 moves=44"},
        {"Connect 5\nwin=3 moves=44", "rows=6 cols=7 win=3 moves=44"},
        {"Connect 5\n44", "44", {.winLength = 4}},
        {"{\"rows\": 5, \"columns\": 6, \"inarow\": 3, \"moves\": \"334\"}", "rows=5 cols=6 win=3 moves=334"},
        {"Red has three in a row\n44", "44"},
        {"44 # three in a row soon", "44"},
        {"Connect 2024, 2x2 doubles\n44", "44"},
    });
    checkRefusals({
        {"Club night, 9x6\n4453",
         "9x6 could be 9 rows or 9 columns; say which in words, or with --rows and --cols"},
        {"Club night, 9x6\n4453", "9x6 could be", {.rows = 8}},
        {"Huge 12x12\n44", "rows must be 4 to 10, not 12"},
        {"Connect 9\n44", "win length must be 3 to 7, not 9"},
        {"Connect 5 or connect 6\n44", "two different win lengths"},
        {"From 8x8 to 9x9\n44", "two different sizes"},
    });
}

TEST_CASE("flags fill in what the text leaves out, and may not contradict it") {
    CHECK(outcome("3302", {{}, {}, {}, true}) == "4413");
    CHECK(outcome("cols=10 moves=109", {{}, {}, {}, true}) == "rows=6 cols=10 win=4 moves=21T");
    CHECK(outcome("rows=5 moves=8", {5, 8, {}}) == "rows=5 cols=8 win=4 moves=8");
    CHECK(outcome("rows=5 moves=1", {6, {}, {}}) ==
          "refused: --rows 6 contradicts the game, which has rows 5");
}

TEST_CASE("the limit is 1 MiB") {
    CHECK(outcome("44" + std::string(MAX_TEXT_BYTES - 2, ' ')) == "44");
    CHECK(outcome("44" + std::string(MAX_TEXT_BYTES - 1, ' ')).ends_with("1 MiB"));
    const std::string comments = times(2000, "# a remark that goes on for a while\n");
    checkRecords({{comments + "# Connect 5\n44", "rows=6 cols=7 win=5 moves=44"}});
    checkBoards({{plainBoard() + std::string(100'000, '\n'), "44536"}});
    checkRefusals({{comments + plainBoard(), "more than 64 KiB"}, {times(40'000, "4 "), "more than 64 KiB"}});
}

TEST_CASE("nested lists are never flattened into moves") {
    for (const std::string text :
         {"[(1, 4), (2, 4), (1, 5)]", "(1, 4), (2, 4)", "[[4, 4], [5, 3]]", "[[4], [4], [5]]",
          "[1 4]\n[2 5]\n[1 3]", "[[2], [1, 2], [], [1]]", "{{1, 4}, {2, 5}}",
          "[\n [\n  1,\n  4\n ],\n [\n  2,\n  5\n ]\n]", "- - 1\n  - 4\n- - 2\n  - 5",
          "{\"moves\": [[1, 4], [2, 5]]}", "[[1,2,1,2], [2,1,2,1], [1], [2,1,2,1], [1,2,1,2]]",
          "array([[[0, 0],\n[0, 1]],\n[[1, 0],\n[0, 0]]], dtype=int8)"}) {
        checkRefusals({{text, "nested lists"}});
    }
    checkRefusals({{"1,4\n2,4\n1,5", "a move, a player or a line number"}});
    checkRecords({{"[[4, 4, 5, 3]]", "4453"},
                  {"[4] [4] [5]", "445"},
                  {"{\"rewards\": [1, 2],\n\"moves\": [4, 4]}", "44"}});
}

TEST_CASE("random games under every rule set survive as a record and as a numbered list of cells") {
    std::mt19937 random(3);
    for (const Rules& rules : Rules::all()) {
        for (int round = 0; round < 5; ++round) {
            const Game game = randomGame(random, rules, below(random, rules.cells() + 1));
            REQUIRE(readGame(writeRecord(game)) == game);
            std::string cells = game.moveCount() == 0 ? "-" : "";
            for (int move = 0; move < game.moveCount(); ++move) {
                const Cell cell = game.after(move + 1).lastCell().value();
                cells += move % 2 == 0 ? "\r\n" + std::to_string(move / 2 + 1) + ". " : " ";
                cells += static_cast<char>('A' + cell.column) + std::to_string(cell.row + 1);
            }
            REQUIRE(readGame(cells, {rules.rows(), rules.columns(), rules.winLength()}) == game);
        }
    }
}
