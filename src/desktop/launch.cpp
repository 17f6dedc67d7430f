// What the command line asks of the window.
#include "desktop/launch.hpp"

#include "notation/record.hpp"

namespace connectx {

std::vector<Flag> launchFlags() {
    return {{"--moves", "MOVES", "Start from these moves, as in 4453"},
            {"--fullscreen", "", "Fill the screen"}};
}

Launch readLaunch(const Flags& flags) {
    Launch launch;
    launch.fullscreen = flags.has("--fullscreen");
    if (flags.has("--rows") || flags.has("--cols") || flags.has("--win") || flags.has("--moves")) {
        launch.game = readMoveString(flags.text("--moves").value_or("-"), flags.rules());
    }
    return launch;
}

} // namespace connectx
