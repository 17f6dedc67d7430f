// Asks the player in the terminal until an answer is good.
#pragma once

#include "cli/terminal.hpp"
#include "import/reader.hpp"
#include "text/terminal.hpp"

#include <functional>
#include <iostream>

namespace connectx {

/// Thrown out of any question when the player quits or the input ends.
struct Quit : std::exception {};

/// Its message is shown, and the question is asked again.
class BadAnswer : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Questions {
public:
    explicit Questions(std::istream& input = std::cin) : lines(input) {}

    /// Repeats `question` until `accept` takes the answer, in lower case, without throwing BadAnswer.
    void ask(const std::string& question, const std::function<void(const std::string&)>& accept);

    /// Asks for those of the rules that `given` leaves out.
    [[nodiscard]] Rules askRules(const ReadOptions& given);

    /// Ends the line of a question that is waiting for its answer, so that something else can be printed.
    void endPrompt();

    /// Whether a person is at the terminal, and not a script.
    [[nodiscard]] bool isWatched() const { return watched; }

    /// What "help" prints, at any question.
    std::string help = text::HOW_TO_ANSWER();

private:
    [[nodiscard]] std::string nextAnswer();
    [[nodiscard]] int askNumber(const text::NumberQuestion& question, int low, int high, int usual);

    LineReader lines;
    bool isPrompting = false;
    bool watched = isTerminal(stdin) && isTerminal(stdout);
};

} // namespace connectx
