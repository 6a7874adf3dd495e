"""Sizes, axes and positions, which Paddle takes as ints, as tensors, or as lists of either."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, COMPLEX, REAL, Draw, Maker

COMMON = REAL + COMPLEX + BOOL


def ints(*values: Any) -> list[int]:
    """Return every integer in `values`, in order."""
    found: list[int] = []
    for value in values:
        if isinstance(value, list | tuple):
            found += ints(*value)
        elif value is not None:
            found += [int(n) for n in np.ravel(value)]
    return found


def one_int(value: Any) -> int:
    (number,) = ints(value)
    return number


def is_drawn(value: Any) -> bool:
    """Tell whether an argument that a maker sees is a tensor, whose values it cannot know."""
    return hasattr(value, "shape")


def between(low: int, high: int) -> Maker:
    return Maker(lambda draw: draw.rng.integers(low, high + 1, draw.shape), "int64")


def entries(make: Callable[[Any], Any]) -> Maker:
    """A list of integers, `make(args)`, that is passed as one tensor or as a list with tensors in it."""

    def pick(draw: Draw) -> Any:
        return np.resize(np.asarray(make(draw.args))[draw.position :], draw.shape)

    return Maker(pick, "int64")


def length_of(sizes: Any) -> int:
    return math.prod(sizes.shape) if is_drawn(sizes) else len(sizes)


def completed(sizes: Any, spare: int, rest: Callable[[list[int]], int]) -> list[int]:
    """Fill in the tensors among `sizes`: the first gets `rest(the other sizes)`, and the others `spare`."""
    given = [None] * length_of(sizes) if is_drawn(sizes) else [None if is_drawn(n) else n for n in sizes]
    filled = [spare if n is None else n for n in given]
    if None in given and -1 not in given:
        first = given.index(None)
        filled[first] = rest(filled[:first] + filled[first + 1 :])
    return filled


def factors(sizes: Any, product: int) -> list[int]:
    return completed(sizes, 1, lambda others: product // max(math.prod(others), 1))


# The one axis that a maker of another argument can count on.
FIRST_AXIS = between(0, 0)


def axis_size(x: Any, axis: Any) -> int:
    return x.shape[0 if axis is None or is_drawn(axis) else axis]
