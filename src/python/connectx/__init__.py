"""Connect Four on any board: the rules, an exact solver, Kaggle agents and a grader.

A column that is an `int` counts from 0, and a board's top row is first. A move string counts from 1.
"""

from . import _engine
from ._game import Game
from ._grade import Grade, Mistake, grade
from ._kaggle import Agent, agent
from ._solver import Solver

__all__ = ["Agent", "Game", "Grade", "Mistake", "Solver", "agent", "grade"]
__version__ = _engine.VERSION

# Pickles and tracebacks name the public place, so they outlast a private module.
for _public in (Game, Grade, Mistake, Solver):
    _public.__module__ = __name__
