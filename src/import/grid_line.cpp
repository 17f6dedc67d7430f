// Cuts a line into fields at its separators, fields into chunks at spaces, and chunks into symbols.
#include "import/grid_line.hpp"
#include "base/strings.hpp"

#include <map>

namespace connectx {
namespace {

using View = std::u32string_view;

constexpr View BARS = U"|¦│┃║┆┇┊┋╎╏∣‖❘";
constexpr View OPENERS = U"[({<【";
constexpr View CLOSERS = U"])}>】";
constexpr View CELL_BRACKETS = U"[({<【])}>】";
constexpr View DIGIT_LETTERS = U"0123456789";
constexpr View CODE_LETTERS = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
/// With this many chunks in a line, each is one cell, however long.
constexpr std::size_t CHUNKS_OF_A_ROW = 4;

bool has(View set, char32_t letter) {
    return set.find(letter) != NOWHERE;
}

View trimmed(View text, View unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    return first == NOWHERE ? View() : text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

/// The parts between any of `separators`, with the empty ones.
std::vector<View> partsOf(View text, View separators) {
    std::vector<View> parts;
    for (std::size_t end = 0; end != NOWHERE; text.remove_prefix(end + 1)) {
        end = text.find_first_of(separators);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::vector<View> chunksOf(View text) {
    std::vector<View> chunks = partsOf(text, U" \t|,;");
    std::erase_if(chunks, [](View chunk) { return trimmed(chunk, CELL_BRACKETS).empty(); });
    return chunks;
}

/// One kind of bar, BLANK for each empty pair of brackets or quotes, and no quotes or ornaments.
Symbol simplified(View line) {
    Symbol simple;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char32_t letter = line[at];
        const bool opensQuote = letter == '"' && !quoted;
        if (line.substr(at).starts_with(U"\"\"\"")) { // a code fence
            at += 2;
        } else if (opensQuote || has(OPENERS, letter)) {
            const std::size_t next = line.find_first_not_of(' ', at + 1);
            if (next != NOWHERE && line[next] == (opensQuote ? U'"' : CLOSERS[OPENERS.find(letter)])) {
                simple += BLANK;
                at = next;
            } else if (opensQuote) {
                quoted = true;
            } else {
                simple += letter;
            }
        } else if (letter == '"') {
            quoted = false;
        } else if (!isOrnament(letter)) {
            simple += has(BARS, letter) ? U'|' : letter;
        }
    }
    return simple;
}

/// The length of a leading ":red_circle:", or 0.
std::size_t shortcodeLength(View text) {
    const std::size_t end = text.starts_with(':') ? text.find_first_not_of(CODE_LETTERS, 1) : NOWHERE;
    return end != NOWHERE && end > 1 && text[end] == ':' ? end + 1 : 0;
}

/// A small whole number without its ".0" or its closing ':', or nothing if the chunk is something else.
View numberIn(View chunk) {
    const std::size_t start = chunk.starts_with('-') ? 1 : 0;
    const std::size_t end = std::min(chunk.find_first_not_of(DIGIT_LETTERS, start), chunk.size());
    const View rest = chunk.substr(end);
    // Also "1.", "1.00" and "1.0e+00".
    const bool whole = rest == U":" || (trimmed(rest, U".0eE+").empty() && rest.rfind('.') + 1 <= 1);
    return end > start && end <= 2 && whole ? chunk.substr(0, end) : View();
}

/// A cell without its padding, as in "_X_", or its emphasis, as in "**X**".
Symbol unmarked(View chunk) {
    const View core = trimmed(chunk, U"_*");
    return Symbol(!core.empty() ? core : chunk.substr(0, 1));
}

void addChunk(Symbols& cells, View chunk, std::size_t chunksInLine) {
    const bool isAscii = std::ranges::all_of(chunk, [](char32_t letter) { return letter < 0x80; });
    if (const View number = numberIn(chunk); !number.empty() && chunksInLine > 1) {
        cells.emplace_back(number);
    } else if (isAscii && shortcodeLength(chunk) == 0 &&
               (chunksInLine >= CHUNKS_OF_A_ROW || lowered(Symbol(chunk)) == U"row")) {
        cells.push_back(unmarked(chunk));
    } else {
        while (!chunk.empty()) {
            const std::size_t code = shortcodeLength(chunk);
            cells.emplace_back(chunk.substr(0, std::max<std::size_t>(code, 1)));
            chunk.remove_prefix(cells.back().size());
            if (code > 0) { // a chat's own emoji ends with its id
                chunk.remove_prefix(std::min(chunk.find_first_not_of(DIGIT_LETTERS), chunk.size()));
            }
        }
    }
}

void addField(Symbols& cells, View field, std::size_t chunksInLine) {
    for (const View chunk : chunksOf(field)) {
        for (const View part : partsOf(chunk, CELL_BRACKETS)) {
            if (!part.empty()) {
                addChunk(cells, part, chunksInLine);
            }
        }
    }
}

/// Cuts a line whose separators stand between every two cells, so that a cell may be a gap.
void addFields(GridLine& line, View text) {
    const std::vector<View> fields = partsOf(text, View(&line.separator, 1));
    const bool padded = line.separator == '|' && has(trimmed(text, U" "), ' ');
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::size_t before = line.cells.size();
        addField(line.cells, fields[index], fields.size());
        if (line.cells.size() > before) {
            continue;
        }
        if (index == 0 || index + 1 == fields.size()) {
            line.cells.emplace_back(MARGIN);
        } else if (!padded || !fields[index].empty()) { // "||" among padded cells is a double bar
            line.cells.emplace_back(BLANK);
            line.hasGap = true;
        }
    }
    // A cell at either end has the padding of only one separator.
    const auto isRoomy = [&](View margin) {
        const std::size_t cell = fields[1].size();
        return line.separator != '|' ||
               (!margin.empty() && (margin.size() == cell || margin.size() == (cell + 1) / 2));
    };
    line.roomLeft = isRoomy(fields.front());
    line.roomRight = isRoomy(fields.back());
}

/// Without the "> " of a quoted line, and without a remark that is pointed at a row or stands outside its
/// wall.
View withoutAsides(View text) {
    while (trimmed(text, U" ").starts_with('>')) {
        text.remove_prefix(text.find('>') + 1);
        text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    }
    for (const View pointer : {U" <-", U" <=", U" ←", U" //"}) {
        const std::size_t start = text.find(pointer);
        text =
            start != NOWHERE && !trimmed(text.substr(0, start), U" ").empty() ? text.substr(0, start) : text;
    }
    const std::size_t wall = text.rfind('|');
    if (trimmed(text, U" ").starts_with('|') && wall != text.find('|') &&
        trimmed(text.substr(wall + 1), U" \t").size() > 2) {
        return text.substr(0, wall + 1);
    }
    return text;
}

bool isBorderLetter(char32_t letter) {
    return has(U"-=+_~*#^vV:/\\¯‾↑↓⬆⬇▲▼🔽🔻➖🟦▀▄▁▔", letter) || (letter >= U'─' && letter <= U'╿');
}

} // namespace

bool GridLine::couldBeBorder() const {
    Symbol letters;
    for (const Symbol& cell : cells) {
        letters += cell;
    }
    const bool hasCorners = letters.size() > 4 && letters.front() == '.' && letters.back() == '.';
    return std::all_of(letters.begin() + (hasCorners ? 1 : 0), letters.end() - (hasCorners ? 1 : 0),
                       isBorderLetter);
}

GridLine cutIntoCells(std::u32string_view line) {
    const Symbol simple = simplified(line);
    const View text = withoutAsides(simple);
    GridLine cut;
    cut.remark = View(simple).substr(text.data() - simple.data() + text.size());
    cut.spaced = has(trimmed(text, U" \t"), ' ');
    cut.framed = has(text, '|') || text.find_first_of(CELL_BRACKETS) != NOWHERE;
    if (const std::vector<View> parts = partsOf(text, U"|"); parts.size() == 3) {
        cut.betweenWalls = parts[1];
    } else if (const View whole = trimmed(line, U" ,"); whole.size() > 2 &&
                                                        whole.find_first_of(U"[]\"", 1) == whole.size() - 1 &&
                                                        has(U"[\"", whole[0])) {
        cut.betweenWalls = whole.substr(1, whole.size() - 2);
    }
    for (const char32_t separator : View(U"|,;\t")) {
        if (std::ranges::count(text, separator) >= 3) {
            cut.separator = separator;
            addFields(cut, text);
            return cut;
        }
    }
    cut.separator = cut.spaced ? ' ' : 0;
    const std::size_t chunks = chunksOf(text).size();
    addField(cut.cells, text, chunks);
    cut.spelt = cut.spaced && !cut.framed && chunks < CHUNKS_OF_A_ROW && cut.cells.size() > chunks;
    return cut;
}

int usualWidth(const GridLines& lines) {
    const bool anyFirm =
        std::ranges::any_of(lines, [](const GridLine& line) { return line.width() > 2 && isFirm(line); });
    std::map<int, int> votes;
    for (const GridLine& line : lines) {
        votes[line.width()] += !anyFirm || (line.width() > 2 && isFirm(line)) ? 1 : 0;
    }
    const auto winner = std::ranges::max_element(
        votes, {}, [](const auto& vote) { return std::pair(vote.second, vote.first); });
    return winner == votes.end() ? 0 : winner->first;
}

GridLines ofUsualWidth(const GridLines& lines) {
    return those(lines, [width = usualWidth(lines)](const GridLine& line) { return line.width() == width; });
}

std::set<Symbol> symbolsOf(const GridLines& lines) {
    std::set<Symbol> symbols;
    for (const GridLine& line : lines) {
        symbols.insert(line.cells.begin(), line.cells.end());
    }
    return symbols;
}

} // namespace connectx
