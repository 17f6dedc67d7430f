// The line protocol.
#include "cli/line_protocol.hpp"

#include "base/strings.hpp"
#include "cli/terminal.hpp"
#include "system/files.hpp"
#include "text/input.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <iostream>

namespace connectx {

std::optional<PositionLine> readPositionLine(std::string_view line, const Rules& rules, Numbering numbering) {
    const std::vector<std::string_view> words = split(line.substr(0, line.find('#')), " \t");
    if (words.empty()) {
        return std::nullopt;
    }
    PositionLine position{readMoveString(words[0], rules, numbering), {}};
    if (words.size() > 1 && words[1] != "?") {
        position.score = parseInteger(trim(words[1], "+"));
    }
    const int highest = scoreOfWinningNow(Game(rules));
    const bool isScore = words.size() == 1 || words[1] == "?" ||
                         (position.score && *position.score >= -highest && *position.score <= highest);
    if (!isScore || words.size() > 2) {
        throw InputError(InputFault::NOT_A_POSITION_LINE, {{"text", inQuotes(words[isScore ? 2 : 1])}});
    }
    if (position.game.isOver()) {
        throw InputError(InputFault::FINISHED_POSITION);
    }
    return position;
}

std::vector<Flag> withLineFlags(std::vector<Flag> others) {
    others.insert(others.begin(), {{"FILE", "", text::FLAG_POSITIONS()},
                                   {"--zero-based", "", text::FLAG_ZERO_BASED_LINES()}});
    return others;
}

int answerLines(const Flags& flags, const std::function<std::string(const Game&, Numbering)>& answer) {
    const Numbering numbering = flags.has("--zero-based") ? Numbering::FROM_ZERO : Numbering::FROM_ONE;
    const Rules rules = flags.rules();
    const std::string name = flags.text("FILE").value_or("-");
    std::ifstream file = name == "-" ? std::ifstream() : openFile(name);
    LineReader lines(name == "-" ? std::cin : file);
    int status = STATUS_OK;
    while (std::cout.flush()) {
        std::optional<std::string> line = "...";
        try {
            if (line = lines.next(); !line) {
                break;
            }
            if (const std::optional<PositionLine> position = readPositionLine(*line, rules, numbering)) {
                const std::string words = answer(position->game, numbering);
                std::cout << moveString(position->game.moves(), numbering) << ' ' << words << '\n';
            }
        } catch (const InputError& error) {
            const bool fromZero = wouldCountingFromZeroHelp(
                error, [&] { (void)readPositionLine(*line, rules, Numbering::FROM_ZERO); });
            const InputError cause(fromZero ? InputFault::COLUMN_ZERO_IN_LINE : error.fault, error.details);
            std::cerr << "connectx-cli: " << text::BAD_LINE(lines.lineNumber(), text::describe(cause))
                      << '\n';
            std::cout << printable(line->substr(0, line->find_first_of(" \t"))) << " invalid\n";
            status = STATUS_FAILED;
        }
    }
    return status;
}

} // namespace connectx
