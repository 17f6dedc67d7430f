// Questions and answers on standard input and output.
#include "cli/questions.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <utility>

namespace connectx {

std::string Questions::nextAnswer() {
    try {
        isPrompting = watched;
        const std::optional<std::string> line = lines.next();
        if (!line) {
            endPrompt();
        }
        isPrompting = false;
        return lowerCase(line.value_or("quit"));
    } catch (const InputError&) {
        throw BadAnswer(text::ANSWER_TOO_LONG());
    }
}

void Questions::endPrompt() {
    if (std::exchange(isPrompting, false)) {
        std::cout << '\n';
    }
}

void Questions::ask(const std::string& question, const std::function<void(const std::string&)>& accept) {
    while (true) {
        // Piped answers are not echoed, so the question has to end its own line.
        std::cout << question << (watched ? ' ' : '\n') << std::flush;
        try {
            const std::string answer = nextAnswer();
            if (answer == "quit" || answer == "q") {
                throw Quit{};
            }
            if (answer == "help" || answer == "?") {
                std::cout << help << '\n';
                continue;
            }
            accept(answer);
            return;
        } catch (const BadAnswer& reply) {
            std::cerr << reply.what() << '\n';
        }
    }
}

int Questions::askNumber(const text::NumberQuestion& question, int low, int high, int usual) {
    const int offered = std::clamp(usual, low, high);
    int value = 0;
    ask(question.ask(low, high, offered), [&](const std::string& answer) {
        value = answer.empty() ? offered : parseInteger(answer).value_or(0);
        if (value < low || value > high) {
            throw BadAnswer(question.refuse(low, high, asFound(answer)));
        }
    });
    return value;
}

Rules Questions::askRules(const ReadOptions& given) {
    const Rules usual;
    const std::optional<int> win = given.winLength;
    // The last side to be chosen has to leave room for a win length given as a flag.
    const auto shortest = [&](int otherSide) { return win && *win > otherSide ? *win : MIN_SIDE; };
    const int rows = given.rows ? *given.rows
                                : askNumber(text::ROWS_QUESTION, shortest(given.columns.value_or(MAX_SIDE)),
                                            MAX_SIDE, usual.rows());
    const int columns = given.columns
                            ? *given.columns
                            : askNumber(text::COLUMNS_QUESTION, shortest(rows), MAX_SIDE, usual.columns());
    return {rows, columns,
            win ? *win
                : askNumber(text::WIN_LENGTH_QUESTION, MIN_WIN_LENGTH, std::max(rows, columns),
                            usual.winLength())};
}

} // namespace connectx
