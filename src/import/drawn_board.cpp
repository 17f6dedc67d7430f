// Gives a drawn board's symbols their meanings.
#include "import/drawn_board.hpp"

#include "base/strings.hpp"
#include "import/move_order.hpp"
#include "import/turn.hpp"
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

/// Makes one symbol of all the ways to write an empty cell. If there are still too many, it does the same for
/// a letter's two cases, since drawings mark the last move by its case.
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

/// Whether the discs rest against the left or the right edge, as they do when each line is a column.
bool liesSideways(const Grid& grid, const Symbol& empty) {
    const auto isDisc = [&](const Symbol& cell) { return cell != empty; };
    return std::ranges::all_of(
               grid,
               [&](const Symbols& row) { return std::is_partitioned(row.begin(), row.end(), isDisc); }) ||
           std::ranges::all_of(grid, [&](const Symbols& row) {
               return std::is_partitioned(row.rbegin(), row.rend(), isDisc);
           });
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

DrawnBoard::DrawnBoard(std::vector<Symbols> rows, const Rules& rules)
    : grid(std::move(rows)), boardRules(rules) {
    unify(grid);
    const Symbol empty = emptySymbolOf(grid);
    if (const std::optional<Cell> cell = floatingDisc(grid, empty)) {
        throw InputError(liesSideways(grid, empty) ? InputFault::SIDEWAYS : InputFault::FLOATING_DISC,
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

Reading DrawnBoard::asGame(const std::optional<std::string>& first, std::string_view caption) const {
    using enum StatedTurn::Kind;
    if (discs[0] > discs[1] + 1) {
        throw InputError(
            discs[1] == 0 ? InputFault::ONE_SIDE_ONLY : InputFault::UNEVEN_DISCS,
            {{"symbol", shown(0)}, {"count", discs[0]}, {"other", shown(1)}, {"fewer", discs[1]}});
    }
    if (discs[0] == 0) {
        return {Game(boardRules)};
    }
    const int count = discs[0] + discs[1];
    const StatedTurn turn = first ? StatedTurn() : statedTurn(caption, sides, count);
    // It is nobody's turn after the end, whatever a program still prints.
    const Board board = boardWith(0);
    const bool isOver = count == boardRules.cells() || hasLine(board, PLAYER_1) || hasLine(board, PLAYER_2);
    if (discs[0] > discs[1]) {
        if (turn.kind == TO_MOVE && turn.side == 0 && !isOver) {
            throw InputError(InputFault::WRONG_TURN, {{"symbol", shown(0)}});
        }
        return startedBy(0, false);
    }
    if (first) {
        return startedBy(sideNamed(*first), true);
    }
    if (turn.kind == STARTED || (turn.kind >= TO_MOVE && !isOver)) {
        return startedBy(turn.side, true);
    }
    return startedByEither(turn.kind == UNCLEAR && !isOver ? std::nullopt : usualStarter(sides));
}

Reading DrawnBoard::confirming(const Game& game) const {
    for (const SideIndex starter : {0, 1}) {
        if (boardWith(starter) == game.board()) {
            return {game, false, isYellow(starter)};
        }
    }
    throw InputError(InputFault::BOARD_AND_RECORD_DIFFER, {{"text", inQuotes(moveString(game.moves()))}});
}

Board DrawnBoard::boardWith(SideIndex starter) const {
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

DrawnBoard::SideIndex DrawnBoard::sideNamed(const std::string& typed) const {
    const bool isVerbatim = std::ranges::count(sides, decodeUtf8(typed)) > 0;
    const Symbol name = isVerbatim ? decodeUtf8(typed) : symbolTyped(typed);
    for (const SideIndex side : {0, 1}) {
        if (sides.at(side) == name ||
            (answersTo(sides.at(side), name) && !answersTo(sides.at(1 - side), name))) {
            return side;
        }
    }
    throw InputError(InputFault::NO_SUCH_STARTER,
                     {{"text", inQuotes(typed)}, {"symbol", shown(0)}, {"other", shown(1)}});
}

Reading DrawnBoard::startedBy(SideIndex starter, bool stated) const {
    const std::variant<Game, NoOrder> found = orderMoves(boardWith(starter));
    if (const auto* game = std::get_if<Game>(&found)) {
        return {*game, true, isYellow(starter)};
    }
    const NoOrder why = std::get<NoOrder>(found);
    const bool otherCan =
        stated && why != NoOrder::GAVE_UP && std::holds_alternative<Game>(orderMoves(boardWith(1 - starter)));
    throw InputError(otherCan ? InputFault::CANNOT_HAVE_STARTED : faultOf(why), {{"symbol", shown(starter)}});
}

Reading DrawnBoard::startedByEither(std::optional<SideIndex> usual) const {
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
        if (!usual) {
            const SideIndex front = isYellow(0) ? 1 : 0;
            throw StarterOpen(
                {sideOf(sides.at(front), sides.at(1 - front)), sideOf(sides.at(1 - front), sides.at(front))});
        }
        starter = *usual;
    }
    if (failed(starter, NoOrder::GAVE_UP)) {
        throw InputError(InputFault::ORDER_NOT_FOUND);
    }
    return {std::get<Game>(found.at(starter)), true, isYellow(starter)};
}

bool DrawnBoard::isYellow(SideIndex side) const {
    const auto yellowness = [](const Symbol& symbol) {
        const std::optional<DiscColour> colour = colourOf(symbol);
        if (colour == DiscColour::YELLOW || colour == DiscColour::RED) {
            return colour == DiscColour::YELLOW ? 2 : -2;
        }
        return (usuallyFollows(symbol) ? 1 : 0) - (usuallyStarts(symbol) ? 1 : 0);
    };
    return yellowness(sides.at(side)) > yellowness(sides.at(1 - side));
}

std::string DrawnBoard::shown(SideIndex side) const {
    return textOf(sides.at(side));
}

} // namespace connectx
