// Goes through a text line by line, and tells titles, links, settings and comments from moves.
#include "import/fields.hpp"

#include "base/strings.hpp"
#include "import/move_list.hpp"
#include "import/punctuation.hpp"
#include "import/words.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace connectx {
namespace {

constexpr std::string_view DECORATION = " ,;\"[]{}()=*~_";
constexpr std::string_view LETTERS = "abcdefghijklmnopqrstuvwxyz_";

std::optional<std::string> settingNamed(std::string_view key) {
    constexpr std::array<std::pair<const char*, const char*>, 5> NAMES{{{"rows", "rows|height"},
                                                                        {"columns", "cols|columns|width"},
                                                                        {"win length", "win|connect"},
                                                                        {"moves", "moves|pos|position"},
                                                                        {"result", "result"}}};
    for (const auto& [name, keys] : NAMES) {
        if (isOneOf(key, keys)) {
            return name;
        }
    }
    // Programs have many names for the win length: "x_in_row", "piecesToWin", "WIN_LEN".
    std::string letters(key);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == ' '; });
    for (const char* ending : {"inarow", "inrow", "towin", "toconnect", "winlen", "winlength",
                               "winninglength", "connectlength", "connectn", "connectk"}) {
        if (letters.ends_with(ending) && !isOneOf(letters.substr(0, 5), "moves|plies|turns|three|fours")) {
            return "win length";
        }
    }
    return std::nullopt;
}

/// A word followed by '=' or ':'.
struct Key {
    std::string_view name;
    std::size_t start;
    std::size_t sign;
};

std::vector<Key> keysIn(std::string_view line) {
    std::vector<Key> keys;
    for (std::size_t sign = line.find_first_of("=:"); sign != NOWHERE;
         sign = line.find_first_of("=:", sign + 1)) {
        const std::string_view before = line.substr(0, line.substr(0, sign).find_last_not_of(" \"") + 1);
        std::size_t start = before.find_last_not_of(LETTERS) + 1;
        for (const std::string_view phrase : {"win length", "winning length", "in a row", "moves to win"}) {
            start = before.ends_with(phrase) ? before.size() - phrase.size() : start;
        }
        if (start < before.size()) {
            keys.push_back({before.substr(start), start, sign});
        }
    }
    return keys;
}

std::string_view beforeSettings(std::string_view line) {
    for (const Key& key : keysIn(line)) {
        if (settingNamed(key.name)) {
            return line.substr(0, key.start);
        }
    }
    return line;
}

/// Whether a line is words for people. A line of moves with a stray word in it is not.
bool isProse(std::string_view line) {
    const std::vector<std::string_view> chunks = split(line, " ,;");
    if (std::count_if(chunks.begin(), chunks.end(),
                      [](std::string_view chunk) { return chunk.size() == 1; }) > 2) {
        return false;
    }
    const auto words = std::count_if(chunks.begin(), chunks.end(), isWord);
    return words > 0 && (isWord(chunks[0]) || 2 * words >= std::ssize(chunks));
}

/// Whether the value of an unknown "Key: value" could be a rule that we would otherwise ignore.
bool couldBeRule(std::string_view key, std::string_view value) {
    if (isOneOf(key, "game|round|match|table|date|time|score|moves to win")) {
        return false;
    }
    const std::vector<std::string_view> parts = split(value, " x");
    return !parts.empty() && std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
        return part.size() <= 2 && parseInteger(part);
    });
}

