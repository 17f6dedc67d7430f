"""A game: its rules and its moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex

from . import _drawing, _engine
from ._checks import as_integer, integer_in

# NumPy is imported at its first use, since that takes longer than all the moves of a simple bot.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

SYMBOLS = "123456789T"


class Game(_engine.Game):
    """A game of Connect Four, after `moves`: a move string such as "4453", or columns from 0.

    `play(column)` and `undo()` change it in place. Whatever is refused raises ValueError and changes nothing.
    """

    def __init__(
        self, moves: str | Iterable[SupportsIndex] = "", *, rows: int = 6, cols: int = 7, win: int = 4
    ) -> None:
        rows, cols = integer_in("rows", rows, 4, 10), integer_in("cols", cols, 4, 10)
        super().__init__(rows, cols, integer_in("win", win, 3, max(rows, cols)))
        if isinstance(moves, str):
            self._play_string(moves)
        elif isinstance(moves, Iterable):
            for column in moves:
                self.play(column)
        else:
            raise ValueError(f"moves must be a move string or a sequence of columns, not {moves!r}")

    @classmethod
    def from_board(cls, board: ArrayLike, *, win: int = 4) -> Game:
        """A game that reaches an array like `board` or `observation()`, in an invented order of moves."""
        from ._boards import read_board

        grid = read_board(board)
        game = cls(rows=grid.shape[0], cols=grid.shape[1], win=win)
        order = _engine.order_cells(game, grid.ravel().tolist())
        if isinstance(order, int):
            raise ValueError(_NO_ORDER[order])
        for column in order:
            game.play(column)
        return game

    @property
    def moves(self) -> str:
        """The move string: columns from 1, with T for the tenth. It is empty for the empty board."""
        return "".join([SYMBOLS[column] for column in self._columns()])

    @property
    def board(self) -> NDArray[np.int8]:
        """A new array of rows by columns, top row first: 0 for empty, and 1 for whoever started."""
        import numpy as np

        return np.frombuffer(self._cells(), np.int8).reshape(self.rows, self.cols)

    def observation(self) -> NDArray[np.int8]:
        """As in PettingZoo: rows by columns by 2, with the discs of the player to move in plane 0."""
        planes: NDArray[np.bool_] = self.board[:, :, None] == (self.to_move, 3 - self.to_move)
        return planes.astype("int8")

    def copy(self) -> Game:
        twin = type(self).__new__(type(self))
        _engine.Game.__init__(twin, self)
        twin.__dict__.update(self.__dict__)
        return twin

    def __eq__(self, other: object) -> bool:
        """The same rules and the same moves, in the same order."""
        return self._key() == other._key() if isinstance(other, Game) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        import copyreg

        return copyreg.__newobj__, (type(self),), (*self._key(), self.__dict__)  # type: ignore[attr-defined]

    def __setstate__(self, state: tuple[str, int, int, int, dict[str, Any]]) -> None:
        moves, rows, cols, win, attributes = state
        Game.__init__(self, moves, rows=rows, cols=cols, win=win)
        self.__dict__.update(attributes)

    def __repr__(self) -> str:
        moves, *rules = self._key()
        return (
            f"Game({moves!r}"
            + ("" if rules == [6, 7, 4] else ", rows={}, cols={}, win={}".format(*rules))
            + ")"
        )

    def __str__(self) -> str:
        return _drawing.as_text(self)

    def _repr_svg_(self) -> str:
        return _drawing.as_svg(self)

    def _key(self) -> tuple[str, int, int, int]:
        return self.moves, self.rows, self.cols, self.win

    def _play_string(self, moves: str) -> None:
        symbols = "" if moves == "-" else moves.replace("10", "T") if self.cols == 10 else moves
        for symbol in symbols:
            column = SYMBOLS.find("T" if symbol == "t" else symbol)
            try:
                self.play(column)
            except ValueError:
                self._refuse(column, f"{symbol!r} of the move string", f"1 to {SYMBOLS[self.cols - 1]}")

    def _refuse(self, column: int | None, shown: str, span: str) -> NoReturn:
        if self.is_over:
            cause = "the game is over"
        elif column is not None and 0 <= column < self.cols:
            cause = f"column {shown} is full"
        else:
            cause = f"there is no column {shown} (columns are {span})"
        raise ValueError(f"move {len(self._columns()) + 1}: {cause}") from None

    # The engine calls these two.

    def _refuse_move(self, column: object) -> NoReturn:
        number = as_integer(column)
        self._refuse(number, repr(column if number is None else number), f"the integers 0 to {self.cols - 1}")

    def _refuse_undo(self) -> NoReturn:
        raise ValueError("there is no move to undo")


# In the order of NoOrder, in import/move_order.hpp.
_NO_ORDER = (
    "both sides have a winning line, but a game ends with the first",
    "a winning line was complete before the last move, and would have ended the game",
    "no order of moves leads to this board",
    "gave up looking for an order of moves that leads to this board, which may have none",
)
