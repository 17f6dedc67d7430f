// Matches a title's words against a few patterns.
#include "import/title.hpp"

#include "base/strings.hpp"

#include <connectx/rules.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace connectx {
namespace {

constexpr std::string_view ROW_WORDS = "rows|high|tall|height";
constexpr std::string_view COLUMN_WORDS = "columns|cols|wide|width";
/// After these, "three in a row" tells what happened in the game.
constexpr std::string_view STORY_WORDS =
    "has|have|had|got|gets|makes|made|threatens|misses|missed|blocks|blocked|"
    "won|lost|already|only|my|his|her|their|your|open";

bool isOneOf(std::string_view word, std::string_view choices) {
    return std::ranges::count(split(choices, "|"), word) > 0;
}

/// A number that could be meant as a rule. "2x2", "24x7" and "Connect 2024" are about something else.
std::optional<int> numberIn(std::string_view word) {
    constexpr std::array<std::string_view, 8> NAMES{"three", "four",  "five", "six",
                                                    "seven", "eight", "nine", "ten"};
    if (const auto* name = std::ranges::find(NAMES, word); name != NAMES.end()) {
        return MIN_WIN_LENGTH + static_cast<int>(name - NAMES.begin());
    }
    const std::optional<int> value = word.size() <= 2 && word[0] != '0' ? parseInteger(word) : std::nullopt;
    return value >= MIN_WIN_LENGTH && value <= 2 * MAX_SIDE ? value : std::nullopt;
}

/// A line as runs of letters and runs of digits. What a pattern has matched is blanked out.
class TitleWords {
public:
    explicit TitleWords(std::string_view text) : line(text) {
        for (std::size_t at = 0; (at = line.find("×", at)) != std::string::npos;) {
            std::ranges::copy(std::string_view("x "), &line[at]); // as many bytes as the sign has
        }
        const auto kindOf = [&](std::size_t at) {
            return (line[at] >= '0' && line[at] <= '9') ? 1 : (line[at] >= 'a' && line[at] <= 'z') ? 2 : 0;
        };
        for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
            while (end < line.size() && kindOf(end) == kindOf(start)) {
                ++end;
            }
            if (kindOf(start) != 0) {
                words.push_back(std::string_view(line).substr(start, end - start));
            }
        }
    }
    TitleWords(const TitleWords&) = delete;
    TitleWords& operator=(const TitleWords&) = delete;

    /// The numbers of each match. A pattern is words, with '|' between choices and '#' for a number.
    std::vector<int> take(const std::vector<std::string_view>& pattern) {
        std::vector<int> numbers;
        for (std::size_t first = 0; first + pattern.size() <= words.size(); ++first) {
            if (!matches(pattern, first)) {
                continue;
            }
            for (std::size_t index = 0; index < pattern.size(); ++index) {
                const std::string_view word = words[first + index];
                if (pattern[index] == "#") {
                    numbers.push_back(*numberIn(word));
                }
                std::fill_n(line.begin() + (word.data() - line.data()), word.size(), ' ');
            }
        }
        return numbers;
    }

    [[nodiscard]] bool has(const std::vector<std::string_view>& pattern) const {
        for (std::size_t first = 0; first + pattern.size() <= words.size(); ++first) {
            if (matches(pattern, first)) {
                return true;
            }
        }
        return false;
    }

    /// Whether the first word for rows or columns stands before its number, as in "rows 6 columns 9".
    [[nodiscard]] bool numbersFollow() const {
        const auto first = std::ranges::find_if(words, [](std::string_view word) {
            return isOneOf(word, ROW_WORDS) || isOneOf(word, COLUMN_WORDS);
        });
        return first != words.end() && (first == words.begin() || !numberIn(*(first - 1)));
    }

    std::string line;

private:
    [[nodiscard]] bool matches(const std::vector<std::string_view>& pattern, std::size_t first) const {
        for (std::size_t index = 0; index < pattern.size(); ++index) {
            const std::string_view word = words[first + index];
            if (pattern[index] == "#" ? !numberIn(word) : !isOneOf(word, pattern[index])) {
                return false;
            }
            if (index > 0 && !areJoined(words[first + index - 1], word)) {
                return false;
            }
        }
        return true;
    }

    /// Whether at most spaces, or a hyphen, lie between two words.
    static bool areJoined(std::string_view left, std::string_view right) {
        const std::string_view gap(left.data() + left.size(), right.data());
        return trim(gap, " *_/").empty() || gap == "-";
    }

    std::vector<std::string_view> words;
};

/// Keeps the first of `found`, and notes in `differ` if there is another.
void state(std::optional<int>& rule, const std::vector<int>& found, bool& differ) {
    for (const int value : found) {
        differ = differ || rule.value_or(value) != value;
        rule = rule.value_or(value);
    }
}

} // namespace

std::string TitleRules::take(std::string_view line) {
    TitleWords words(line);
    words.take({STORY_WORDS, "#", "in", "a", "row|line"});
    for (const auto& pattern :
         std::initializer_list<std::vector<std::string_view>>{{"#", "in", "a", "row|line"},
                                                              {"#", "in", "row|line"},
                                                              {"#", "inarow"},
                                                              {"#", "to", "win"},
                                                              {"connect", "#"},
                                                              {"win", "length", "#"},
                                                              {"inarow", "#"}}) {
        std::vector<int> lengths = words.take(pattern);
        // "Connect 4" is also the name of the game, whatever the rules, and 4 is the default anyway.
        std::erase(lengths, Rules().winLength());
        state(winLength, lengths, twoWinLengths);
    }

    const std::vector<int> pairs = words.take({"#", "x|by", "#"});
    const bool rowsFirst = words.has({"rows|height|r|h", "x|by", "columns|cols|width|c|w"});
    const bool columnsFirst = words.has({"columns|cols|width|c|w", "x|by", "rows|height|r|h"});
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        const std::pair found(pairs[index], pairs[index + 1]);
        if (found.first == found.second || rowsFirst != columnsFirst) {
            state(rows, {rowsFirst ? found.first : found.second}, twoSizes);
            state(columns, {rowsFirst ? found.second : found.first}, twoSizes);
        } else {
            twoSizes = twoSizes || (sides && sides != found && sides != std::pair(found.second, found.first));
            sides = found;
        }
    }

    const bool follow = words.numbersFollow();
    const auto sizeNamed = [&](std::string_view names) {
        return follow ? words.take({names, "#"}) : words.take({"#", names});
    };
    state(rows, sizeNamed(ROW_WORDS), twoSizes);
    state(columns, sizeNamed(COLUMN_WORDS), twoSizes);
    return words.line;
}

} // namespace connectx
