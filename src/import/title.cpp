// Matches a title's words against the phrases that state rules.
#include "import/title.hpp"

#include "base/strings.hpp"
#include "import/words.hpp"

#include <connectx/rules.hpp>

#include <algorithm>
#include <array>

namespace connectx {
namespace {

constexpr std::string_view ROW_WORDS = "rows|high|tall|height";
constexpr std::string_view COLUMN_WORDS = "columns|cols|wide|width";

/// These tell what happened in the game, or how soon it ends.
constexpr std::array NOT_WIN_LENGTHS{"has|have|had|got|gets|makes|made|threatens|misses|missed|blocks|"
                                     "blocked|won|lost|already|only|my|his|her|"
                                     "their|your|open # in a row|line",
                                     "moves|plies|turns to win : #"};

constexpr std::array WIN_LENGTHS{"# discs|pieces|checkers|tokens|stones? in a? row|line", "# inarow",
                                 "# discs|pieces|checkers|tokens|stones? to win|connect", "connect n|k? :? #",
                                 "win|winning|connect|line length|condition is|of|:? #",  "inarow :? #"};

/// These may state a win length, or something else.
constexpr std::array DOUBTFUL_WIN_LENGTHS{
    "win|winning|streak|chain|sequence|consecutive|connected|connection|align|need|needs|needed|goal|target "
    "a? line|run|count|size|len|num|number|n? is|of|with|at|:? #",
    "k|n|len|length|run|row|line : #",
    "line|lines|row|run|length of #",
    "first|you to|get #",
    "# connected|consecutive|straight|aligned|adjacent|gewinnt|en",
    "puissance|forza|conecta #"};

/// A number that could be meant as a rule. "2x2", "24x7" and "Connect 2024" are about something else.
std::optional<int> ruleNumberIn(std::string_view word) {
    constexpr std::array<std::string_view, 8> NAMES{"three", "four",  "five", "six",
                                                    "seven", "eight", "nine", "ten"};
    if (const auto* name = std::ranges::find(NAMES, word); name != NAMES.end()) {
        return MIN_WIN_LENGTH + static_cast<int>(name - NAMES.begin());
    }
    const std::optional<int> value =
        word.size() <= 2 && !word.starts_with('0') ? parseInteger(word) : std::nullopt;
    return value >= MIN_WIN_LENGTH && value <= 2 * MAX_SIDE ? value : std::nullopt;
}

bool isRuleNumber(std::string_view word) {
    return ruleNumberIn(word).has_value();
}

std::vector<int> takeNumbers(Words& words, std::string_view pattern) {
    std::vector<int> numbers;
    for (const std::string_view word : words.take(pattern, isRuleNumber)) {
        numbers.push_back(ruleNumberIn(word).value());
    }
    return numbers;
}

/// Whether the first word for rows or columns stands before its number, as in "rows 6 columns 9".
bool numbersFollow(const Words& words) {
    const auto first = std::ranges::find_if(words.list, [](const Words::Word& word) {
        return isOneOf(word.text, ROW_WORDS) || isOneOf(word.text, COLUMN_WORDS);
    });
    return first != words.list.end() && (first == words.list.begin() || !isRuleNumber((first - 1)->text));
}

/// Keeps the first of `found`, and notes in `differ` if there is another.
void state(std::optional<int>& rule, const std::vector<int>& found, bool& differ) {
    for (const int value : found) {
        differ = differ || rule.value_or(value) != value;
        rule = rule.value_or(value);
    }
}

} // namespace

std::string TitleRules::take(std::string_view line, bool isCommentary) {
    Words words(line);
    if (!words.has("#", isRuleNumber)) {
        return std::string(line);
    }
    for (const char* pattern : NOT_WIN_LENGTHS) {
        words.take(pattern, isRuleNumber);
    }
    if (isCommentary && !words.has("row|line to? win|wins|rule|rules|variant")) {
        words.take("3|three in a? row|line");
    }
    for (const char* pattern : WIN_LENGTHS) {
        std::vector<int> lengths = takeNumbers(words, pattern);
        // "Connect 4" is also the name of the game, whatever the rules, and 4 is the default anyway.
        std::erase(lengths, Rules().winLength());
        state(winLength, lengths, twoWinLengths);
    }

    const std::vector<int> pairs = takeNumbers(words, "# x|by #");
    const bool rowsFirst = words.has("rows|height|r|h x|by columns|cols|width|c|w");
    const bool columnsFirst = words.has("columns|cols|width|c|w x|by rows|height|r|h");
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

    const bool follow = numbersFollow(words);
    const auto sizeNamed = [&](std::string_view names) {
        return takeNumbers(words, follow ? std::string(names) + " #" : "# " + std::string(names));
    };
    state(rows, sizeNamed(ROW_WORDS), twoSizes);
    state(columns, sizeNamed(COLUMN_WORDS), twoSizes);

    const auto isOtherLength = [](std::string_view word) {
        const int number = ruleNumberIn(word).value_or(Rules().winLength());
        return number != Rules().winLength() && number <= MAX_SIDE;
    };
    if (std::ranges::any_of(DOUBTFUL_WIN_LENGTHS,
                            [&](const char* pattern) { return words.has(pattern, isOtherLength); })) {
        doubtfulLine = trim(line);
    }
    return words.rest();
}

} // namespace connectx
