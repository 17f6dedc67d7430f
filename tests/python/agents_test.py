"""Levels as Kaggle agents, and grading a callable."""

from types import SimpleNamespace
from typing import Any

import numpy as np
import pytest
from conftest import Cli

import connectx
from connectx import Game

CLASSIC = {"rows": 6, "columns": 7, "inarow": 4}


def observed(game: Game) -> dict[str, Any]:
    return {"board": game.board.ravel().tolist(), "mark": game.to_move}


def leftmost(observation: Any) -> Any:
    return np.argmin(observation["board"][:7])


def test_an_agent_takes_dicts_or_objects() -> None:
    observation = observed(Game("12121"))
    assert connectx.agent("easy")(observation, CLASSIC) == 0
    assert connectx.agent("master")(SimpleNamespace(**observation), SimpleNamespace(**CLASSIC)) == 0
    wide = observed(Game("T1T", rows=4, cols=10, win=3))
    assert connectx.agent("hard")(wide, {"rows": 4, "columns": 10, "inarow": 3}) == 9


def test_a_seed_repeats_an_agents_moves() -> None:
    def moves(seed: int) -> list[int]:
        agent = connectx.agent("beginner", seed)
        return [agent(observed(Game()), CLASSIC) for _ in range(20)]

    assert moves(1) == moves(1) != moves(2)


def test_bad_levels_and_observations_are_refused() -> None:
    with pytest.raises(ValueError, match=r"level must be beginner, .* not 'expert'"):
        connectx.agent("expert")
    for observation, cause in [
        ({"board": [0] * 41, "mark": 1}, "cannot have 41 cells"),
        ({"mark": 1}, "lacks 'board'"),
        ({"board": [0] * 42, "mark": 2}, "1 is to move"),
        (observed(Game("1212121")), "the game is over"),
    ]:
        with pytest.raises(ValueError, match=cause):
            connectx.agent("easy")(observation, CLASSIC)


def test_a_grade_is_the_commands(cli: Cli, tmp_path: Any) -> None:
    file = tmp_path / "leftmost.py"
    file.write_text("def agent(observation):\n    return observation.board.index(0) % 7\n")
    lines = cli("grade", f"kaggle:{file}", "--positions", "90", "--seed", "5").splitlines()
    result = connectx.grade(lambda observation: observation.board.index(0) % 7, 90, 5)
    assert lines[-1] == f"{result.positions} {result.perfect} {result.good}"
    assert lines[: lines.index("")] == [
        f"{moves or '-'} {(column or 0) + 1} {best + 1}" for moves, column, best in result.mistakes
    ]


def test_levels_are_ranked_and_master_is_perfect() -> None:
    agents = [leftmost, connectx.agent("easy", 1), connectx.agent("master", 1)]
    worst, easy, master = (connectx.grade(agent, 90) for agent in agents)  # type: ignore[arg-type]
    assert 0 < worst.good < easy.good < master.good == master.perfect == 100
    assert master.mistakes == []


def test_a_forfeit_is_a_bad_move_and_the_first_is_explained(caplog: pytest.LogCaptureFixture) -> None:
    for agent, cause in [(lambda: 1 // 0, "ZeroDivisionError"), (lambda: 2.0, "its answer 2.0 is not")]:
        caplog.clear()
        result = connectx.grade(agent, 5, rows=4, cols=5)
        assert (result.good, [mistake.column for mistake in result.mistakes]) == (0, [None] * 5)
        assert len(caplog.records) == 1
        assert cause in caplog.text


def test_rules_without_enough_positions_are_refused() -> None:
    with pytest.raises(ValueError, match=r"only \d+ positions were proven"):
        connectx.grade(leftmost, 100_000, rows=4, cols=4, win=3)
