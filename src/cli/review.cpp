// connectx-cli review: the verdict on every move of a game.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/solving.hpp"
#include "notation/record.hpp"
#include "play/coach.hpp"

#include <fmt/core.h>

#include <iostream>

namespace connectx {
namespace {

int review(const Flags& flags) {
    const std::optional<double> seconds = flags.seconds("--time");
    Review result(readGameArgument(flags));
    Solver solver = solverFor(flags);
    {
        ProgressLine progress;
        const Budget watching{.shouldStop = [&] {
            progress.update(
                [&](double) { return progressBar(result.judgedMoves(), result.moves.size()) + " moves"; });
            return false;
        }};
        runReview(solver, result, watching, seconds);
    }
    for (int index = 0; index < result.game.moveCount(); ++index) {
        const MoveReview& move = result.moves[index];
        std::cout << fmt::format("{} {} {} {} {}\n", index + 1, columnSymbol(result.game.moves()[index]),
                                 scoreText(move.best), scoreText(move.played), wordFor(move.verdict()));
    }
    const Commentary summary = summarise(result, playerNames({}));
    std::cout << '\n' << summary.headline << ".\n";
    for (const std::string& sentence : summary.sentences) {
        std::cout << sentence << '\n';
    }
    return STATUS_OK;
}

} // namespace

Program reviewCommand() {
    std::vector<Flag> flags = withBookFlags(gameFlags());
    flags.push_back(timeFlag());
    return {"review", "Judge every move of a game, and say where it turned", flags, review};
}

} // namespace connectx
