// Takes margins, walls and row numbers off both ends of each line.
#include "import/grid_ends.hpp"

#include "base/strings.hpp"

#include <connectx/rules.hpp>

#include <map>

namespace connectx {
namespace {

enum class End { LEFT, RIGHT };

const Symbol& cellAt(const GridLine& line, End end) {
    return end == End::LEFT ? line.cells.front() : line.cells.back();
}

void cutOff(GridLine& line, End end) {
    line.cells.erase(end == End::LEFT ? line.cells.begin() : line.cells.end() - 1);
}

/// Whether every cell is a disc: there are two symbols, as many of each as taking turns leaves.
bool isAllDiscs(const GridLines& rows) {
    std::map<Symbol, int> counts;
    for (const GridLine& row : rows) {
        for (const Symbol& cell : row.cells) {
            ++counts[lowered(cell)];
        }
    }
    return counts.size() == 2 && std::abs(counts.begin()->second - counts.rbegin()->second) <= 1;
}

/// Where no cell is a gap, margins are no cells either, unless the rows need them to be equal. Rows of only
/// discs do not show how an empty cell is written, so theirs stay, unless the discs fill the expected width.
void dropNeedlessMargins(GridLines& lines, int hint) {
    GridLines bare = lines;
    for (GridLine& line : bare) {
        std::erase(line.cells, MARGIN);
    }
    if (std::ranges::any_of(lines, &GridLine::hasGap) ||
        ofUsualWidth(bare).size() < ofUsualWidth(lines).size()) {
        return;
    }
    const GridLines rows = those(ofUsualWidth(lines), isFirm);
    const auto endsInBlank = [&](End end) {
        return !rows.empty() && std::ranges::all_of(rows, [&](const GridLine& row) {
            return cellAt(row, end) == MARGIN && (end == End::LEFT ? row.roomLeft : row.roomRight) &&
                   (row.separator == '|' || !row.framed);
        });
    };
    if (usualWidth(bare) != hint && isAllDiscs(those(ofUsualWidth(bare), isFirm))) {
        const bool right = endsInBlank(End::RIGHT);
        if (endsInBlank(End::LEFT) || (right && usualWidth(rows) == hint)) {
            return;
        }
        for (GridLine& line : bare) {
            line.mayEndInBlank = right;
        }
    }
    lines = bare;
}

/// Finds a run of lines that are counted at one end, up or down, in numbers or letters, and keeps only it.
bool dropRowNumbers(GridLines& lines, End end) {
    GridLines firm = those(lines, [](const GridLine& line) { return line.width() > 1 && isFirm(line); });
    const auto count = [&](std::size_t index) {
        const Symbol& label = cellAt(firm[index], end);
        const int letter = label.empty() ? 0 : static_cast<int>(label[0]);
        return label == U"🔟" ? MAX_SIDE : parseInteger(encodeUtf8(label)).value_or(letter);
    };
    for (const int step : {1, -1}) {
        for (std::size_t first = 0, last = 0; first < firm.size(); first = ++last) {
            while (last + 1 < firm.size() && count(last + 1) == count(last) + step) {
                ++last;
            }
            if (last - first + 1 > MAX_SYMBOLS && last - first + 3 >= firm.size()) {
                lines.assign(firm.begin() + first, firm.begin() + last + 1);
                std::ranges::for_each(lines, [&](GridLine& line) { cutOff(line, end); });
                return true;
            }
        }
    }
    return false;
}

/// Turns the margins into empty cells, or drops them. Beside a row number, a margin is the outside.
void settleMargins(GridLines& lines, bool numbered, int hint) {
    const GridLines rows = those(ofUsualWidth(lines), isFirm);
    const auto isOpen = [&](End end) {
        return std::ranges::all_of(rows, [&](const GridLine& row) { return cellAt(row, end) == MARGIN; });
    };
    const bool left = !rows.empty() && isOpen(End::LEFT);
    const bool right = !rows.empty() && isOpen(End::RIGHT);
    const bool roomLeft = std::ranges::all_of(rows, &GridLine::roomLeft);
    const bool roomRight = std::ranges::all_of(rows, &GridLine::roomRight);
    const bool walled = left && right && !(roomLeft && roomRight);
    const bool barred = !rows.empty() && rows.front().separator == '|';
    const bool dropLeft = left && (walled || !roomLeft || (numbered && barred));
    // A separator may also follow every cell, the last one too.
    const bool dropRight = right && (walled || (numbered && barred) ||
                                     (barred && !roomRight && rows.front().width() == hint + 1));
    for (GridLine& line : lines) {
        for (const auto& [end, drop] : {std::pair{End::LEFT, dropLeft}, {End::RIGHT, dropRight}}) {
            if (drop && !line.cells.empty() && cellAt(line, end) == MARGIN) {
                cutOff(line, end);
            }
        }
        std::ranges::replace(line.cells, MARGIN, Symbol(BLANK));
    }
}

/// A symbol that ends every row, and is inside none, is a wall if it looks like one or is one too many.
void dropWall(GridLines& lines, End end) {
    const GridLines rows = ofUsualWidth(lines);
    const GridLines firm = those(rows, isFirm);
    if (firm.empty() || firm.front().width() <= MIN_SIDE) {
        return;
    }
    const Symbol wall = cellAt(firm.front(), end);
    const auto isInside = [&](const GridLine& row) {
        return std::find(row.cells.begin() + 1, row.cells.end() - 1, wall) != row.cells.end() - 1;
    };
    const bool looksIt = isAmong(wall, U"#*!:/\\🟦🟫█▌▐") || wall == U"//" || lowered(wall) == U"row";
    const bool oneTooMany = symbolsOf(firm).size() > MAX_SYMBOLS && emptinessOf(wall) < Emptiness::MOSTLY;
    const auto endsInIt = [&](const GridLine& row) { return cellAt(row, end) == wall; };
    if (std::ranges::none_of(firm, isInside) &&
        (oneTooMany ? std::ranges::all_of(firm, endsInIt) : looksIt && std::ranges::all_of(rows, endsInIt))) {
        for (GridLine& line : lines) {
            if (line.width() > 1 && cellAt(line, end) == wall) {
                cutOff(line, end);
            }
        }
    }
}

void dropEmptyLines(GridLines& lines) {
    std::erase_if(lines, [](const GridLine& line) { return line.cells.empty(); });
}

} // namespace

void placeBetweenWalls(GridLines& lines, int hint) {
    const auto isWalled = [](const GridLine& line) {
        return !line.betweenWalls.empty() && (line.cells.empty() || isFirm(line));
    };
    const GridLines walled = those(lines, isWalled);
    const auto isSparse = [](const GridLine& line) { return line.width() < MIN_SIDE; };
    if (walled.size() < MIN_SIDE || !isSparse(walled.front()) ||
        std::ranges::any_of(symbolsOf(walled), [](const Symbol& symbol) { return isAmong(symbol, U".-"); })) {
        return;
    }
    const int length = static_cast<int>(walled.front().betweenWalls.size());
    const auto cellsAt = [&](const GridLine& line, int start, int step) {
        Symbols cells;
        Symbol rest = line.betweenWalls;
        for (int at = start; at < std::ssize(rest); at += step) {
            cells.push_back(rest[at] == ' ' ? Symbol(BLANK) : rest.substr(at, 1));
            rest[at] = ' ';
        }
        const bool fits = std::ssize(rest) == length && rest.find_first_not_of(U" ()[]") == Symbol::npos;
        return fits && cells.size() >= MIN_SIDE && cells.size() <= MAX_SIDE ? cells : Symbols();
    };
    std::map<int, std::pair<int, int>> layouts; // by the number of columns
    for (const auto& [start, step] : {std::pair{0, 1}, {0, 2}, {1, 2}, {1, 3}}) {
        if (std::ranges::none_of(walled, [&, from = start, by = step](const GridLine& line) {
                return cellsAt(line, from, by).empty();
            })) {
            layouts[static_cast<int>(cellsAt(walled.front(), start, step).size())] = {start, step};
        }
    }
    if (layouts.size() == 1 || layouts.contains(hint)) {
        const auto [start, step] = layouts.contains(hint) ? layouts.at(hint) : layouts.begin()->second;
        lines = walled;
        for (GridLine& line : lines) {
            line.cells = cellsAt(line, start, step);
        }
    }
}

Rows trimEnds(GridLines& lines, int hint) {
    // Numbers may stand outside the margins and walls, or inside them.
    bool numbered = dropRowNumbers(lines, End::LEFT);
    dropNeedlessMargins(lines, hint);
    dropEmptyLines(lines);
    numbered = numbered || dropRowNumbers(lines, End::LEFT);
    numbered = dropRowNumbers(lines, End::RIGHT) || numbered;
    settleMargins(lines, numbered, hint);
    dropEmptyLines(lines);
    for (const End end : {End::LEFT, End::RIGHT}) {
        dropWall(lines, end);
        numbered = dropRowNumbers(lines, end) || numbered;
    }
    return numbered ? Rows::NUMBERED : Rows::UNNUMBERED;
}

} // namespace connectx
