// Reads a command's input.
#include "cli/input.hpp"

#include "notation/reader.hpp"

#include <iostream>

namespace connectx {

std::vector<Flag> gameFlags() {
    return {{"FILE", "", "The game; standard input without it"},
            {"--zero-based", "", "Its columns count from 0"}};
}

Game readGameArgument(const Flags& flags) {
    const std::string file = flags.text("FILE").value_or("-");
    return file == "-" ? readGame(std::cin, flags.readOptions()) : readGameFile(file, flags.readOptions());
}

} // namespace connectx
