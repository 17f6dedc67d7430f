// connectx
//
// Purpose: Connect Four on any board, in a window.
// Author:  The ConnectX developers
#include "bots/keeper.hpp"
#include "desktop/app.hpp"
#include "desktop/launch.hpp"
#include "system/flags.hpp"
#include "text/usage.hpp"

#include <SDL.h>

int main(int argc, char** argv) {
    using namespace connectx;
    keepIfAsked(argc, argv);
    const auto run = [](const Flags& flags) {
        App(readLaunch(flags)).run();
        return STATUS_OK;
    };
    return runProgram(argc, argv, {"connectx", text::ABOUT_WINDOW(), launchFlags(), run});
}
