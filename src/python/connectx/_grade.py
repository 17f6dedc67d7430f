"""Measures an agent against proven positions, as `connectx-cli grade` does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _engine
from ._checks import as_integer, integer_in
from ._game import Game
from ._kaggle import ask
from ._solver import BOOKS


class Mistake(NamedTuple):
    """A move that worsens the outcome. The columns count from 0, and `column` is None for a forfeit."""

    moves: str
    column: int | None
    best: int


@dataclass(frozen=True)
class Grade:
    """`perfect` and `good` are the percentages of moves with the best score, and with the best outcome."""

    positions: int
    perfect: float
    good: float
    mistakes: list[Mistake] = field(repr=False)


def grade(
    agent: Callable[..., object],
    positions: int = 1000,
    seed: int = 0,
    *,
    rows: int = 6,
    cols: int = 7,
    win: int = 4,
) -> Grade:
    """Asks a Kaggle agent for a move in proven positions: the command's, for the same seed and rules.

    An exception or an illegal move is a forfeit, and the first is logged with its cause. There is no clock.
    """
    if not callable(agent):
        raise ValueError(f"the agent must be a callable, such as connectx.agent('easy'), not {agent!r}")
    positions = integer_in("positions", positions, 1, 100_000)
    empty = Game(rows=rows, cols=cols, win=win)
    exam = _engine.exam_for(empty, positions, integer_in("seed", seed, 0, 2**64 - 1), BOOKS)
    if len(exam) < positions:
        raise ValueError(
            f"under these rules only {len(exam)} positions were proven in which a move worsens the outcome, "
            f"not {positions}"
        )
    perfect, mistakes, has_forfeited = 0, [], False
    for columns, best, good in exam:
        game = Game(columns, rows=rows, cols=cols, win=win)
        try:
            column = _legal_answer(agent, game)
        except (Exception, SystemExit):
            column = None
            if not has_forfeited:
                import logging

                logging.getLogger("connectx").warning("The agent forfeits in %r", game, exc_info=True)
            has_forfeited = True
        perfect += column in best
        if column not in good:
            mistakes.append(Mistake(game.moves, column, best[0]))
    good_moves = positions - len(mistakes)
    return Grade(
        positions, round(100 * perfect / positions, 1), round(100 * good_moves / positions, 1), mistakes
    )


def _legal_answer(agent: Callable[..., object], game: Game) -> int:
    answer = ask(agent, game)
    column = as_integer(answer)
    if column is None or column not in game.legal_moves:
        raise ValueError(f"its answer {answer!r} is not one of the columns {game.legal_moves}")
    return column
