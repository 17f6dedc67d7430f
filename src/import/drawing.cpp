// Gathers the lines that could be rows into blocks, and picks the block that is a board.
#include "import/drawing.hpp"

#include "base/strings.hpp"
#include "import/grid_text.hpp"
#include "import/result.hpp"

#include <connectx/rules.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace connectx {
namespace {

using View = std::u32string_view;

/// Whether three symbols make up nearly all of it.
bool isRepetitive(const GridLines& rows) {
    std::map<Symbol, int> counts;
    for (const GridLine& row : rows) {
        for (const Symbol& cell : row.cells) {
            ++counts[lowered(cell)];
        }
    }
    std::vector<int> sizes;
    std::ranges::transform(counts, std::back_inserter(sizes), [](const auto& count) { return count.second; });
    std::ranges::sort(sizes, std::greater());
    const int all = std::accumulate(sizes.begin(), sizes.end(), 0);
    sizes.resize(MAX_SYMBOLS);
    return 5 * std::accumulate(sizes.begin(), sizes.end(), 0) >= 4 * all;
}

/// Moves the lines of column labels from `text` to `labels`. After one of them, an unbroken "1234567" is a
/// record.
std::u32string withoutLabels(View text, int columns, std::u32string& labels) {
    std::u32string kept;
    bool seen = false;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\n', begin), text.size());
        const View line = text.substr(begin, end - begin);
        const bool isRecord = line.find('=') != NOWHERE || (seen && cutIntoCells(line).separator == 0);
        const bool isLabels = !isRecord && columnsLabelled(line) == columns;
        (isLabels ? labels : kept).append(line) += '\n';
        seen = seen || isLabels;
    }
    return kept;
}

/// The row in a line that has a remark before or after it, or that has foreign symbols.
std::optional<GridLine> rowWithin(GridLine line, const GridLines& rows) {
    const int width = usualWidth(rows);
    std::vector<Symbols> cells;
    std::ranges::transform(rows, std::back_inserter(cells), &GridLine::cells);
    const Symbols known = distinctIn(cells);
    if (line.labels > 0 || line.width() < width || couldBeRow(line)) {
        return std::nullopt;
    }
    if (line.width() == width) {
        const bool alike =
            line.separator != 0 && !line.spelt && line.separator == rows.front().separator &&
            std::ranges::all_of(line.cells, [](const Symbol& cell) { return cell.size() == 1; });
        return alike && std::ranges::find_first_of(line.cells, known) != line.cells.end()
                   ? std::optional(line)
                   : std::nullopt;
    }
    for (const auto start : {line.cells.begin(), line.cells.end() - width}) {
        if (const Symbols part(start, start + width); distinctIn({known, part}).size() <= MAX_SYMBOLS) {
            line.cells.erase(start, start + width);
            for (const Symbol& word : std::exchange(line.cells, part)) {
                line.remark += word + (line.spelt || !line.spaced ? U"" : U" ");
            }
            return line;
        }
    }
    return std::nullopt;
}

/// Adds the line just above or below the rows if it is a row with a remark or a mistake in it. Without it,
/// the board would be read as a smaller one.
void addSpoiltRows(GridLines& rows, const GridLines& lines) {
    if (rows.empty() || rows.size() > MAX_SIDE) {
        return;
    }
    const auto above = std::ranges::find(lines, rows.front().begin, &GridLine::begin);
    const auto below = std::ranges::find(lines, rows.back().begin, &GridLine::begin) + 1;
    if (const auto row = above != lines.begin() ? rowWithin(*(above - 1), rows) : std::nullopt) {
        rows.insert(rows.begin(), *row);
    }
    if (const auto row = below != lines.end() ? rowWithin(*below, rows) : std::nullopt) {
        rows.push_back(*row);
    }
}

bool hasLetters(View text) {
    return std::ranges::count_if(lowered(Symbol(text)),
                                 [](char32_t letter) { return letter >= 'a' && letter <= 'z'; }) > 2;
}

/// Whether every cell of the line, as it was written, could be a move or the dash between two.
/// A result or a comment may follow.
bool spellsMoves(View line) {
    std::vector<std::string> moves{lowerCase(encodeUtf8(line.substr(0, line.find(U" #"))))};
    cutResultInWords(moves);
    cutScore(moves, false);
    Symbols cells = moves.empty() ? Symbols() : cutIntoCells(decodeUtf8(moves[0])).cells;
    std::erase(cells, MARGIN);
    const auto isMove = [](const Symbol& cell) {
        return lowered(cell).find_first_not_of(U"0123456789abcdefghijt") == NOWHERE;
    };
    return !cells.empty() && isMove(cells.front()) && isMove(cells.back()) &&
           std::ranges::all_of(cells,
                               [&](const Symbol& cell) { return isMove(cell) || isAmong(cell, U"-/."); });
}

/// Whether a record may have the line among its moves: it is moves, a comment or a decoration.
bool fitsRecord(View line) {
    line.remove_prefix(std::min(line.find_first_not_of(U" \t*~_="), line.size()));
    return line.empty() || line.starts_with('#') || line.starts_with(U"//") || spellsMoves(line);
}

bool everyRow(View text, const GridLines& rows, bool (*condition)(View)) {
    return std::ranges::all_of(
        rows, [&](const GridLine& row) { return condition(text.substr(row.begin, row.end - row.begin)); });
}

