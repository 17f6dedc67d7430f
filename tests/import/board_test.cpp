// Boards as people draw them and as programs print them.
#include "cli/board_text.hpp"
#include "support/board_styles.hpp"
#include "support/drawn_boards.hpp"
#include "support/readings.hpp"
#include "text/published.hpp"

using namespace connectx;
using namespace connectx::test;

TEST_CASE("boards from chats, documents and programs are read") {
    checkBoards({
        {". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . O . . .\n. . O X X X .\n1 2 3 4 "
         "5 6 7\n",
         "44536"},
        {"1 2 3 4 5 6 7\n⚪ ⚪ ⚪ ⚪ ⚪ ⚪ ⚪\n⚪ ⚪ ⚪ ⚪ ⚪ ⚪ ⚪\n⚪ ⚪ ⚪ ⚪ ⚪ ⚪ ⚪\n⚪ ⚪ ⚪ ⚪ ⚪ ⚪ "
         "⚪\n⚪ ⚪ ⚪ 🔴 ⚪ ⚪ ⚪\n⚪ ⚪ 🔴 🟡 🟡 🟡 ⚪",
         "44536"},
        {"1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n⚫⚫⚫⚫⚫⚫⚫\n⚫⚫⚫⚫⚫⚫⚫\n⚫⚫⚫⚫⚫⚫⚫\n⚫⚫⚫⚫⚫⚫⚫\n⚫⚫⚫🟡⚫⚫⚫\n⚫⚫🟡🔴🔴"
         "🔴⚫",
         "44536"},
        {" 1 2 3 4 5 6 7\n| | | | | | | |\n| | | | | | | |\n| | | | | | | |\n| | | | | | | |\n| | | |O| | | "
         "|\n| | |O|X|X| | |\n---------------",
         "4453"},
        {"```\n│ ◯ ◯ ◯ ◯ ◯ ◯ ◯ │\n│ ◯ ◯ ◯ ◯ ◯ ◯ ◯ │\n│ ◯ ◯ ◯ ◯ ◯ ◯ ◯ │\n│ ◯ ◯ ◯ ◯ ◯ ◯ ◯ │\n│ ◯ ◯ ◯ ○ ◯ ◯ ◯ "
         "│\n│ ◯ ◯ ○ ● ● ● ◯ │\n└───────────────┘\n  a b c d e f g\n```",
         "44536"},
        {"6 - - - - - - -\n5 - - - - - - -\n4 - - - - - - -\n3 - - - - - - -\n2 - - - Y - - -\n1 - - Y R R R "
         "-\n  A B C D E F G",
         "44536"},
        {"0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 2 0 0 0\n0 0 2 1 1 0 0", "4453"},
        {"[[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, "
         "0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]",
         "4453"},
        {"[[0. 0. 0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0. 0. "
         "0.]\n [0. 0. 0. 2. 0. 0. 0.]\n [0. 0. 2. 1. 1. 0. 0.]]",
         "4453"},
        {"{\"board\": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "
         "0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 1, 1, 1, 0], \"mark\": 2}",
         "44536"},
        {"{\"rows\": 5, \"columns\": 6, \"inarow\": 3, \"board\": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "
         "0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 1, 1, 0, 0], \"mark\": 2}",
         "rows=5 cols=6 win=3 moves=334"},
        {". . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . "
         ". . . . . . .\n. . . . O . . . X\nO . . O X X . . X",
         "rows=8 cols=9 win=4 moves=5564919"},
        {". . . . . . .\n. . . . . . .\nX . . . . . .\nX O . . . . .\nX O . . . . .\nX O . . . . .",
         "1212121"},
        {"⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n⚪⚪⚪🟡⚪⚪⚪",
         "44"},
        {"⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡🟡⚪⚪",
         "4453",
         {.first = "yellow"}},
        {". . . .\n. . . .\nX X . .\nO O . .", "rows=4 cols=4 win=4 moves=1122"},
    });
}

