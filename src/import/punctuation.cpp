// Finds list numbers, judgements, variations, nested lists and decimal points among moves.
#include "import/punctuation.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace connectx {

std::size_t markerLength(std::string_view text) {
    const std::size_t end = text.find_first_not_of(DIGITS);
    return end != 0 && end != NOWHERE && (text[end] == '.' || text[end] == ')' || text[end] == ':') ? end + 1
                                                                                                    : 0;
}

void checkVariations(const std::vector<std::string>& lines) {
    bool movesOutside = false;
    for (const std::string_view line : lines) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            const std::size_t close = line[at] == '(' ? line.find_first_of("()", at + 1) : NOWHERE;
            if (close == NOWHERE) {
                at += markerLength(line.substr(at, 4));
                movesOutside = movesOutside || (at < line.size() && MOVE_LETTERS.find(line[at]) != NOWHERE);
                continue;
            }
            const std::string_view aside = line.substr(at, close - at + 1);
            if (movesOutside && split(aside, SEPARATORS).size() > 1) {
                throw InputError(InputFault::VARIATION, {{"text", inQuotes(aside)}});
            }
            at = close;
        }
    }
}

void checkNesting(std::string_view moves) {
    int depth = 0;
    int groups = 0;
    bool anyList = false;
    for (std::size_t at = 0, open = NOWHERE; (at = moves.find_first_of("[({])}", at)) != NOWHERE; ++at) {
        const bool opens = std::string_view("[({").find(moves[at]) != NOWHERE;
        const std::string_view inside = open == NOWHERE ? "" : moves.substr(open + 1, at - open - 1);
        if (!opens && open != NOWHERE && (inside.empty() || !trim(inside, "!?").empty())) {
            ++groups;
            anyList = anyList || depth > 1 || inside.find(',') != NOWHERE ||
                      (moves[at] != ')' && trim(inside).size() != 1);
        }
        depth = std::max(depth + (opens ? 1 : -1), 0);
        open = opens ? at : NOWHERE;
    }
    if ((groups > 1 && anyList) || moves.starts_with("- - ")) { // the second is how YAML nests lists
        throw InputError(InputFault::NESTED_LISTS);
    }
}

void checkDecimals(const std::vector<std::string>& lines, bool zeroBased) {
    if (zeroBased && markerLength(lines[0]) == 2 && lines[0][0] == '1') {
        return;
    }
    for (const std::string& line : lines) {
        for (const std::string_view chunk : split(line, SEPARATORS)) {
            const std::vector<std::string_view> parts = split(chunk, ".");
            if (parts.size() == 2 && parseInteger(parts[0]) && parts[1].find_first_not_of('0') == NOWHERE) {
                throw InputError(InputFault::DECIMAL_NUMBER, {{"text", inQuotes(chunk)}});
            }
        }
    }
}

void dropJudgements(std::string& line) {
    bool afterMove = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        // Between two moves with nothing else, "?" more likely stands for one that is not known.
        const bool attached = at > 0 && line[at - 1] != ' ' && SEPARATORS.find(line[at - 1]) == NOWHERE;
        const std::size_t end = std::min(line.find_first_not_of("!?", at), line.size());
        const bool closesMove =
            end == line.size() || SEPARATORS.find(line[end]) != NOWHERE || line[end] == '.';
        const bool bracketed = at > 0 && line[at - 1] == '(';
        if (end > at && afterMove && closesMove &&
            (attached || bracketed || line.substr(at, end - at) != "?")) {
            std::fill_n(&line[at], end - at, '\0');
        }
        at = std::max(end, at + 1) - 1;
        afterMove = afterMove || MOVE_LETTERS.find(line[at]) != NOWHERE;
    }
    std::erase(line, '\0');
}

} // namespace connectx
