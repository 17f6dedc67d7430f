"""Kaggle's conventions: our levels as its agents, and calling one of its agents."""

import random
from collections.abc import Callable, Mapping
from typing import Any

from . import _engine
from ._checks import as_integer
from ._game import Game
from ._solver import Solver

Agent = Callable[[Any, Any], int]


class Struct(dict[str, Any]):
    """Allows both `x.key` and `x["key"]`."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        self.__dict__ = self


def agent(level: str, seed: int | None = None) -> Agent:
    """A Kaggle agent: "beginner", "easy", "medium", "hard", "master", "adaptive" or "random".

    The same seed and positions give the same moves.
    """
    if level not in (*_engine.LEVELS, "random"):
        raise ValueError(f"level must be {', '.join(_engine.LEVELS)} or random, not {level!r}")
    dice = random.Random(seed if as_integer(seed) is None else as_integer(seed))
    solver = Solver()

    def play(observation: Any, configuration: Any) -> int:
        game = _game_of(observation, configuration)
        if game.is_over:
            raise ValueError("the game is over")
        if level == "random":
            return dice.choice(game.legal_moves)
        return solver._move(game, level, dice.getrandbits(64))

    return play


def ask(player: Callable[..., object], game: Game) -> object:
    """Calls an agent as Kaggle does, with only as many arguments as it takes."""
    observation = Struct(
        remainingOverageTime=60, step=len(game.moves), board=list(game._cells()), mark=game.to_move
    )
    configuration = Struct(rows=game.rows, columns=game.cols, inarow=game.win, actTimeout=2, timeout=2)
    count = player.__code__.co_argcount - hasattr(player, "__self__") if hasattr(player, "__code__") else 2
    takes_any = hasattr(player, "__code__") and player.__code__.co_flags & _TAKES_ANY_NUMBER
    return player(*(observation, configuration)[: 2 if takes_any else count])


_TAKES_ANY_NUMBER = 0x04  # inspect.CO_VARARGS, as a decorator's wrapper has


def _field(source: Any, name: str) -> Any:
    try:
        return source[name] if isinstance(source, Mapping) else getattr(source, name)
    except (KeyError, AttributeError):
        raise ValueError(f"the observation or the configuration lacks {name!r}") from None


def _game_of(observation: Any, configuration: Any) -> Game:
    import numpy as np

    rows, columns = _field(configuration, "rows"), _field(configuration, "columns")
    cells = np.asarray(_field(observation, "board"))
    if cells.size != rows * columns:
        raise ValueError(f"a board of {rows} rows and {columns} columns cannot have {cells.size} cells")
    game = Game.from_board(cells.reshape(rows, columns), win=_field(configuration, "inarow"))
    if (mark := _field(observation, "mark")) != game.to_move:
        raise ValueError(f"the mark is {mark!r}, but 1 starts, so {game.to_move} is to move on this board")
    return game