TEST_CASE("what surrounds the cells is skipped") {
    checkBoards({
        {"> Over to you, @ann\n> :one::two::three::four::five:\n" +
             times(3, "> :black_circle::black_circle::black_circle::black_circle::black_circle:\n") +
             "> :black_circle:<:red:12345678><:gold:87654321><:red:12345678>:black_circle:",
         "rows=4 cols=5 moves=234"},
        {"⬇️⬇️⬇️⬇️⬇️⬇️\n" + times(3, "🟦⚪⚪⚪⚪🟦\n") + "🟦🔴🟡🔴⚪🟦\n🟦🟦🟦🟦🟦🟦\n🔴 Ann vs 🟡 Bob",
         "rows=4 cols=4 moves=123"},
        {"| | a | b | c | d |\n|---|:-:|:-:|:-:|:-:|\n| 4 | | | | |\n| 3 | | | | |\n| 2 | | O | | |\n| 1 | | "
         "X | **X** | |",
         "rows=4 cols=4 moves=223"},
        {"|1|2|3|4|\n|-|-|-|-|\n|||||\n|||||\n||O|||\n||X|X||", "rows=4 cols=4 moves=223"},
        {"| | | | | | | |\n|-|-|-|-|-|-|-|\n" + times(5, "| | | | | | | |\n") + "| | | |X| | | |", "4"},
        {"| | | | | | | |\n|-|-|-|-|-|-|-|\n" + times(4, "| | | | | | | |\n") + "| | | |X| | | |", "4"},
        {" _______________\n" + times(3, "|___|___|___|___|\n") + "|_X_|_O_|___|___|",
         "rows=4 cols=4 moves=12"},
        {times(3, "| | | | |\n") + "|_|X|_|_|", "rows=4 cols=4 moves=2"},
        {times(4, "|               |\n") + "|       O       |\n|     O X X     |\n+---------------+", "4453"},
        {times(3, "  | | | | |  \r\n\r\n") + "  | |x| | |  <- here", "rows=4 cols=4 moves=2"},
        {times(3, " | | | |\n") + "X| | | |\n0 1 2 3", "rows=4 cols=4 moves=1"},
        {"Row 0: . . . .\nRow 1: . . . .\nRow 2: . . . .\nRow 3: X O . .", "rows=4 cols=4 moves=12"},
        {"   0  1  2  3\n0  0  0  0  0\n1  0  0  0  0\n2  0  0  0  0\n3  1  2  0  0",
         "rows=4 cols=4 moves=12"},
        {",0,1,2,3\n0,,,,\n1,,,,\n2,,,,\n3,X,O,,", "rows=4 cols=4 moves=12"},
        {"D . . . . D\nC . . . . C\nB . . . . B\nA X O . . A", "rows=4 cols=4 moves=12"},
        {"// . . . .\n// . . . .\n// . o . .\n// X O X .", "rows=4 cols=4 moves=1232"},
        {"Out[3]:\narray([[0, 0, 0, 0],\n       [0, 0, 0, 0],\n       [0, 0, 0, 0],\n       [1, 2, 0, 0]], "
         "dtype=int8)",
         "rows=4 cols=4 moves=12"},
        {"int[][] b = {\n{0,0,0,0}, // row 3\n{0,0,0,0},\n{0,0,0,0},\n{1,2,0,0} // row 0\n};",
         "rows=4 cols=4 moves=12"},
        {"rows = [\n\"....\",\n\"....\",\n\"....\",\n\"XO..\"\n]", "rows=4 cols=4 moves=12"},
        {"[\"....\", \"....\", \"....\", \"XO..\"]", "rows=4 cols=4 moves=12"},
        {"..../..../..../XO..", "rows=4 cols=4 moves=12"},
        {"[0 0 0 0; 0 0 0 0; 0 0 0 0; 1 2 0 0]", "rows=4 cols=4 moves=12"},
        {"[[None, None, None, None], [None, None, None, None], ['', '', '', ''], ['R', 'Y', 'R', None]]",
         "rows=4 cols=4 moves=123"},
        {"[[ 0.  0.  0.  0.]\n [ 0.  0.  0.  0.]\n [ 0.  0.  0.  0.]\n [ 1. -1.  0.  0.]]",
         "rows=4 cols=4 moves=12",
         {.first = "1"}},
        {times(3, ". . . .\n") + "X O X . <- last row", "rows=4 cols=4 moves=123"},
        {times(5, ". . . . . . .\n") + "X O X . . . . so who is next then", "123"},
        {"Ann says: ⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n🔴🟡🔴⚪", "rows=4 cols=4 moves=123"},
        {times(3, "- - - -\n") + "+ * + -", "rows=4 cols=4 moves=123"},
        {" _ _ _ _\n" + times(3, "|_|_|_|_|\n") + "|X|O|_|_|", "rows=4 cols=4 moves=12"},
        {times(5, "[             ]\n") + "[    O X X    ]", "435"},
        {"⚪⚪⚪⚪ ⚪⚪⚪⚪ ⚪⚪⚪⚪ 🔴🟡🔴⚪", "rows=4 cols=4 moves=123"},
        {"Club export,,,\n,,,\n" + times(3, "0,0,0,0\n,,,\n") + "1.0E+00,2e0,0,0", "rows=4 cols=4 moves=12"},
        {"Anna\n....\n....\n....\nXO..\n1234", "rows=4 cols=4 moves=12"},
        {"2026-03-01\n" + plainBoard() +
             "          ^\nLast move: 6\nO to play. Is three in a row enough here?",
         "44536"},
        {times(3, ". . . .\n") + ". \x1b[1;31mX\x1b[0m . .", "rows=4 cols=4 moves=2"},
        {times(6, "- - - - - - -\n") + "1 2 3 4 5 6 7", "-"},
        {"[[1,2,1,2],[1,2,1,2],[2,1,2,1],[2,1,2,1]]", "rows=4 cols=4 moves=2143214312341234"},
    });
}

