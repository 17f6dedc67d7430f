// connectx-cli count: how many positions play can reach.
#include "cli/commands.hpp"
#include "engine/census.hpp"

#include <fmt/core.h>

#include <iostream>

namespace connectx {
namespace {

constexpr std::size_t MEMORY_LIMIT_GIB = 2;

int count(const Flags& flags) {
    const Rules rules = flags.rules();
    const int plies = flags.requiredNumber("--plies", 0, MAX_SIDE * MAX_SIDE);
    int reached = 0;
    const bool finished =
        countPositions(rules, plies, MEMORY_LIMIT_GIB << 30, [&](int discs, std::size_t positions) {
            std::cout << discs << ' ' << positions << std::endl;
            reached = discs;
        });
    if (!finished) {
        throw std::runtime_error(fmt::format(
            "counting {} discs would pass the memory limit of {} GiB; on this board --plies can be 0 to {}",
            reached + 1, MEMORY_LIMIT_GIB, reached));
    }
    return STATUS_OK;
}

} // namespace

Program countCommand() {
    return {
        "count",
        fmt::format("Count the positions that play can reach, in up to {} GiB of memory", MEMORY_LIMIT_GIB),
        {{"--plies", "N", "Count for 0 to N discs"}},
        count};
}

} // namespace connectx
