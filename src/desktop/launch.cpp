// What the command line asks of the window.
#include "desktop/launch.hpp"

#include "notation/reader.hpp"

namespace connectx {

std::vector<Flag> launchFlags() {
    return {{"GAME", "", "A file with a game to open"},
            {"--moves", "MOVES", "Start from these moves, as in 4453"},
            whoFlag(0),
            whoFlag(1),
            {"--fullscreen", "", "Fill the screen"}};
}

Launch readLaunch(const Flags& flags) {
    Launch launch;
    launch.seed = flags.seed();
    for (int seat = 0; seat < SEAT_COUNT; ++seat) {
        launch.setup.seats[seat].who = flags.who(seat);
    }
    launch.fullscreen = flags.has("--fullscreen");
    if (const std::optional<std::string> file = flags.text("GAME")) {
        if (flags.has("--moves")) {
            throw UsageError("give a GAME file or --moves, not both");
        }
        launch.game = readGameFile(*file, flags.readOptions());
    } else if (const std::optional<std::string> moves = flags.text("--moves"); moves && !moves->empty()) {
        launch.game = readGame(*moves, flags.readOptions());
    } else if (moves || flags.has("--rows") || flags.has("--cols") || flags.has("--win") ||
               flags.has("--p1") || flags.has("--p2")) {
        launch.game = Game(flags.rules());
    }
    return launch;
}

} // namespace connectx
