// Sorts the text of a game into settings and moves.
#include "import/fields.hpp"

#include "base/strings.hpp"
#include "import/move_list.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace connectx {
namespace {

constexpr std::string_view DECORATION = " ,;\"[]{}()=*~_";
constexpr std::string_view LETTERS = "abcdefghijklmnopqrstuvwxyz_";

std::optional<std::string> settingNamed(std::string_view key) {
    static const std::map<std::string_view, const char*> NAMES{{"rows", "rows"},
                                                               {"height", "rows"},
                                                               {"cols", "columns"},
                                                               {"columns", "columns"},
                                                               {"width", "columns"},
                                                               {"win", "win length"},
                                                               {"connect", "win length"},
                                                               {"winlength", "win length"},
                                                               {"win_length", "win length"},
                                                               {"win length", "win length"},
                                                               {"in a row", "win length"},
                                                               {"inarow", "win length"},
                                                               {"moves", "moves"},
                                                               {"pos", "moves"},
                                                               {"position", "moves"},
                                                               {"result", "result"}};
    return NAMES.contains(key) ? std::optional<std::string>(NAMES.at(key)) : std::nullopt;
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
        for (const std::string_view phrase : {"win length", "in a row"}) {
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
    for (const std::string_view label : {"game", "round", "match", "table", "date", "time", "score"}) {
        if (key == label) {
            return false;
        }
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
        if (rawLine.starts_with("sep=") || addLinks(rawLine)) { // spreadsheets name their separator so
            return;
        }
        const std::string uncommented = withoutComments(std::string(rawLine));
        const std::string_view line = trim(uncommented);
        const bool isTitle = fields.moveLines.empty() && !movesNamed && takeTitle(rawLine, line);
        if (isTitle || line.find_first_not_of(DECORATION) == NOWHERE || addSettings(line)) {
            return;
        }
        if (!fields.moveLines.empty() || !isProse(line)) {
            fields.moveLines.emplace_back(line);
        } else if (!isWord(split(line, " ,;")[0])) {
            wordyMoves = line;
        }
    }

    /// A line above or below a board, where people write anything.
    void addLineBesideBoard(std::string_view rawLine, bool above) {
        besideBoard = true;
        if (addLinks(rawLine)) {
            return;
        }
        // Below the board, only a caption states rules; a sentence is about the game.
        const std::string_view title = beforeSettings(rawLine);
        const std::string rest = TitleRules().take(title);
        if (above || std::ranges::count_if(split(rest, " "), isWord) <= 2) {
            fields.title.take(title);
        }
        const std::string line = withoutComments(std::string(rawLine));
        if (!addSettings(trim(line)) && looksLikeMoves(line) && rest == title) {
            fields.moveLines.emplace_back(trim(line));
        }
    }

    Fields finish() {
        if (fields.moveLines.empty() && !wordyMoves.empty()) {
            fields.moveLines.push_back(wordyMoves);
        }
        return fields;
    }

private:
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
        const std::string_view bare = trim(value, " ,;&.\"[]{}");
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
            fields.moveLines.emplace_back(trim(value));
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
                    fields.moveLines.emplace_back(before);
                }
                set(*name, value);
                found = true;
            } else if (besideBoard) {
                if (key.name == "mark") {
                    set("mark", trim(value, " ,;\"})"));
                }
            } else if (line[key.sign] == '=' || couldBeRule(key.name, trim(value, " ,;\"}"))) {
                throw InputError(InputFault::UNKNOWN_SETTING, {{"text", inQuotes(key.name)}});
            }
        }
        return found;
    }

    Fields fields;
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

Fields readFieldsBesideBoard(std::string_view above, std::string_view below) {
    FieldReader reader;
    for (const std::string_view line : split(above, "\n")) {
        reader.addLineBesideBoard(line, true);
    }
    for (const std::string_view line : split(below, "\n")) {
        reader.addLineBesideBoard(line, false);
    }
    return reader.finish();
}

bool isSetting(std::string_view key) {
    return key == "mark" || settingNamed(key).has_value();
}

} // namespace connectx
