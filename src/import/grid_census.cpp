// Counts widths and symbols.
#include "import/grid_census.hpp"

#include <map>

namespace connectx {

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
