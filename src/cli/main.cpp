// connectx-cli
//
// Purpose: ConnectX in a terminal: the game itself, and tools for games and positions.
// Author:  The ConnectX developers
#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace connectx;
    return runProgram(argc, argv, {"connectx-cli", "Connect Four on any board, in a terminal.", {}, {}},
                      {playCommand(), showCommand(), historyCommand(), solveCommand(), analyseCommand(),
                       moveCommand(), reviewCommand(), matchCommand(), countCommand(), benchCommand(),
                       bookCommand()});
}
