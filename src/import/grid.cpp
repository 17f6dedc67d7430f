// Removes, one kind at a time, the lines of a block that are not rows. There is no list of drawing styles:
// each step relies only on a board having equal rows and at most three symbols.
#include "import/grid.hpp"

#include "import/grid_ends.hpp"

#include <connectx/rules.hpp>

#include <algorithm>
#include <set>

namespace connectx {
namespace {

/// No more lines than this are looked at as stray text, on each side.
constexpr int MAX_STRAY_LINES = 8;

/// Drops lines of nothing but separators, such as ",,,", if the rows write an empty cell in another way.
void dropSpacers(GridLines& lines) {
    const auto isSpacer = [](const GridLine& line) {
        return line.hasGap && std::ranges::all_of(line.cells, [](const Symbol& cell) {
                   return cell == BLANK || cell == MARGIN;
               });
    };
    const GridLines rows =
        those(ofUsualWidth(lines), [&](const GridLine& line) { return isFirm(line) && !isSpacer(line); });
    std::set<Symbol> symbols = symbolsOf(rows);
    symbols.erase(Symbol(MARGIN));
    if (!symbols.contains(Symbol(BLANK)) && !symbols.contains(U"_") &&
        (symbols.size() >= MAX_SYMBOLS || symbols.contains(U".") ||
         (symbols.contains(U"0") && symbols.size() == 1))) {
        std::erase_if(lines, isSpacer);
    }
}

/// A line such as "- - - -" is a row if it is shaped like the rows and has their symbols. Above rows that
/// are all full it may bring the third symbol, unless the same line also serves as a border lower down.
void dropBorders(GridLines& lines) {
    const int width = usualWidth(lines);
    const GridLines firm = those(ofUsualWidth(lines), isFirm);
    const auto fits = [&](const GridLine& line) {
        return line.width() == width && (firm.empty() || (line.separator == firm.back().separator &&
                                                          (line.spaced || !firm.back().spaced)));
    };
    std::set<Symbol> known = symbolsOf(firm);
    // Discs may be drawn with such characters too, as in "- * + + -".
    for (const GridLine& line : those(lines, fits)) {
        const std::set<Symbol> own(line.cells.begin(), line.cells.end());
        std::set<Symbol> all = known;
        all.insert(own.begin(), own.end());
        known = own.size() > 1 && all.size() <= MAX_SYMBOLS ? all : known;
    }
    const auto top =
        std::ranges::find_if(lines, [&](const GridLine& line) { return fits(line) && isFirm(line); });
    const std::set<Symbol> lower = symbolsOf({top, lines.end()});
    const bool hasEmpty = known.contains(Symbol(BLANK)) || known.contains(U".");
    for (auto line = std::make_reverse_iterator(top); line != lines.rend() && !hasEmpty; ++line) {
        const Symbol& symbol = line->cells.front();
        if (known.size() < MAX_SYMBOLS && fits(*line) && std::ranges::count(line->cells, symbol) == width &&
            !lower.contains(symbol) && isAmong(symbol, U"-_+*#~🟦➖┼")) {
            known.insert(symbol);
            break;
        }
    }
    std::erase_if(lines, [&](const GridLine& line) {
        const auto isKnown = [&](const Symbol& cell) { return known.contains(cell); };
        const bool cutShort = line.width() < width && line.width() + 2 >= width && line.width() >= 3;
        return !isFirm(line) && !((fits(line) || cutShort) && std::ranges::all_of(line.cells, isKnown));
    });
}

/// Whether the first or last line of a block is a title, a record or a decoration, and not a faulty row.
bool isStray(const GridLine& line, const GridLines& others) {
    const GridLines rows = ofUsualWidth(others);
    const GridLine& row = rows[rows.size() / 2];
    const bool sameStyle = line.separator == row.separator;
    const std::set<Symbol> own(line.cells.begin(), line.cells.end());
    std::set<Symbol> symbols = symbolsOf(rows);
    const auto foreign =
        std::ranges::count_if(line.cells, [&](const Symbol& cell) { return !symbols.contains(cell); });
    const std::size_t known = symbols.size();
    symbols.insert(own.begin(), own.end());
    // A mistyped row has one symbol too many, and a caption has more.
    if (line.spelt && symbols.size() > std::max(known + 1, MAX_SYMBOLS)) {
        return true;
    }
    if (2 * foreign < line.width()) {
        return !sameStyle && 2 * line.width() < row.width();
    }
    const bool isNumber =
        std::ranges::all_of(own, [](const Symbol& cell) { return isAmong(cell, U"123456789T"); });
    if (line.width() != row.width()) {
        return !sameStyle || isNumber || symbols.size() > MAX_SYMBOLS;
    }
    return symbols.size() > MAX_SYMBOLS && (!sameStyle || line.separator == 0 || isNumber || own.size() == 1);
}

void dropStrayLines(GridLines& lines) {
    for (int side = 0; side < 2; ++side) {
        std::ranges::reverse(lines);
        for (int count = 0; count < MAX_STRAY_LINES && lines.size() > 2 &&
                            isStray(lines.back(), {lines.begin(), lines.end() - 1});
             ++count) {
            lines.pop_back();
        }
    }
}

/// A Markdown table must have a header, and people leave it blank or put the top row in it.
void dropBlankHeader(GridLines& lines, Size hint) {
    const GridLines firm = those(lines, isFirm);
    if (lines.size() > 2 && firm.size() + 1 == lines.size() && !isFirm(lines[1]) &&
        lines[1].separator == '|' && std::ranges::count(lines[0].cells, BLANK) == lines[0].width() &&
        std::ssize(firm) != hint.rows) {
        lines.erase(lines.begin());
    }
}

} // namespace

GridLines rowsIn(GridLines block, Size hint) {
    placeBetweenWalls(block, hint.columns);
    dropSpacers(block);
    if (trimEnds(block, hint.columns) ==
        Rows::UNNUMBERED) { // numbers leave no doubt about which lines are rows
        dropBlankHeader(block, hint);
        dropBorders(block);
        dropStrayLines(block);
    }
    return block;
}

} // namespace connectx
