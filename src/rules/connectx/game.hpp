// A game: its rules and its moves, with a cursor for undo. Include this header to get all the rules.
#pragma once

#include "board.hpp"
#include "rules.hpp"

#include <optional>
#include <span>
#include <vector>

namespace connectx {

/// Whether a move is played, or why it is refused.
enum class MoveResult { PLAYED, NO_SUCH_COLUMN, COLUMN_FULL, GAME_OVER };

/// Columns count from 0 here; people see them counted from 1.
class Game {
public:
    explicit Game(Rules rules = {}) : grid(rules) {}

    [[nodiscard]] const Rules& rules() const { return grid.rules(); }
    [[nodiscard]] const Board& board() const { return grid; }

    /// The number of discs on the board.
    [[nodiscard]] int moveCount() const { return cursor; }

    /// The columns of the discs on the board, in order. Valid until the game changes.
    [[nodiscard]] std::span<const int> moves() const { return std::span(columns).first(cursor); }

    /// moves(), followed by the moves that redo() would replay.
    [[nodiscard]] const std::vector<int>& line() const { return columns; }

    [[nodiscard]] int playerToMove() const { return cursor % 2 == 0 ? PLAYER_1 : PLAYER_2; }

    /// PLAYER_1 or PLAYER_2, or EMPTY while nobody has won.
    [[nodiscard]] int winner() const { return winning.empty() ? EMPTY : opponentOf(playerToMove()); }
    [[nodiscard]] bool isTie() const { return winning.empty() && cursor == rules().cells(); }
    [[nodiscard]] bool isOver() const { return !winning.empty() || isTie(); }

    /// Every cell of every winning line.
    [[nodiscard]] const std::vector<Cell>& winningCells() const { return winning; }

    /// Where the last disc landed.
    [[nodiscard]] std::optional<Cell> lastCell() const {
        if (cursor == 0) {
            return std::nullopt;
        }
        const int column = columns[cursor - 1];
        return Cell{grid.height(column) - 1, column};
    }

    /// What play() would answer.
    [[nodiscard]] MoveResult check(int column) const {
        if (isOver()) {
            return MoveResult::GAME_OVER;
        }
        if (!grid.hasColumn(column)) {
            return MoveResult::NO_SUCH_COLUMN;
        }
        return grid.hasRoom(column) ? MoveResult::PLAYED : MoveResult::COLUMN_FULL;
    }

    /// Drops the next disc. A refused move changes nothing. The undone moves are kept if this is
    /// the first of them, and forgotten otherwise.
    MoveResult play(int column) {
        if (const MoveResult result = check(column); result != MoveResult::PLAYED) {
            return result;
        }
        if (!canRedo() || columns[cursor] != column) {
            columns.resize(cursor);
            columns.push_back(column);
        }
        const Cell landing{grid.height(column), column};
        grid.drop(column, playerToMove());
        ++cursor;
        winning = grid.linesThrough(landing);
        return MoveResult::PLAYED;
    }

    [[nodiscard]] bool canUndo() const { return cursor > 0; }
    [[nodiscard]] bool canRedo() const { return cursor < static_cast<int>(columns.size()); }

    /// Takes back the last move. Returns false if there is none.
    bool undo() {
        if (!canUndo()) {
            return false;
        }
        grid.lift(columns[--cursor]);
        winning.clear();
        return true;
    }

    /// Replays the last undone move. Returns false if there is none.
    bool redo() { return canRedo() && play(columns[cursor]) == MoveResult::PLAYED; }

    /// A copy, undone or redone to `count` discs, or as near to that as line() allows.
    [[nodiscard]] Game after(int count) const {
        Game copy = *this;
        while (copy.cursor > count && copy.undo()) {
        }
        while (copy.cursor < count && copy.redo()) {
        }
        return copy;
    }

    friend bool operator==(const Game&, const Game&) = default;

private:
    Board grid;
    std::vector<int> columns;
    int cursor = 0;
    std::vector<Cell> winning;
};

} // namespace connectx