TEST_CASE("a blank column at either edge of separated rows is part of the board") {
    // Four rows that begin with `left` and end with `right`, around `width` full columns.
    const auto sheet = [](char separator, const std::string& left, int width, const std::string& right) {
        std::string text;
        for (int row = 0; row < 4; ++row) {
            text += left;
            for (int column = 0; column < width; ++column) {
                text += std::string(column > 0 ? 1 : 0, separator) + "XO"[(column + row / 2) % 2];
            }
            text += right + '\n';
        }
        return text;
    };
    for (const char separator : {',', ';', '\t'}) {
        CAPTURE(separator);
        const std::string blank(1, separator);
        CHECK(readGame(sheet(separator, "", 6, blank)).rules() == Rules(4, 7, 4));
        CHECK(readGame(sheet(separator, blank, 4, "")).board().at({0, 0}) == EMPTY);
        CHECK(readGame(sheet(separator, blank, 4, blank)).rules() == Rules(4, 6, 4));
        // Discs that fill the expected width leave no room for another column.
        CHECK(readGame(sheet(separator, "", 7, blank)).rules() == Rules(4, 7, 4));
        const std::string unclear = sheet(separator, "", 4, blank);
        checkRefusals({{unclear, "add a line with cols=4 or cols=5"}});
        CHECK(readGame(unclear, {.columns = 4}).rules() == Rules(4, 4, 4));
        CHECK(readGame("cols=4\n" + unclear).rules() == Rules(4, 4, 4));
        CHECK(readGame("cols=5\n" + unclear).rules() == Rules(4, 5, 4));
    }
    CHECK(readGame(sheet('|', "", 6, "| ")).rules() == Rules(4, 7, 4));
    CHECK(readGame(sheet(',', "[", 4, ",],")).rules() == Rules(4, 4, 4));
    CHECK(readGame(",0,1,2,3,4\n0,O,X,O,X,\n1,O,X,O,X,\n2,X,O,X,O,\n3,X,O,X,O,").rules() == Rules(4, 5, 4));
    checkBoards({
        {times(5, ",,,,,,\n") + ",,X,O,,,", "34"},
        {times(3, "0,0,0,0,\n") + "1,2,0,0,", "rows=4 cols=4 moves=12"},
        {times(3, "\t\t\t\n") + "1\t2\t1\t", "rows=4 cols=4 moves=123"},
        {"\t\t\t\n\t\t\t\n\t2\t\t\n1\t1\t2\t", "rows=4 cols=4 moves=2213"},
    });
}

TEST_CASE("JSON is read with its settings, and so is a bare list of cells") {
    checkBoards({
        {"{'remainingOverageTime': 60, 'step': 4, 'last': None, 'board': " + cellList() + ", 'mark': 1}",
         "4453"},
        {"{\"board\": " + cellList() + ", \"mark\": 1}\n{\"rows\": 6, \"columns\": 7, \"inarow\": 5}",
         "win=5 moves=4453"},
        {"{\"observation\": {\"board\": " + cellList() + "}, \"configuration\": {\"inarow\": 3}}",
         "win=3 moves=4453"},
        {"{\"board\": " + cellList() + ", \"mark\": 2}", "3445"},
        {"{\"board\": "
         "[[null,null,null,null],[null,null,null,null],[null,null,null,null],[\"X\",\"O\",null,null]]}",
         "rows=4 cols=4 moves=12"},
        {cellList(), "4453"},
    });
    checkRefusals({
        {"{\"board\": " + cellList(), "the JSON is cut off"},
        {"{\"board\": [0, 0,, 0, 0, 0, 0, 0, 0]}", "the JSON is malformed near"},
        {"{\"board\": " + cellList() + ",}", "the JSON is malformed near"},
        {"{\"board\": [0, [1]]}", "a list of cells, or a list of rows"},
        {"{\"rows\": 5, \"board\": " + cellList() + "}", "has 35 cells, but the list has 42"},
        {"{\"mark\": 3, \"board\": " + cellList() + "}", "could have started"},
        {"{\"moves\": \"44\", \"board\": " + cellList() + "}", "differ"},
    });
}

