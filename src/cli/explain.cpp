// connectx-cli explain: the note on every move of a game, and its story.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/play_lines.hpp"
#include "cli/solving.hpp"
#include "notation/record.hpp"
#include "system/languages.hpp"
#include "text/published.hpp"
#include "text/usage.hpp"

#include <iostream>

namespace connectx {
namespace {

int explain(const Flags& flags) {
    const std::optional<double> seconds = flags.seconds("--time");
    useLanguage(languageIn(flags).value_or(systemLanguage()));
    Solver solver = solverFor(flags);
    const Match match = readPlayedGame(flags);
    for (int index = match.inventedMoves; index < match.game.moveCount(); ++index) {
        const int column = match.game.moves()[index];
        std::cout << index + 1 << ' ' << columnSymbol(column) << ' '
                  << text::published::wordFor(noteOn(match.game.after(index), column).note) << '\n';
    }
    std::cout << std::endl; // the notes do not wait for the solver
    printStory(storyOf(solver, match, seconds));
    return STATUS_OK;
}

} // namespace

Program explainCommand() {
    std::vector<Flag> flags = withBookFlags(gameFlags());
    flags.push_back(timeFlag());
    flags.push_back(languageFlag());
    return {"explain", text::ABOUT_EXPLAIN(), flags, explain};
}

} // namespace connectx
