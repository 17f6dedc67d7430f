// connectx-cli match: two levels play each other.
#include "play/match.hpp"
#include "cli/commands.hpp"
#include "cli/solving.hpp"
#include "engine/opponent.hpp"
#include "notation/record.hpp"

#include <fmt/core.h>

#include <iostream>
#include <random>

namespace connectx {
namespace {

int match(const Flags& flags) {
    const std::array levels{flags.level("--p1"), flags.level("--p2")};
    const int games = flags.requiredNumber("--games", 1, 1'000'000);
    std::mt19937_64 seeds(flags.seed());
    Solver solver = solverFor(flags);
    Match current;
    current.setup.rules = flags.rules();
    current.game = Game(flags.rules());
    for (int number = 1; number <= games; ++number) {
        while (!current.game.isOver()) {
            current.game.play(chooseMove(current.game, levels[current.seatToMove()], seeds(), solver));
        }
        std::cout << fmt::format("Game {}, {} first: {}: {}", number,
                                 current.setup.nameOf(current.setup.starter),
                                 describeStatus(current.setup, current.game), writeRecord(current.game))
                  << std::endl;
        current = current.nextGame(1 - current.setup.starter);
    }
    const MatchScore score = current.score();
    std::cout << fmt::format("{} {} {}\n", score.wins[0], score.ties, score.wins[1]);
    return STATUS_OK;
}

} // namespace

Program matchCommand() {
    return {"match", "Play two levels against each other; the last line is WINS DRAWS LOSSES for --p1",
            withBookFlags({levelFlag("--p1"),
                           levelFlag("--p2"),
                           {"--games", "N", "How many games; the starter alternates"},
                           seedFlag()}),
            match};
}

} // namespace connectx
