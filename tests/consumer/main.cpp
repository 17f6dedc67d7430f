// consumer
//
// Purpose: plays a game through the public rules header, as another project would.
// Author:  The ConnectX developers
#include <connectx/game.hpp>

#include <iostream>

int main() {
    connectx::Game game;
    for (const int column : {0, 1, 0, 1, 0, 1, 0}) {
        game.play(column);
    }
    std::cout << "Player " << game.winner() << " wins with " << game.winningCells().size() << " discs\n";
    return 0;
}