Drawing drawingOf(View text, const GridLines& rows) {
    Drawing drawing;
    std::ranges::transform(rows, std::back_inserter(drawing.rows), &GridLine::cells);
    drawing.mayEndInBlank = std::ranges::all_of(rows, &GridLine::mayEndInBlank);

    // What shares a line with the rows may state rules if it has words, and otherwise at most the turn.
    View above = text.substr(0, rows.front().begin);
    View below = text.substr(rows.back().end);
    const View lead = above.substr(above.rfind('\n') + 1);
    const View tail = below.substr(0, below.find('\n'));
    above.remove_suffix(hasLetters(lead) ? 0 : lead.size());
    below.remove_prefix(hasLetters(tail) ? 0 : tail.size());
    const int width = usualWidth(rows);
    drawing.above = withoutLabels(above, width, drawing.remarks);
    drawing.below = withoutLabels(below, width, drawing.remarks);
    const bool labelled = !drawing.remarks.empty();
    drawing.remarks.append(hasLetters(tail) ? View() : tail) += '\n';
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const std::size_t next = row + 1 == rows.end() ? row->end : (row + 1)->begin;
        drawing.remarks.append(row->remark + U'\n').append(text.substr(row->end, next - row->end)) += '\n';
    }

    const Symbols symbols = distinctIn(drawing.rows);
    const bool hasZero = std::ranges::count(symbols, U"0") > 0;
    const bool bareDigits =
        !labelled && std::ranges::none_of(rows, &GridLine::framed) &&
        std::ranges::all_of(symbols, [](const Symbol& symbol) { return isAmong(symbol, U"123456789"); });
    const bool moves = everyRow(text, rows, spellsMoves);
    const bool slight = !labelled && (rows.size() < MIN_SIDE || width < MIN_SIDE);
    // A spreadsheet's blank cells are tabs, which a record would take for white space.
    const bool isSheet = symbols.size() <= MAX_SYMBOLS && std::ranges::count(symbols, BLANK) > 0;
    drawing.couldBeMoves = slight || (!isSheet && (moves || (!labelled && everyRow(text, rows, fitsRecord))));
    drawing.mustBeMoves = (slight && rows.size() == 2) ||
                          (moves && !hasZero && (slight || bareDigits || symbols.size() > MAX_SYMBOLS));
    return drawing;
}

/// A board as one long list of 0, 1, and 2 or -1, perhaps wrapped anywhere.
std::optional<Drawing> findList(View text) {
    for (std::size_t begin = text.find_first_of(U"-012"), end = 0; begin != NOWHERE;
         begin = text.find_first_of(U"-012", end + 1)) {
        GridLine list;
        for (end = begin; end < text.size(); ++end) {
            const bool negative =
                text.substr(end).starts_with(U"-1") && (end == begin || text[end - 1] < '0');
            if (negative || isAmong({text[end]}, U"012")) {
                list.cells.emplace_back(text.substr(end, negative ? 2 : 1));
                end += negative ? 1 : 0;
            } else if (!isAmong({text[end]}, U", \t\n")) {
                break;
            }
        }
        if (list.width() >= MIN_SIDE * MIN_SIDE && std::ranges::count(list.cells, U"0") > 0) {
            return Drawing{{list.cells}, Symbol(text.substr(0, begin)), Symbol(text.substr(end)), {}, {},
                           true};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Drawing> findDrawing(std::u32string text, Size hint) {
    // A program may print a whole board as one string, with "\n" after each row.
    for (std::size_t at = 0; (at = text.find(U"\\n", at)) != NOWHERE;) {
        text.replace(at, 2, U"\n\n");
    }
    const GridLines lines = linesOf(text);
    for (const GridLine& line : lines) {
        hint.columns = line.labels > 0 && line.separator != 0 ? line.labels : hint.columns;
    }
    GridLines best;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if_not(first, lines.end(), couldBeRow);
        const GridLines rows = rowsIn({first, last}, hint);
        first = std::find_if(last, lines.end(), couldBeRow);
        // Many lines of one or two cells are a list of pairs, or of moves.
        const auto narrow = std::ranges::count_if(rows, [](const GridLine& row) { return row.width() < 3; });
        if (rows.size() < 2 || 3 * narrow >= std::ssize(rows) || usualWidth(rows) < 3 ||
            !isRepetitive(rows)) {
            continue;
        }
        if (rows.size() >= MIN_SIDE && best.size() >= MIN_SIDE && !everyRow(text, rows, fitsRecord) &&
            !everyRow(text, best, fitsRecord)) {
            throw InputError(InputFault::SEVERAL_BOARDS);
        }
        const auto rank = [&](const GridLines& block) {
            return std::pair(block.size() >= MIN_SIDE && !everyRow(text, block, fitsRecord), block.size());
        };
        best = rank(rows) > rank(best) ? rows : best;
    }
    addSpoiltRows(best, lines);
    if (best.size() < MIN_SIDE) {
        const bool even =
            std::ranges::all_of(best, [&](const GridLine& row) { return row.width() <= MAX_SIDE; });
        if (std::optional<Drawing> list = best.empty() || !even ? findList(text) : std::nullopt) {
            return list;
        }
    }
    return best.empty() ? std::nullopt : std::optional(drawingOf(text, best));
}

} // namespace connectx
