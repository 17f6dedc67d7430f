// Reads a command's input.
#include "cli/input.hpp"

#include "presenters/navigation.hpp"
#include "system/files.hpp"
#include "text/usage.hpp"

#include <iostream>

namespace connectx {

std::vector<Flag> gameFlags() {
    return {{"FILE", "", text::FLAG_GAME_FILE()}, {"--zero-based", "", text::FLAG_ZERO_BASED()}, firstFlag()};
}

Reading readGameArgument(const Flags& flags) {
    const std::string file = flags.text("FILE").value_or("-");
    const ReadOptions options = flags.readOptions();
    return readText(file == "-" ? bytesOf(std::cin) : bytesOfFile(file), options);
}

Match readPlayedGame(const Flags& flags) {
    try {
        if (const Reading reading = readGameArgument(flags);
            reading.startingDiscs() == 0 || reading.startingDiscs() < reading.game.moveCount()) {
            return gameFrom(reading).match;
        }
    } catch (const StarterOpen&) { // knowing who started would not help
    }
    throw InputError(InputFault::BOARD_HAS_NO_MOVES);
}

} // namespace connectx
