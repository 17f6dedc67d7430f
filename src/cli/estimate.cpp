// connectx-cli estimate: the result to expect from each column.
#include "cli/commands.hpp"
#include "cli/line_protocol.hpp"
#include "cli/solving.hpp"
#include "engine/expectation.hpp"
#include "text/usage.hpp"

#include <fmt/ranges.h>

namespace connectx {
namespace {

int estimate(const Flags& flags) {
    const double seconds = flags.seconds("--time").value_or(1);
    Solver solver = solverFor(flags);
    return answerLines(flags, [&](const Game& game, Numbering) {
        std::vector<std::string> words;
        for (const std::optional<int>& result : expectedResults(solver, game, seconds)) {
            words.push_back(result ? std::to_string(*result) : "-");
        }
        return fmt::format("{}", fmt::join(words, " "));
    });
}

} // namespace

Program estimateCommand() {
    return {"estimate", text::ABOUT_ESTIMATE(),
            withBookFlags(withLineFlags({{"--time", "SECONDS", text::FLAG_THINKING_TIME()}})), estimate};
}

} // namespace connectx