TEST_CASE("a board's rules come from its size, the flags and the text") {
    checkBoards({
        {"Connect 5 on 9x6\n" + plainBoard(), "win=5 moves=44536"},
        {plainBoard() + "(five in a row)", "win=5 moves=44536"},
        {"win=6\n" + plainBoard(), "win=6 moves=44536"},
        {plainBoard(), "win=5 moves=44536", {.winLength = 5}},
    });
    checkRefusals({{plainBoard(), "rows is given as 7, but the board has 6", {.rows = 7}}});
}

TEST_CASE("a drawing that is not a possible board is refused with the cause") {
    checkRefusals({
        {". . . .\n. X . .\n. . . .\nO . . .", "the disc on b3 has nothing under it"},
        {"- - - -\n- - - -\n- X O -\n- X O -\n- - - -", "nothing under it"},
        {". . . .\n. . . .\nX . . .\nX X X O", "X has 4 discs and O has 1"},
        {times(3, "⚪⚪⚪⚪\n") + "🔴🔴⚪⚪", "🔴 has 2 discs and the other side has none"},
        {"O . . .\nO . . .\nX . . .\nX . . .", "no order of moves leads to this board"},
        {times(4, "X O . .\n"), "both sides have a winning line"},
        {". . . . .\n. . . . .\nO O X O O\nX X X X O", "complete before the last move"},
        {". . . . .\n. . . . .\nO O O . .\nX X X X O", "no order", {.winLength = 4, .first = "X"}},
        {"O . . .\nX . . .\nX O . .\nX O . .\nX O X .", "complete before the last move"},
        {". . . . .\n. . . . .\n. . . .\n. X O X .", "row 3 from the top has 4 cells, and the others 5"},
        {times(5, ". . . . . . .\n") + "X O", "row 6 from the top has 2 cells"},
        {"- - - - - -\n" + times(4, "- - - - - - -\n") + "- - X O - - -", "row 1 from the top has 6 cells"},
        {times(3, ". . . . .\n") + "X O Z X O", "at most three symbols"},
        {"⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n1 2 3 4 5 6 7", "4 to 10 rows"},
        {times(5, ". . . . . . .\n") + "X O Z Q W Y .", "at most three symbols"},
        {times(11, ". . . .\n"), "this one has 11 and 4"},
        {times(4, "...........\n"), "this one has 4 and 11"},
        {plainBoard() + "and then\n" + plainBoard(), "more than one board"},
        {plainBoard() + "44537", "the board and the record beside it, \"44537\", differ"},
    });
}

TEST_CASE("a grid that is a list of moves stays one") {
    checkRecords({{"4 5 3 4\n5 3 3 4\n5 5 4 3\n3 5 4 4",
                   "rows=6 cols=7 win=7 moves=4534533455433544",
                   {.winLength = 7}},
                  {"d e c d\ne c c d\ne e d c\nc e d d",
                   "rows=6 cols=7 win=7 moves=4534533455433544",
                   {.winLength = 7}}});
    checkRecords({{"4453\n" + times(3, "# .......\n") + "# ...X...", "4453"},
                  {times(4, "********\n") + "4453", "4453"}});
    checkRecords({{"4-5-3-4\n5-3-3-4\n5-5-4-3\n3-5-4-4 1-0",
                   "rows=6 cols=7 win=7 moves=4534533455433544",
                   {.winLength = 7}}});
    checkRefusals({{times(4, "1 2 1 2\n"), "the game was over"}});
}

