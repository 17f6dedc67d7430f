// Gives a drawn board's symbols their meanings.
#include "import/position.hpp"

#include "base/strings.hpp"
#include "import/move_order.hpp"
#include "notation/record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <tuple>

namespace connectx {
namespace {

using Grid = std::vector<Symbols>;

std::string textOf(const Symbol& symbol) {
    return printable(encodeUtf8(symbol.substr(0, 30)));
}

int countOf(const Grid& grid, const Symbol& symbol) {
    int count = 0;
    for (const Symbols& row : grid) {
        count += static_cast<int>(std::ranges::count(row, symbol));
    }
    return count;
}

/// Joins the symbols that are one: all ways to write nothing, and, if there are still too many, a letter
/// and its other case, which marks a move.
void unify(Grid& grid) {
    for (Symbols& row : grid) {
        std::ranges::replace_if(
            row, [](const Symbol& cell) { return emptinessOf(cell) == Emptiness::ALWAYS; }, Symbol(BLANK));
    }
    const Symbols symbols = distinctIn(grid);
    if (symbols.size() <= MAX_SYMBOLS) {
        return;
    }
    for (Symbols& row : grid) {
        for (Symbol& cell : row) {
            cell = *std::ranges::find(symbols, lowered(cell), lowered);
        }
    }
    if (const Symbols left = distinctIn(grid); left.size() > MAX_SYMBOLS) {
        std::vector<std::string> names;
        std::transform(left.begin(), left.begin() + MAX_SYMBOLS + 1, std::back_inserter(names), textOf);
        throw InputError(InputFault::TOO_MANY_SYMBOLS,
                         {{"symbols", fmt::format("{}", fmt::join(names, " "))}});
    }
}

std::optional<Cell> floatingDisc(const Grid& grid, const Symbol& empty) {
    const int rows = static_cast<int>(grid.size());
    for (int line = rows - 2; line >= 0; --line) {
        for (int column = 0; column < std::ssize(grid[line]); ++column) {
            if (grid[line][column] != empty && grid[line + 1][column] == empty) {
                return Cell{rows - 1 - line, column};
            }
        }
    }
    return std::nullopt;
}

/// The empty cell's symbol: the one that leaves a possible board, and among equals the likeliest. On a full
/// board it is one that the grid does not have.
Symbol emptySymbolOf(const Grid& grid) {
    const Symbols symbols = distinctIn(grid);
    Symbols candidates = symbols;
    if (std::ranges::count(symbols, BLANK) > 0) {
        return Symbol(BLANK);
    }
    if (symbols.size() < MAX_SYMBOLS) {
        candidates.emplace_back(BLANK);
    }
    return *std::ranges::max_element(candidates, {}, [&](const Symbol& empty) {
        int lead = 0;
        for (const Symbol& symbol : symbols) {
            lead = symbol == empty ? lead : countOf(grid, symbol) - lead;
        }
        const Emptiness look = empty == BLANK ? Emptiness::UNKNOWN : emptinessOf(empty);
        const bool possible = std::abs(lead) <= 1 && !floatingDisc(grid, empty) && look != Emptiness::NEVER;
        const auto onTop = empty == BLANK ? std::ssize(grid[0]) - 1 : std::ranges::count(grid[0], empty);
        return std::tuple(possible, look, onTop);
    });
}

Side sideOf(const Symbol& symbol, const Symbol& other) {
    const std::string name = nameToType(symbol);
    const bool isClear = answersTo(symbol, symbolTyped(name)) && !answersTo(other, symbolTyped(name));
    return {textOf(symbol), isClear ? name : encodeUtf8(symbol), colourOf(symbol)};
}

} // namespace

Position::Position(std::vector<Symbols> rows, const Rules& rules) : grid(std::move(rows)), boardRules(rules) {
    unify(grid);
    const Symbol empty = emptySymbolOf(grid);
    if (const std::optional<Cell> cell = floatingDisc(grid, empty)) {
        const bool upsideDown = !floatingDisc({grid.rbegin(), grid.rend()}, empty);
        throw InputError(upsideDown ? InputFault::UPSIDE_DOWN : InputFault::FLOATING_DISC,
                         {{"cell", cellName(*cell)}});
    }
    Symbols symbols = distinctIn(grid);
    std::erase(symbols, empty);
    std::ranges::stable_sort(symbols, std::greater(),
                             [&](const Symbol& symbol) { return countOf(grid, symbol); });
    for (std::size_t side = 0; side < symbols.size(); ++side) {
        sides.at(side) = symbols[side];
        discs.at(side) = countOf(grid, symbols[side]);
    }
}

Reading Position::asGame(const std::optional<std::string>& first,
                         const std::optional<std::string>& mark) const {
    if (discs[0] > discs[1] + 1) {
        throw InputError(
            discs[1] == 0 ? InputFault::ONE_SIDE_ONLY : InputFault::UNEVEN_DISCS,
            {{"symbol", shown(0)}, {"count", discs[0]}, {"other", shown(1)}, {"fewer", discs[1]}});
    }
    if (discs[0] == 0) {
        return {Game(boardRules)};
    }
    if (discs[0] > discs[1]) {
        return startedBy(0, false);
    }
    const std::optional<SideIndex> stated = statedStarter(first, mark);
    return stated ? startedBy(*stated, true) : startedByEither();
}

Reading Position::confirming(const Game& game) const {
    for (const SideIndex starter : {0, 1}) {
        if (boardWith(starter) == game.board()) {
            return {game, false, isYellow(starter)};
        }
    }
    throw InputError(InputFault::BOARD_AND_RECORD_DIFFER, {{"text", inQuotes(moveString(game.moves()))}});
}

Board Position::boardWith(SideIndex starter) const {
    Board board(boardRules);
    for (int row = boardRules.rows() - 1; row >= 0; --row) {
        for (int column = 0; column < boardRules.columns(); ++column) {
            if (const Symbol& cell = grid[row][column]; cell == sides[0] || cell == sides[1]) {
                board.drop(column, cell == sides.at(starter) ? PLAYER_1 : PLAYER_2);
            }
        }
    }
    return board;
}

std::optional<Position::SideIndex> Position::statedStarter(const std::optional<std::string>& first,
                                                           const std::optional<std::string>& mark) const {
    // With as many discs on each side, the side to move is the one that started.
    const std::optional<std::string>& given = first ? first : mark;
    if (!given) {
        return std::nullopt;
    }
    const bool isVerbatim = std::ranges::count(sides, decodeUtf8(*given)) > 0;
    const Symbol name = isVerbatim ? decodeUtf8(*given) : symbolTyped(*given);
    for (const SideIndex side : {0, 1}) {
        if (sides.at(side) == name ||
            (answersTo(sides.at(side), name) && !answersTo(sides.at(1 - side), name))) {
            return side;
        }
    }
    if (!first && (name == U"1" || name == U"2") && usuallyStarts(sides[0]) != usuallyStarts(sides[1])) {
        return usuallyStarts(sides[0]) == (name == U"1") ? 0 : 1;
    }
    throw InputError(first ? InputFault::NO_SUCH_STARTER : InputFault::NO_SUCH_MARK,
                     {{"text", inQuotes(*given)}, {"symbol", shown(0)}, {"other", shown(1)}});
}

Reading Position::startedBy(SideIndex starter, bool stated) const {
    const std::variant<Game, NoOrder> found = orderMoves(boardWith(starter));
    if (const auto* game = std::get_if<Game>(&found)) {
        return {*game, true, isYellow(starter)};
    }
    const NoOrder why = std::get<NoOrder>(found);
    const bool otherCan =
        stated && why != NoOrder::GAVE_UP && std::holds_alternative<Game>(orderMoves(boardWith(1 - starter)));
    throw InputError(otherCan ? InputFault::CANNOT_HAVE_STARTED : faultOf(why), {{"symbol", shown(starter)}});
}

Reading Position::startedByEither() const {
    const std::array found{orderMoves(boardWith(0)), orderMoves(boardWith(1))};
    const auto failed = [&](SideIndex side, NoOrder why) {
        const auto* failure = std::get_if<NoOrder>(&found.at(side));
        return failure != nullptr && *failure == why;
    };
    const auto mayHave = [&](SideIndex side) {
        return std::holds_alternative<Game>(found.at(side)) || failed(side, NoOrder::GAVE_UP);
    };
    if (!mayHave(0) && !mayHave(1)) {
        throw InputError(faultOf(std::get<NoOrder>(found.at(failed(0, NoOrder::LINE_TOO_EARLY) ? 1 : 0))));
    }
    SideIndex starter = mayHave(0) ? 0 : 1;
    if (mayHave(0) && mayHave(1) && !(failed(0, NoOrder::GAVE_UP) && failed(1, NoOrder::GAVE_UP))) {
        if (usuallyStarts(sides[0]) == usuallyStarts(sides[1])) {
            const SideIndex front = isYellow(0) ? 1 : 0;
            throw StarterOpen(
                {sideOf(sides.at(front), sides.at(1 - front)), sideOf(sides.at(1 - front), sides.at(front))});
        }
        starter = usuallyStarts(sides[0]) ? 0 : 1;
    }
    if (failed(starter, NoOrder::GAVE_UP)) {
        throw InputError(InputFault::ORDER_NOT_FOUND);
    }
    return {std::get<Game>(found.at(starter)), true, isYellow(starter)};
}

bool Position::isYellow(SideIndex side) const {
    const auto yellowness = [](const Symbol& symbol) {
        const std::optional<DiscColour> colour = colourOf(symbol);
        if (colour == DiscColour::YELLOW || colour == DiscColour::RED) {
            return colour == DiscColour::YELLOW ? 2 : -2;
        }
        return (usuallyFollows(symbol) ? 1 : 0) - (usuallyStarts(symbol) ? 1 : 0);
    };
    return yellowness(sides.at(side)) > yellowness(sides.at(1 - side));
}

std::string Position::shown(SideIndex side) const {
    return textOf(sides.at(side));
}

} // namespace connectx
