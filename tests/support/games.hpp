// Games for tests: from move strings, and at random.
#pragma once

#include "notation/record.hpp"

#include <random>

namespace connectx::test {

/// Fills the default board without a line.
inline constexpr const char* TIE_MOVES = "547125662261271266215743771576315353334444";

inline Game gameOf(std::string_view moves, const Rules& rules = {}) {
    return readMoveString(moves, rules);
}

inline int below(std::mt19937& random, int limit) {
    return static_cast<int>(random() % limit);
}

inline int randomColumn(std::mt19937& random, const Game& game) {
    while (true) {
        if (const int column = below(random, game.rules().columns()); game.board().hasRoom(column)) {
            return column;
        }
    }
}

/// Random moves until the game ends or has `discs` discs.
inline Game randomGame(std::mt19937& random, const Rules& rules, int discs = MAX_SIDE * MAX_SIDE) {
    Game game(rules);
    while (!game.isOver() && game.moveCount() < discs) {
        game.play(randomColumn(random, game));
    }
    return game;
}

} // namespace connectx::test
