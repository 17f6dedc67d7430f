"""Exact scores, and estimates where there are none."""

import os
import threading

from . import _engine
from ._checks import integer_in, seconds
from ._game import Game

BOOKS = os.fsencode(os.path.join(os.path.dirname(__file__), "books"))


class Solver:
    """Solves games under any rules. What one search proves speeds up the next, so keep it.

    A score is for the player to move: 0 is a draw, a positive one a win, and the sooner the larger.
    `threads` defaults to every core. Searches release the GIL and stop on Ctrl+C. Threads may share a
    solver, and then take turns.
    """

    def __init__(self, threads: int | None = None, book: bool = True) -> None:
        count = None if threads is None else integer_in("threads", threads, 1, 1024)
        self._solver = _engine.Solver(count, BOOKS if book else None)
        self._lock = threading.Lock()

    def solve(self, game: Game, time: float | None = None) -> int | None:
        """The score, or None if it is not proven within `time` seconds."""
        with self._lock:
            return self._solver.solve(_unfinished(game), None if time is None else seconds(time))

    def analyse(self, game: Game, time: float | None = None) -> list[int | None]:
        """The score of each column, or None where it is full or not proven within `time` seconds."""
        with self._lock:
            return self._solver.analyse(_unfinished(game), None if time is None else seconds(time))

    def estimate(self, game: Game, time: float = 1.0) -> list[int | None]:
        """What to expect from each column, from 0 (lost) to 100 (won), or None where it is full."""
        with self._lock:
            return self._solver.estimate(_unfinished(game), seconds(time))

    def _move(self, game: Game, level: str, seed: int) -> int:
        with self._lock:
            return self._solver.move(_unfinished(game), level, seed)


def _unfinished(game: Game) -> _engine.Game:
    """A copy, which no other thread can finish after the check."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a connectx.Game, not {type(game).__name__}")
    position = _engine.Game(game)
    if position.is_over:
        raise ValueError("the game is over")
    return position
