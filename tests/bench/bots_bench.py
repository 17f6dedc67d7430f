"""Measures the arena, the grader and the Python package. Run it through scripts/benchmark."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import connectx

CLI = sys.argv[1]
SUBMISSION = """import random
def agent(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])
"""
LINE_BOT = """import random, sys
for line in sys.stdin:
    print(random.choice([c for c in "1234567" if line.count(c) < 6]), flush=True)
"""


def report(what: str, measured: str, target: str = "") -> None:
    print(f"| {what} | {measured} | {target} |", flush=True)


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cli(*arguments: str, lines: str = "") -> list[str]:
    return subprocess.check_output([CLI, *arguments], input=lines, encoding="utf-8").splitlines()


def time_league() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "submission.py").write_text(SUBMISSION)
        Path(folder, "lines.py").write_text(LINE_BOT)
        players = [f"kaggle:{folder}/submission.py", f"bot:python3 {folder}/lines.py"] * 15
        seconds = seconds_of(lambda: cli("arena", *players, "--games", "2", "--seed", "1"))
    report("A league of 30 Python bots, 870 games", f"{seconds:.1f} s", "within 60 s")


def grade_levels() -> None:
    seconds = seconds_of(lambda: cli("grade", "random"))
    report("Grading `random` in 1,000 positions", f"{seconds:.1f} s", "within 5 s")
    for level in ("random", "beginner", "easy", "medium", "hard", "master"):
        overall = next(line for line in cli("grade", level) if line.startswith("Overall"))
        report(f"The grade of `{level}`", overall, "gaps beyond the margins")


def time_moves() -> None:
    game = connectx.Game("4453")

    def play_and_undo() -> None:
        for _ in range(1_000_000):
            game.play(3)
            game.undo()

    report(
        "`play` and `undo` from Python", f"{2 / seconds_of(play_and_undo):.1f} million calls a second", "2"
    )


def time_solver() -> None:
    dice = random.Random(1)
    games: list[connectx.Game] = []
    while len(games) < 200:
        game = connectx.Game()
        while len(game.moves) < 10 and not game.is_over:
            game.play(dice.choice(game.legal_moves))
        games += [] if game.is_over else [game]

    def in_python() -> None:
        solver = connectx.Solver(threads=1, book=False)
        for game in games:
            solver.solve(game)

    def by_command() -> None:
        cli("solve", "--threads", "1", "--no-book", lines="\n".join(game.moves for game in games))

    ours, commands = map(
        min, zip(*[(seconds_of(in_python), seconds_of(by_command)) for _ in range(3)], strict=True)
    )
    measured = f"{ours:.2f} s against {commands:.2f} s: {ours / commands:.2f} times"
    report("`solve` from Python and by the command, 200 positions, best of 3", measured, "at most 1.1 times")


if __name__ == "__main__":
    # The bots are run by this Python, and not by a version manager's slow stand-in.
    os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    report("What", "Measured", "Target")
    report("---", "---", "---")
    for part in (time_league, grade_levels, time_moves, time_solver):
        part()