std::string withoutComments(std::string line) {
    line.resize(std::min({line.size(), line.find('#'), line.find("//")}));
    for (const char* brackets : {"{}", "()"}) {
        for (std::size_t open = line.find(brackets[0]); open != NOWHERE;
             open = line.find(brackets[0], open + 1)) {
            const std::size_t close = line.find_first_of(brackets, open + 1);
            const std::string inside = line.substr(open + 1, close - open - 1);
            if (close != NOWHERE && line[close] == brackets[1] && isProse(inside) && keysIn(inside).empty()) {
                std::fill(&line[open], &line[close] + 1, ' ');
            }
        }
    }
    return line;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at] == '+' ? ' ' : text[at];
        if (byte == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], &text[at + 1] + 2, byte, 16).ptr == &text[at + 1] + 2) {
            at += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

class FieldReader {
public:
    /// A line of a text that has no board.
    void addLine(std::string_view rawLine) {
        count(trim(rawLine).starts_with('#') || trim(rawLine).starts_with("//") ? "" : rawLine);
        if (rawLine.starts_with("sep=") || addLinks(rawLine)) { // spreadsheets name their separator so
            return;
        }
        const std::string uncommented = withoutComments(std::string(rawLine));
        const std::string_view line = trim(uncommented);
        const bool isTitle = fields.moveLines.empty() && !movesNamed && takeTitle(rawLine, line);
        if (line.find_first_not_of(DECORATION) == NOWHERE) {
            brackets += line;
            return;
        }
        if (isTitle || addSettings(line)) {
            return;
        }
        if (!fields.moveLines.empty() || !isProse(line)) {
            addMoves(line);
        } else if (!isWord(split(line, " ,;")[0])) {
            wordyMoves = line;
        }
    }

    /// A line above or below a board, where people write anything.
    void addLineBesideBoard(std::string_view rawLine, bool above) {
        besideBoard = true;
        count(rawLine);
        if (addLinks(rawLine)) {
            return;
        }
        const bool statesRules = addTitle(rawLine, above);
        const std::string line = withoutComments(std::string(rawLine));
        if (!addSettings(trim(line)) && looksLikeMoves(line) && !statesRules) {
            addMoves(trim(line));
        }
    }

    /// Returns whether the line states a rule. A whole sentence below the board is commentary on the game.
    bool addTitle(std::string_view line, bool above) {
        const bool isSentence = !above && std::ranges::count_if(split(line, " "), isWord) > 4;
        return fields.title.take(line, isSentence) != line;
    }

    Fields finish() {
        if (fields.moveLines.empty() && !wordyMoves.empty()) {
            addMoves(wordyMoves);
        }
        if (!fields.moveLines.empty()) {
            checkNesting(brackets);
        }
        return fields;
    }

private:
    void count(std::string_view line) {
        freeText += trim(line).size();
        if (freeText > MAX_FREE_TEXT) {
            throw InputError(InputFault::FREE_TEXT_TOO_LONG);
        }
    }

    void addMoves(std::string_view line) {
        fields.moveLines.emplace_back(line);
        brackets.append(line) += '\n';
    }

    /// Takes the rules from a line before the moves. Returns whether it stated some, and is no more than
    /// that.
    bool takeTitle(std::string_view rawLine, std::string_view line) {
        const std::string_view head = beforeSettings(line);
        const std::string rest = TitleRules().take(head);
        const bool states = rest != head;
        const bool onlyWords = rest.find_first_of("0123456789") == NOWHERE && !looksLikeMoves(rest);
        if (head.find_first_not_of(DECORATION) != NOWHERE && !isProse(head) &&
            !(states && (onlyWords || isProse(rest)))) {
            return false;
        }
        // A comment counts on a line of its own, as a Markdown heading is, but not beside moves or settings.
        fields.title.take(head.size() == line.size() ? beforeSettings(rawLine) : head);
        return states && head.size() == line.size() && head.find('=') == NOWHERE;
    }

    void set(const std::string& name, std::string_view value) {
        const std::string_view bare = trim(value, " ,;&.\"[]{})");
        if (besideBoard && name != "result") {
            // Code and prose use these words too, as in "for row in rows:" and "Position: see below".
            const bool repeats = fields.settings.contains(name) && fields.settings.at(name) == bare;
            if (repeats || (name == "moves" ? !looksLikeMoves(value) && bare != "-"
                                            : bare.find_first_of("0123456789") == NOWHERE)) {
                return;
            }
        }
        if (name == "moves" ? std::exchange(movesNamed, true) || !fields.moveLines.empty()
                            : fields.settings.contains(name)) {
            throw InputError(InputFault::GIVEN_TWICE, {{"name", name}});
        }
        if (name != "moves") {
            fields.settings[name] = bare;
        } else if (!trim(value).empty()) {
            addMoves(trim(value));
        }
    }

    bool addLinks(std::string_view line) {
        bool found = false;
        for (const std::string_view chunk : split(line, " ")) {
            if (chunk.starts_with('#') || chunk.starts_with("//")) {
                break;
            }
            if (chunk.find("://") == NOWHERE && chunk.find("?pos=") == NOWHERE) {
                continue;
            }
            for (const std::string_view parameter : split(trim(chunk, "<>()[].,!\""), "?&#")) {
                const std::size_t sign = parameter.find('=');
                if (const auto name = settingNamed(parameter.substr(0, sign)); name && sign != NOWHERE) {
                    const std::string value = percentDecoded(parameter.substr(sign + 1));
                    set(*name, value.empty() ? "-" : value);
                    found = true;
                }
            }
        }
        return found;
    }

    bool addSettings(std::string_view line) {
        const std::vector<Key> keys = keysIn(line);
        bool found = false;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Key& key = keys[index];
            const std::size_t end = index + 1 < keys.size() ? keys[index + 1].start : line.size();
            const std::string_view value = line.substr(key.sign + 1, end - key.sign - 1);
            if (const std::optional<std::string> name = settingNamed(key.name)) {
                const std::string_view before = trim(line.substr(0, keys[0].start), " \"[{(-*");
                const bool isTitle = isProse(before) || (besideBoard && !looksLikeMoves(before)) ||
                                     trim(TitleRules().take(before), " ,;:-").empty();
                if (!found && !isTitle) {
                    addMoves(before);
                }
                set(*name, value);
                found = true;
            } else if (!besideBoard &&
                       (line[key.sign] == '=' || couldBeRule(key.name, trim(value, " ,;\"}")))) {
                checkNesting(brackets); // the likelier cause, in an array that ends with its "dtype="
                throw InputError(InputFault::UNKNOWN_SETTING, {{"text", inQuotes(key.name)}});
            }
        }
        return found;
    }

    Fields fields;
    /// The lines of moves, with the lines of nothing but brackets that stand among them.
    std::string brackets;
    std::size_t freeText = 0;
    bool movesNamed = false;
    bool besideBoard = false;
    /// The last line that starts like moves and goes on in words. It is a title if moves follow.
    std::string wordyMoves;
};

} // namespace

Fields readFields(std::string_view text) {
    FieldReader reader;
    for (const std::string_view line : split(text, "\n")) {
        reader.addLine(line);
    }
    return reader.finish();
}

Fields readFieldsBesideBoard(std::string_view above, std::string_view below, std::string_view remarks) {
    FieldReader reader;
    for (const std::string_view line : split(above, "\n")) {
        reader.addLineBesideBoard(line, true);
    }
    for (const std::string_view line : split(below, "\n")) {
        reader.addLineBesideBoard(line, false);
    }
    for (const std::string_view line : split(remarks, "\n")) {
        reader.addTitle(line, false);
    }
    return reader.finish();
}

bool isSetting(std::string_view key) {
    return settingNamed(key).has_value();
}

} // namespace connectx
