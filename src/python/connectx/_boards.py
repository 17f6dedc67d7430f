"""Reads an array as a board, and says why if it is none."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def read_board(board: ArrayLike) -> NDArray[np.int8]:
    """Rows by columns of 0, 1 and 2, in which no disc floats and 1 can have started."""
    try:
        array = np.asarray(board)
    except ValueError:
        raise ValueError("the rows of a board must be equally long") from None
    has_planes = array.ndim == 3 and array.shape[2] == 2
    if array.ndim != 2 and not has_planes:
        raise ValueError(f"a board's shape must be (rows, cols) or (rows, cols, 2), not {array.shape}")
    strange = (
        array.ravel() if array.dtype.kind in "SU" else array[~np.isin(array, range(2 if has_planes else 3))]
    )
    if strange.size:
        allowed = "0 or 1" if has_planes else "0, 1 or 2"
        raise ValueError(f"each cell must be {allowed}, not {strange[:1].tolist()[0]!r}")

    grid = _join_planes(array == 1) if has_planes else (array == 1) + 2 * (array == 2)
    for row, column in np.argwhere((grid[:-1] != 0) & (grid[1:] == 0)):
        raise ValueError(f"the disc at [{row}, {column}] has nothing under it (the top row comes first)")
    ones, twos = np.count_nonzero(grid == 1), np.count_nonzero(grid == 2)
    if ones - twos not in (0, 1):
        raise ValueError(f"1 has {ones} discs and 2 has {twos}, but 1 starts and the sides take turns")
    return np.asarray(grid, np.int8)


def _join_planes(planes: NDArray[np.bool_]) -> NDArray[np.int8]:
    for row, column in np.argwhere(planes.all(axis=2)):
        raise ValueError(f"both planes have a disc at [{row}, {column}]")
    own, other = planes.sum(axis=(0, 1))
    if other - own not in (0, 1):
        raise ValueError(
            f"plane 0 has {own} discs and plane 1 has {other}, but plane 0 must be the player to move's"
        )
    return np.asarray(planes @ ((1, 2) if own == other else (2, 1)), np.int8)
