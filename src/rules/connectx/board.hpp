// The grid of discs: where they land, and which lines they form.
#pragma once

#include "rules.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace connectx {

/// What a cell holds. Player 1 is whoever moves first.
inline constexpr int EMPTY = 0;
inline constexpr int PLAYER_1 = 1;
inline constexpr int PLAYER_2 = 2;

[[nodiscard]] constexpr int opponentOf(int player) {
    return PLAYER_1 + PLAYER_2 - player;
}

/// A place on the board, counted from 0 at the bottom left.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(const Cell&, const Cell&) = default;
};

/// A 2-D int array with gravity. It knows nothing of turns: see Game.
class Board {
public:
    explicit Board(Rules rules = {}) : boardRules(rules) {}

    [[nodiscard]] const Rules& rules() const { return boardRules; }

    [[nodiscard]] bool hasColumn(int column) const { return column >= 0 && column < boardRules.columns(); }

    /// EMPTY, PLAYER_1 or PLAYER_2. Cells off the board are EMPTY.
    [[nodiscard]] int at(Cell cell) const {
        const bool inside = hasColumn(cell.column) && cell.row >= 0 && cell.row < boardRules.rows();
        return inside ? grid[cell.row][cell.column] : EMPTY;
    }

    /// The number of discs in a column, which is also the row where the next one lands.
    [[nodiscard]] int height(int column) const {
        int row = 0;
        while (at({row, column}) != EMPTY) {
            ++row;
        }
        return row;
    }

    [[nodiscard]] bool hasRoom(int column) const {
        return hasColumn(column) && height(column) < boardRules.rows();
    }

    /// Puts a disc on top of a column. Returns false, and changes nothing, if there is no room.
    bool drop(int column, int player) {
        if (!hasRoom(column)) {
            return false;
        }
        grid[height(column)][column] = player;
        return true;
    }

    /// Takes the top disc off a column, if it has one.
    void lift(int column) {
        if (const int discs = height(column); discs > 0) {
            grid[discs - 1][column] = EMPTY;
        }
    }

    /// Every cell of every winning line through `origin`, each once. Empty if there is no such line.
    [[nodiscard]] std::vector<Cell> linesThrough(Cell origin) const {
        constexpr std::array<Cell, 4> STEPS{{{0, 1}, {1, 0}, {1, 1}, {-1, 1}}};
        std::vector<Cell> cells;
        if (at(origin) == EMPTY) {
            return cells;
        }
        for (const Cell step : STEPS) {
            const int behind = runLength(origin, {-step.row, -step.column});
            const int ahead = runLength(origin, step);
            if (behind + 1 + ahead < boardRules.winLength()) {
                continue;
            }
            for (int offset = -behind; offset <= ahead; ++offset) {
                const Cell cell{origin.row + offset * step.row, origin.column + offset * step.column};
                if (std::find(cells.begin(), cells.end(), cell) == cells.end()) {
                    cells.push_back(cell);
                }
            }
        }
        return cells;
    }

    friend bool operator==(const Board&, const Board&) = default;

private:
    /// How many discs of the origin's colour follow it, one `step` apart.
    [[nodiscard]] int runLength(Cell origin, Cell step) const {
        int length = 0;
        for (Cell cell{origin.row + step.row, origin.column + step.column}; at(cell) == at(origin);
             cell = {cell.row + step.row, cell.column + step.column}) {
            ++length;
        }
        return length;
    }

    Rules boardRules;
    std::array<std::array<int, MAX_SIDE>, MAX_SIDE> grid{};
};

} // namespace connectx