TEST_CASE("who started is asked only when nothing tells") {
    try {
        (void)readText(openBoard());
        FAIL("it was read");
    } catch (const StarterOpen& open) {
        CHECK(text::describe(open).ends_with("--first red or --first yellow"));
        CHECK(open.sides[0].symbol == "🔴");
        CHECK(open.sides[1].colour == DiscColour::YELLOW);
        CHECK_FALSE(readText(openBoard(), {.first = open.sides[0].name}).yellowStarted);
        CHECK(readText(openBoard(), {.first = open.sides[1].name}).yellowStarted);
    }
    checkBoards({{openBoard(), "4453", {.first = "🟡️"}},
                 {openBoard(), "3445", {.first = "Red"}},
                 {plainBoard(), "44536", {.first = "O"}}});
    checkRefusals({{openBoard(), "--first \"green\" names neither side", {.first = "green"}},
                   {times(2, ". . . .\n") + "O . . .\nX . . .", "if O started", {.first = "o"}}});
}

TEST_CASE("only the moves of a board without a record are invented") {
    CHECK(readText(plainBoard()).invented);
    CHECK_FALSE(readText("44536").invented);
    CHECK_FALSE(readText(times(4, ". . . .\n")).invented);
    const Reading both = readText("Moves: 6 3 4 4 5\n" + plainBoard());
    CHECK_FALSE(both.invented);
    CHECK(writeRecord(both.game) == "63445");
}

TEST_CASE("what show prints reads back as the same game, and its board alone as the same board") {
    std::mt19937 random(5);
    std::vector<Game> games{gameOf("1234567"), gameOf(TIE_MOVES), gameOf("-"), gameOf("4444445"),
                            gameOf("1212121")};
    for (const Rules& rules : Rules::all()) {
        games.push_back(randomGame(random, rules, below(random, 2 * rules.cells())));
    }
    for (const Game& game : games) {
        const std::string board = boardText({}, game, false);
        INFO(board);
        REQUIRE(outcome(board + text::published::status({}, game) + '\n' + writeRecord(game)) ==
                writeRecord(game));
        REQUIRE(readGame(boardText({}, game, true), {.winLength = game.rules().winLength()}).board() ==
                game.board());
    }
}

TEST_CASE("a board that is only legal with its bottom row first is read that way") {
    checkBoards({
        {"1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "rows=4 cols=4 moves=12"},
        {". . O X X X .\n. . . O . . .\n" + times(4, ". . . . . . .\n"), "44536"},
        {"{\"board\": [0, 0, 2, 1, 1, 0, 0, 0, 0, 0, 2" + times(31, ", 0") + "]}", "4453"},
        {"O to move\n. X X O O\n" + times(3, ". . . . .\n"), "rows=4 cols=5 moves=4253"},
        // Nothing floats here, but the winning line would lie under a later disc.
        {"X X . .\nO O . .\nO X . .\nO X . .", "rows=4 cols=4 win=3 moves=22112121", {.winLength = 3}},
    });
    checkRefusals({
        {"X X X O\n" + times(3, ". . . .\n"), "X has 3 discs and O has 1"},
        {"[[1, 2, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0]" + times(5, ", [0, 0, 0, 0, 0, 0]") + "]",
         "if each line is a column"},
    });
}

TEST_CASE("a caption as wide as the board is no row") {
    for (const std::string caption : {"O to move", "Puzzle 12", "O is next", "Go on, O", "Ход за O"}) {
        checkBoards({{plainBoard() + caption, "44536"}, {caption + '\n' + plainBoard(), "44536"}});
    }
    checkBoards({{times(3, ". . . . .\n") + ". x . . .\no to go", "rows=4 cols=5 moves=2"}});
}

TEST_CASE("boards are read as programs print them for debugging") {
    checkBoards({
        {"[" + times(3, "[" + times(4, "np.int64(0), ") + "], ") +
             "[np.int64(1), np.int8(2), np.float32(0.0), np.int64(0)]]",
         "rows=4 cols=4 moves=12"},
        {"[" + times(38, "0, ") + "1, -1, 1, 0]", "456"},
        {"'....\\n....\\n....\\nxox.\\n'", "rows=4 cols=4 moves=123"},
        {times(5, "|               |\n") + "| 0 1 0         |", "123"},
    });
}

TEST_CASE("any game in any style reads back as the same board") {
    std::mt19937 random(11);
    for (const Rules& rules : Rules::all()) {
        for (int round = 0; round < 8; ++round) {
            const Game game = randomGame(random, rules, below(random, rules.cells() * 3 / 2));
            const Picture picture = randomPicture(random, game.board());
            checkBoards({{picture.text,
                          writeRecord(game),
                          {.winLength = rules.winLength(), .first = picture.first}}});
        }
    }
}
