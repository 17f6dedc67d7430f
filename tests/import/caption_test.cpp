// The turn and the win length, wherever the text around a board states them.
#include "support/drawn_boards.hpp"
#include "support/readings.hpp"

using namespace connectx;
using namespace connectx::test;

namespace {

/// Two discs each in the bottom row, so that either side can have started.
std::string evenBoard(const std::string& one = "X", const std::string& two = "O") {
    return times(5, ". . . . . . .\n") + ". " + one + ' ' + one + " . " + two + ' ' + two + " .\n";
}

constexpr const char* ONE_STARTED = "2536";
constexpr const char* TWO_STARTED = "5263";
constexpr const char* ASKS = "could have started";

std::string evenJson(const std::string& keys) {
    return "{\"board\": [" + times(36, "0, ") + "1, 1, 0, 2, 2, 0], " + keys + '}';
}

} // namespace

TEST_CASE("a caption that states the turn is honoured, above the board or below it") {
    for (const std::string caption : {"O to move",
                                      "Problem 12: O to play and win in 3",
                                      "It's O's turn.",
                                      "Turn: O",
                                      "Turn 5, O to go",
                                      "Next player: O",
                                      "Current player is O",
                                      "to move: o",
                                      "Your turn, O!",
                                      "O, your move",
                                      "O is next",
                                      "O plays and wins",
                                      "Player 2 to move",
                                      "Bob (O) to play",
                                      "X: Ann, O: Bob. **O** to move",
                                      "O went first",
                                      "Starting player: O",
                                      "X just moved",
                                      "Last move: X",
                                      "sideToMove = 'O'",
                                      "Player 1 (O) to move"}) {
        checkBoards({{caption + '\n' + evenBoard(), TWO_STARTED}, {evenBoard() + caption, TWO_STARTED}});
    }
    checkBoards({{evenBoard("R", "Y") + "Yellow to move", TWO_STARTED},
                 {evenBoard("🔴", "🟡") + "🟡 to move", TWO_STARTED},
                 {evenBoard("🔴", "🟡") + "Red's turn", ONE_STARTED},
                 {evenBoard("❌", "⭕") + "O to move", TWO_STARTED},
                 {evenBoard("1", "2") + "Player two's turn", TWO_STARTED},
                 {evenBoard("1", "2") + "2 to play and win", TWO_STARTED},
                 {evenBoard("1", "2") + "The next player is 2", TWO_STARTED},
                 {evenBoard("B", "A") + "A's move", TWO_STARTED},
                 {evenBoard("1", "-1") + "to_play: -1", TWO_STARTED},
                 {evenBoard("1", "0") + "Player 0 to move", TWO_STARTED},
                 {evenBoard() + "1 2 3 4 5 6 7   O to move", TWO_STARTED},
                 {". . . . . . .  <- O to move\n" + evenBoard().substr(14), TWO_STARTED},
                 {evenBoard() + "O to move", ONE_STARTED, {.first = "X"}}});
}

TEST_CASE("a key that states the turn is honoured under any usual name") {
    for (const std::string key : {"mark", "turn", "current_player", "currentPlayer", "nextPlayer", "to_move",
                                  "player_to_move", "whose_turn", "active_player", "first_player"}) {
        checkBoards(
            {{evenJson('"' + key + "\": 2"), TWO_STARTED}, {evenJson('"' + key + "\": 1"), ONE_STARTED}});
    }
}

TEST_CASE("words that seem to state the turn, but are not understood, lead to the question") {
    for (const std::string caption :
         {"Ann to move", "Your turn!", "Red to play", "O ist am Zug", "Can O win?", "After X's move",
          "It isn't X's turn", "X to move\nO to move", "xIsNext: false", "Current player: 1", "O",
          "Player 1: O, Player 2: X. Player 1 to move"}) {
        checkRefusals({{evenBoard() + caption, ASKS}});
    }
    checkRefusals({{evenJson(R"("turn": "Ann")"), ASKS},
                   {evenJson(R"("current_player": 0)"), ASKS},
                   {evenJson(R"("player": 2)"), ASKS},
                   {evenJson(R"("next_player": {"name": "Ann"})"), ASKS}});
}

TEST_CASE("words about something else leave the usual starter") {
    for (const std::string caption :
         {"Current board:", "Ann (X) against Bob (O)", "ConnectX, 7 x 6", "Turn 5", "My first game",
          "What is the best next move?", "Puzzle 2: a win in 2 moves", "Last move: 6"}) {
        checkBoards({{caption + '\n' + evenBoard(), ONE_STARTED},
                     {caption + '\n' + evenBoard("1", "2"), ONE_STARTED}});
    }
}

TEST_CASE("1 starts by custom only against 2") {
    checkRefusals({{evenBoard("1", "0"), ASKS}, {evenBoard("1", "-1"), ASKS}});
    checkBoards({{evenBoard("2", "1"), TWO_STARTED}});
}

TEST_CASE("a turn that the discs contradict is refused, unless the game is over") {
    checkRefusals({{plainBoard() + "X to move", "X is to move, but X already has one disc more"}});
    const std::string won =
        times(2, ". . . . . . .\n") + ". . . . O . .\n. . . . O . .\n. . X . O . .\nX . X . O . X\n";
    checkBoards({{won + "Current player: O", "15353575"}, {plainBoard() + "Your turn, Ann", "44536"}});
}

TEST_CASE("a win length is honoured under any usual name") {
    for (const std::string words : {"x_in_row=5", "game(rows=6,columns=7,n_in_a_row=5)", "winLength: 5",
                                    "WIN_LEN = 5", "Discs to win: 5", "Winning length: five", "connect_n=5",
                                    "In this game you need five in a row, not just four"}) {
        checkBoards({{words + '\n' + plainBoard(), "win=5 moves=44536"},
                     {plainBoard() + words, "win=5 moves=44536"}});
    }
    checkBoards({{evenJson(R"("piecesToWin": 3)"), "win=3 moves=2536"},
                 {evenJson(R"("variant": "Connect 5")"), "win=5 moves=2536"},
                 {evenJson(R"("moves_to_win": 3, "winning_move": 5, "wins": 6)"), ONE_STARTED},
                 {evenBoard() + "In this game three in a row wins", "win=3 moves=2536"}});
    checkRecords({{"x_in_row=5 moves=44", "rows=6 cols=7 win=5 moves=44"}, {"Moves to win: 3\n44", "44"}});
}

TEST_CASE("words that may state a win length are refused until a flag or a setting does") {
    for (const std::string words :
         {"First to 5", "k=5", "streak: 5", "Win with a line of five", "Puissance 5"}) {
        checkRefusals({{words + '\n' + plainBoard(), "may state a win length"}});
        checkBoards({{words + "\nwin=4\n" + plainBoard(), "44536"},
                     {words + '\n' + plainBoard(), "win=5 moves=44536", {.winLength = 5}}});
    }
    checkRefusals({{"First to 5\n4453", "may state a win length"},
                   {evenJson(R"("target": 5)"), "may state a win length"}});
}
