"""The solver: the command line's answers, threads and Ctrl+C."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from conftest import Cli

import connectx
from connectx import Game, Solver

POSITIONS = ["-", "444443363433", "226744515337", "4453", "121212"]
ENDLESS = Game(rows=10, cols=10)


def test_answers_are_the_commands(cli: Cli) -> None:
    solver = Solver()
    calls: dict[str, Callable[[Game], list[int | None]]] = {
        "solve": lambda game: [solver.solve(game)],
        "analyse": solver.analyse,
        "estimate": lambda game: solver.estimate(game, time=300),
    }
    for command, call in calls.items():
        lines = cli(command, "--time", "300", lines="\n".join(POSITIONS)).splitlines()
        assert [call(Game(moves)) for moves in POSITIONS] == [
            [None if word == "-" else int(word) for word in line.split()[1:]] for line in lines
        ]


def test_what_is_not_proven_in_time_is_none() -> None:
    assert Solver().solve(Game(), time=300) == 1
    assert Solver(book=False).solve(Game(), time=0.01) is None
    assert Solver().analyse(ENDLESS, time=0.01) == [None] * 10
    assert all(value in range(1, 100) for value in Solver().estimate(ENDLESS, time=0.05))


@pytest.mark.parametrize("time", [0, -1, float("nan"), float("inf"), "1"])
def test_bad_times_are_refused(time: Any) -> None:
    with pytest.raises(ValueError, match="time must be"):
        Solver().solve(Game(), time=time)


def test_finished_games_and_bad_threads_are_refused() -> None:
    for call in (Solver().solve, Solver().analyse, Solver().estimate):
        with pytest.raises(ValueError, match="the game is over"):
            call(Game("1212121"))
    with pytest.raises(ValueError, match="threads must be"):
        Solver(threads=0)


def test_threads_share_a_solver_under_different_rules() -> None:
    games = [Game(moves, rows=4, cols=cols) for moves in ("", "1", "23", "441") for cols in (4, 5, 6)]
    expected = [Solver(threads=1).analyse(game) for game in games]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(Solver().analyse, games * 3)) == expected * 3


@pytest.mark.parametrize("search", ["solve", "analyse", "estimate", "grade"])
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(search: str) -> None:
    solver = Solver()
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        if search == "grade":
            connectx.grade(lambda: 0, positions=100_000)
        else:
            getattr(solver, search)(ENDLESS, time=1e6)
    signal.signal(signal.SIGINT, before)
    assert solver.solve(Game("121212")) == 18
