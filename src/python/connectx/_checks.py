"""Checks on the numbers that callers pass."""

import contextlib
import operator
from typing import Any


def as_integer(value: Any) -> int | None:
    """NumPy's integers count, and bools do not."""
    with contextlib.suppress(TypeError):
        return None if isinstance(value, bool) else operator.index(value)
    return None


def integer_in(name: str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None or not low <= number <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
    return number


def seconds(time: Any) -> float:
    with contextlib.suppress(TypeError):
        if 0 < time <= 1e7:
            return float(time)
    raise ValueError(f"time must be a number of seconds above 0 and up to 10000000, not {time!r}")
