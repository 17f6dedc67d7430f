// What the command line asks of the window.
#include "desktop/launch.hpp"

#include "bots/seats.hpp"
#include "import/reader.hpp"
#include "system/distant_flags.hpp"
#include "system/files.hpp"
#include "system/languages.hpp"
#include "text/usage.hpp"

namespace connectx {
namespace {

/// A bad text ends the program before any window opens.
Launch::Text checked(const Launch::Text& text) {
    try {
        (void)readText(text.bytes, text.options);
    } catch (const StarterOpen&) { // the window asks
    }
    return text;
}

} // namespace

std::vector<Flag> launchFlags() {
    std::vector<Flag> flags{{"GAME", "", text::FLAG_GAME()},
                            {"--moves", "MOVES", text::FLAG_MOVES()},
                            whoFlag(Seat::ONE),
                            whoFlag(Seat::TWO),
                            seedFlag(),
                            firstFlag(),
                            languageFlag(),
                            {"--fullscreen", "", text::FLAG_FULLSCREEN()}};
    std::ranges::move(distantFlags(), std::back_inserter(flags));
    return withTimeLimitFlags(flags);
}

Launch readLaunch(const Flags& flags) {
    Launch launch;
    launch.seed = flags.seed();
    launch.lineup = lineupIn(flags, BotErrors::ALSO_KEPT);
    launch.botLimits = timeLimitsOf(flags);
    launch.fullscreen = flags.has("--fullscreen");
    launch.language = languageIn(flags);
    launch.destination = destinationIn(flags);
    launch.hasSwapRule = flags.has("--swap");
    launch.name = flags.text("--name");
    if (launch.destination) {
        return launch;
    }
    if (const std::optional<std::string> file = flags.text("GAME")) {
        if (flags.has("--moves")) {
            throw UsageError(text::GAME_AND_MOVES());
        }
        launch.text = checked({bytesOfFile(*file), flags.readOptions()});
    } else if (const std::optional<std::string> moves = flags.text("--moves"); moves && !moves->empty()) {
        launch.text = checked({*moves, flags.readOptions()});
    } else if (moves || flags.has("--rows") || flags.has("--cols") || flags.has("--win") ||
               flags.has("--p1") || flags.has("--p2") || launch.hasSwapRule) {
        launch.game = Game(flags.rules());
    }
    return launch;
}

} // namespace connectx
