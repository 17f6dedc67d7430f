"""Games, their arrays, and what is refused."""

import copy
import pickle
import random
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

from connectx import Game


def test_a_game_is_played_and_undone() -> None:
    game = Game("121212")
    assert (game.to_move, game.winner, game.is_over, game.legal_moves) == (1, None, False, list(range(7)))
    game.play(np.int64(0))
    assert (game.moves, game.winner, game.is_over, game.legal_moves) == ("1212121", 1, True, [])
    game.undo()
    assert game == Game([0, 1] * 3) == Game(np.array([0, 1] * 3, np.uint8))
    assert Game("-").moves == ""
    assert Game("10t1", cols=10).moves == "TT1"


def test_games_copy_compare_and_pickle() -> None:
    game = Game("45T", rows=8, cols=10, win=5)
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin == game == eval(repr(game))
        twin.play(0)
        assert (twin != game, game.moves) == (True, "45T")
    assert Game("45") != Game("45", win=5)
    assert Game("1234") != Game("3412")


def test_arrays_have_the_top_row_first_and_the_mover_in_plane_0() -> None:
    game = Game("112", rows=4, cols=5)
    assert game.board.tolist() == [[0] * 5, [0] * 5, [2, 0, 0, 0, 0], [1, 1, 0, 0, 0]]
    planes = game.observation()
    assert planes.shape == (4, 5, 2)
    assert planes.dtype == game.board.dtype == np.dtype(np.int8)
    assert np.argwhere(planes).tolist() == [[2, 0, 0], [3, 0, 1], [3, 1, 1]]
    game.board[0, 0] = 1
    assert game.board[0, 0] == 0


@pytest.mark.parametrize("rules", [(6, 7, 4), (4, 4, 3), (10, 10, 6), (5, 9, 4)])
def test_every_position_is_found_again_from_its_arrays(rules: tuple[int, int, int]) -> None:
    rows, cols, win = rules
    dice = random.Random(1)
    for kind in (np.int8, np.float32, np.uint64):
        game = Game(rows=rows, cols=cols, win=win)
        while not game.is_over:
            game.play(dice.choice(game.legal_moves))
            planes = game.observation()
            boards: list[Any] = [
                game.board.astype(kind),
                game.board.tolist(),
                planes.astype(kind),
                planes > 0,
            ]
            for board in boards:
                found = Game.from_board(board, win=win)
                assert (found.board.tolist(), found.winner) == (game.board.tolist(), game.winner)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rows": 3}, "rows must be a whole number from 4 to 10, not 3"),
        ({"cols": 2**70}, "cols must be"),
        ({"win": 8}, "win must be a whole number from 3 to 7"),
        ({"rows": 6.5}, "not 6.5"),
        ({"moves": "48"}, r"move 2: there is no column '8' .*1 to 7"),
        ({"moves": "40"}, "no column '0'"),
        ({"moves": "1111111"}, "move 7: column '1' of the move string is full"),
        ({"moves": "12121212"}, "move 8: the game is over"),
        ({"moves": 4453}, "moves must be a move string"),
    ],
)
def test_bad_games_are_refused(arguments: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)


@pytest.mark.parametrize("column", [0, -1, 7, 2**32 + 1, 10**30, 1.0, "1", None, True, np.array([1, 2])])
def test_a_bad_move_changes_nothing(column: Any) -> None:
    game = Game("111111")
    with pytest.raises(ValueError, match=r"move 7: (column 0 is full|there is no column)"):
        game.play(column)
    assert game == Game("111111")


def test_the_empty_board_has_nothing_to_undo() -> None:
    with pytest.raises(ValueError, match="no move to undo"):
        Game().undo()


def bottom(*rows: list[Any]) -> list[list[Any]]:
    return [[0] * 4] * (4 - len(rows)) + list(rows)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([0] * 42, r"shape must be .* not \(42,\)"),
        (bottom([0, 0]), "equally long|shape"),
        (np.zeros((11, 7)), "rows must be"),
        (bottom([1, -1, 0, 0]), "not -1"),
        (bottom([257, 0, 0, 0]), "not 257"),
        (bottom([0.5, 0, 0, 0]), "not 0.5"),
        (bottom([np.nan, 0, 0, 0]), "not nan"),
        (bottom([None, 0, 0, 0]), "not None"),
        ([["0"] * 4] * 4, "not '0'"),
        (bottom([0, 1, 0, 0], [0, 0, 0, 0]), r"\[2, 1\] has nothing under it"),
        (bottom([2, 0, 0, 0]), "1 has 0 discs and 2 has 1"),
        (bottom([1, 0, 0, 0], [2, 0, 0, 0]), "no order of moves"),
        (bottom([2] * 4, [1] * 4), "both sides have a winning line"),
        (np.ones((4, 4, 2)), "both planes"),
        (Game("4").observation()[:, :, ::-1], "plane 0 must be the player to move's"),
    ],
)
def test_bad_boards_are_refused(board: Any, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        Game.from_board(board)


def test_a_game_draws_itself() -> None:
    game = Game("1212121", rows=4, cols=4)
    assert str(game).splitlines() == ["X . . .", *["X O . ."] * 3, "0 1 2 3", "Player 1 wins"]
    circles = [part.attrib for part in ElementTree.fromstring(game._repr_svg_()) if "r" in part.attrib]
    discs, dots = circles[:16], circles[16:]
    assert sorted([disc["fill"] for disc in discs].count(disc["fill"]) for disc in discs[-4:-1]) == [3, 4, 9]
    assert {dot["cx"] for dot in dots} == {discs[0]["cx"]}
    assert len(dots) == 4
