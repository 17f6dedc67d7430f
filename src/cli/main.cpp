// connectx-cli
//
// Purpose: ConnectX in a terminal: the game itself, and tools for games and positions.
// Author:  The ConnectX developers
#include "bots/keeper.hpp"
#include "cli/commands.hpp"
#include "system/stopping.hpp"
#include "text/usage.hpp"

int main(int argc, char** argv) {
    using namespace connectx;
    keepIfAsked(argc, argv);
    const OutputWatch watch("connectx-cli");
    return runProgram(argc, argv, {"connectx-cli", text::ABOUT_CLI(), {}, {}},
                      {playCommand(), serveCommand(), showCommand(), historyCommand(), solveCommand(),
                       analyseCommand(), estimateCommand(), moveCommand(), reviewCommand(), explainCommand(),
                       lineCommand(), puzzlesCommand(), matchCommand(), arenaCommand(), gradeCommand(),
                       countCommand(), benchCommand(), bookCommand()});
}
