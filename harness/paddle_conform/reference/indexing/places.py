"""Makers of valid indices and masks, and the places that an index along an axis stands for."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import Array, Draw, Maker, require
from paddle_conform.reference.domains import MASK, index_into
from paddle_conform.reference.manipulation.arguments import is_drawn


def along(x: Array, index: Array, axis: int) -> tuple[Array, ...]:
    """Return NumPy's index for `index` along `axis`. Its other axes may be shorter than those of x."""
    require(index.ndim == x.ndim, "the index and the tensor differ in rank")
    places = list(np.indices(index.shape, sparse=True))
    places[axis] = index
    return tuple(places)


def distinct_along(target: Callable[[Any], tuple[Any, int]], repeats: Callable[[Any], bool]) -> Maker:
    """Indices along the axis of `target(args)`, a tensor and an axis. They repeat only if `repeats(args)`."""

    def make(draw: Draw) -> Array:
        x, axis = target(draw.args)
        size, shape = x.shape[axis], list(draw.shape)
        if repeats(draw.args) or shape[axis] > size:
            return index_into(lambda _: size).make(draw)
        shape[axis] = size
        return draw.rng.random(shape).argsort(axis).take(np.arange(draw.shape[axis]), axis)

    return Maker(make, "int64")


def coordinates(shape: Callable[[Any], Any]) -> Maker:
    """Indices whose last axis runs over the leading axes of a tensor of `shape(args)`."""
    return Maker(lambda draw: draw.rng.integers(0, shape(draw.args)[: draw.shape[-1]], draw.shape), "int64")


def mask_with(draw: Draw, count: int) -> Array:
    return draw.rng.permutation(math.prod(draw.shape)).reshape(draw.shape) < count


def subscripts(parameter: str, distinct: Callable[[Any], bool]) -> Maker:
    """The tensors in a subscript of `x`: integers within the axis that they stand at, or masks."""

    def make(draw: Draw) -> Array:
        x, value, index = draw.args.x, getattr(draw.args, "value", None), getattr(draw.args, parameter)
        if draw.dtype != "bool":
            axis = _axis_at(index, draw.position, len(x.shape)) if isinstance(index, list | tuple) else 0
            return index_into(lambda _: x.shape[axis], distinct(draw.args)).make(draw)
        rows: tuple[int, ...] = getattr(value, "shape", ())
        # A value with a row for each selected element fixes how many there are.
        fixed = rows and rows[0] > 1 and len(rows) == len(x.shape) - len(draw.shape) + 1
        return mask_with(draw, rows[0]) if fixed else MASK.make(draw)

    return Maker(make, "int64")


def _axis_at(index: Any, position: int, rank: int) -> int:
    if any(item is ... for item in index[:position]):
        return rank - sum(map(_axes_taken, index[position:]))
    return sum(map(_axes_taken, index[:position]))


def _axes_taken(item: Any) -> int:
    if is_drawn(item) and item.dtype == "bool":
        return len(item.shape)
    return 0 if item is None or isinstance(item, bool) else 1
