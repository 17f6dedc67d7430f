// Finds the rows of a text: its lines, its lists in brackets, and rows that share a line.
#include "import/grid_text.hpp"
#include "base/strings.hpp"

#include <connectx/rules.hpp>

#include <algorithm>
#include <utility>

namespace connectx {
namespace {

using View = std::u32string_view;

/// In pairs.
constexpr View BRACKETS = U"[](){}";

GridLine lineAt(View text, std::size_t begin, std::size_t end) {
    Symbol letters(text.substr(begin, end - begin));
    std::ranges::replace(letters, U'\n', U' ');
    GridLine line = cutIntoCells(letters);
    line.labels = columnsLabelled(letters);
    line.begin = begin;
    line.end = end;
    return line;
}

/// Whether a piece of a line is a whole row, and not one cell such as "null" or "0.00".
bool isWholeRow(const GridLine& piece) {
    Symbol word;
    for (const Symbol& cell : piece.cells) {
        word += cell;
    }
    const bool isCell =
        piece.separator == 0 &&
        (distinctIn({piece.cells}).size() > MAX_SYMBOLS || emptinessOf(word) == Emptiness::ALWAYS ||
         word.find(U".00") <= 2 || word.ends_with(U"1.0") || word.find(U"e+0") != NOWHERE);
    return piece.width() >= MIN_SIDE && couldBeRow(piece) && !isCell;
}

/// The rows of "..../..../..../XO.." and its like, or none.
GridLines rowsInOneLine(View text, std::size_t begin, std::size_t end) {
    for (const char32_t mark : View(U"/;, ")) {
        GridLines rows;
        const View all = text.substr(0, end);
        for (std::size_t from = begin; from < end && (rows.empty() || isWholeRow(rows.back()));
             from = rows.back().end + 1) {
            rows.push_back(lineAt(text, from, std::min(all.find(mark, from), end)));
        }
        if (!rows.empty() && rows.back().cells.empty() && rows.back().end == end) {
            rows.pop_back();
        }
        if (rows.size() >= MIN_SIDE && isWholeRow(rows.back()) &&
            std::ranges::all_of(rows, [&](const GridLine& row) { return row.width() == rows[0].width(); })) {
            return rows;
        }
    }
    return {};
}

/// Refuses "[1, 2, 1, 2], [1]". Leaving the short list out could make a board of the long ones.
void checkNeighbours(View text, const GridLine& first, const GridLine& second) {
    const auto isRow = [](const GridLine& list) { return list.width() <= MAX_SIDE && isWholeRow(list); };
    if (first.begin > 0 && std::min(first.width(), second.width()) < MIN_SIDE &&
        text[first.end] == text[second.end] && (isRow(first) || isRow(second)) &&
        trim(encodeUtf8(text.substr(first.end + 1, second.begin - first.end - 2))) == ",") {
        throw InputError(InputFault::NESTED_LISTS);
    }
}

/// The rows in the text's innermost brackets.
GridLines bracketedRows(View text) {
    GridLines rows;
    GridLine previous;
    for (std::size_t open = text.find_first_of(BRACKETS), close = 0; open != NOWHERE; open = close) {
        close = text.find_first_of(BRACKETS, open + 1);
        const std::size_t kind = BRACKETS.find(text[open]);
        if (close == NOWHERE || kind % 2 != 0 || text[close] != BRACKETS[kind + 1]) {
            continue;
        }
        GridLines inside = rowsInOneLine(text, open + 1, close);
        if (inside.empty()) {
            GridLine row = lineAt(text, open + 1, close);
            row.betweenWalls = text.substr(open + 1, close - open - 1);
            checkNeighbours(text, std::exchange(previous, row), row);
            const bool wrapped = text.substr(open, close - open).find('\n') != NOWHERE;
            const bool hasLongCells = std::ranges::any_of(
                row.cells, [](const Symbol& cell) { return isWholeRow(cutIntoCells(cell)); });
            if (isWholeRow(row) && !(wrapped && (row.width() > MAX_SIDE + 1 || hasLongCells))) {
                inside = {row};
            }
        }
        for (GridLine& row : inside) {
            row.framed = true;
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

GridLines linesOf(View text) {
    const GridLines bracketed = bracketedRows(text);
    auto next = bracketed.begin();
    GridLines lines;
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = std::min(text.find('\n', begin), text.size());
        if (next == bracketed.end() || next->begin > end) {
            const GridLines rows = rowsInOneLine(text, begin, end);
            std::ranges::copy(rows.empty() ? GridLines{lineAt(text, begin, end)} : rows,
                              std::back_inserter(lines));
        }
        for (; next != bracketed.end() && next->begin <= end; ++next) {
            lines.push_back(*next);
            end = next->end > end ? std::min(text.find('\n', next->end), text.size()) : end;
        }
        begin = end + 1;
    }
    return lines;
}

bool couldBeRow(const GridLine& line) {
    // A row has few different symbols: three, and perhaps a wall and a row number.
    Symbols symbols = distinctIn({line.cells});
    std::erase(symbols, MARGIN);
    const bool repeats = symbols.size() <= MAX_SYMBOLS + 2 && symbols.size() < line.cells.size();
    // A spreadsheet pads a title to the width of its table.
    const bool isPaddedTitle =
        line.hasGap &&
        std::ranges::any_of(symbols,
                            [](const Symbol& symbol) {
                                return symbol.size() > 3 && lowered(symbol)[1] >= 'a' &&
                                       lowered(symbol)[1] <= 'z' &&
                                       emptinessOf(symbol) == Emptiness::UNKNOWN && !colourOf(symbol);
                            }) &&
        line.separator != '|';
    return line.labels == 0 && !isPaddedTitle && (repeats || line.width() < MIN_SIDE || line.couldBeBorder());
}

int columnsLabelled(View line) {
    std::string digits;
    std::string letters;
    for (const char32_t letter : lowered(Symbol(line))) {
        if (letter >= '0' && letter <= '9') {
            digits += static_cast<char>(letter);
        } else if (letter >= 'a' && letter <= 'z') {
            letters += static_cast<char>(letter);
        } else if (letter == U'🔟') {
            digits += "10";
        }
    }
    if (digits == "12345678910" || digits + letters == "123456789t") {
        return MAX_SIDE;
    }
    const std::string& found = digits.empty() ? letters : digits;
    for (const std::string_view all : {"0123456789", "1234567890", "abcdefghij"}) {
        if (found.size() >= MIN_SIDE && all.starts_with(found)) {
            return static_cast<int>(found.size());
        }
    }
    return 0;
}

} // namespace connectx
