// connectx-cli review: the verdict on every move of a game.
#include "text/review.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/solving.hpp"
#include "notation/record.hpp"
#include "text/published.hpp"
#include "text/terminal.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <fmt/format.h>

#include <iostream>

namespace connectx {
namespace {

int review(const Flags& flags) {
    const std::optional<double> seconds = flags.seconds("--time");
    const Match match = readPlayedGame(flags);
    Review result(match.game, match.unjudgedMoves());
    Solver solver = solverFor(flags);
    {
        ProgressLine progress;
        const Budget watching{.shouldStop =
                                  [&] {
                                      progress.update([&](double) {
                                          return text::MOVES_DONE(
                                              progressBar(result.judgedMoves(), result.moves.size()),
                                              result.judgedMoves(), result.game.moveCount());
                                      });
                                      return false;
                                  },
                              .mayVary = true};
        runReview(solver, result, watching, {.secondsEach = seconds, .estimates = false});
    }
    for (int index = result.start; index < result.game.moveCount(); ++index) {
        const MoveReview& move = result.moves[index];
        std::cout << fmt::format("{} {} {} {} {}\n", index + 1, columnSymbol(result.game.moves()[index]),
                                 scoreText(move.best), scoreText(move.played),
                                 text::published::wordFor(move.verdict()));
    }
    const text::Commentary summary = text::summarise(result, match.lineup);
    std::cout << '\n' << text::AS_LINE(summary.headline) << '\n';
    for (const std::string& sentence : summary.sentences) {
        std::cout << sentence << '\n';
    }
    return STATUS_OK;
}

} // namespace

Program reviewCommand() {
    std::vector<Flag> flags = withBookFlags(gameFlags());
    flags.push_back(timeFlag());
    return {"review", text::ABOUT_REVIEW(), flags, review};
}

} // namespace connectx
