"""The arguments that reductions, scans and searches share."""

import math
from typing import Any

import numpy as np

from paddle_conform.model.dtypes import is_inexact
from paddle_conform.reference import Array, Maker
from paddle_conform.reference.domains import index_into

ALIASES = {"input": "x", "dim": "axis"}
AXIS_TENSOR = {"axis": index_into(lambda a: max(len(a.x.shape), 1), distinct=True)}


def nonzero_with(probability: float) -> Maker:
    """Values of both signs, and zeros."""

    def make(draw: Any) -> Array:
        return draw.rng.choice((-3.5, -1, 1, 2.25), draw.shape) * (draw.rng.random(draw.shape) < probability)

    return Maker(make)


def axes_of(x: Array, axis: Any) -> tuple[int, ...] | None:
    """Paddle's `axis` for NumPy: an empty list means every axis, and a 0-D tensor accepts 0 and -1."""
    listed = axis if isinstance(axis, list | tuple) else [] if axis is None else [axis]
    axes = tuple(int(a) for entry in listed for a in np.ravel(entry))
    return None if not axes or (x.ndim == 0 and axes in ((0,), (-1,))) else axes


def integer(value: Any) -> int:
    """An integer that may have been passed as a tensor."""
    return int(np.asarray(value).item())


def as_rows(x: Array, axis: Any, keepdim: bool) -> Array:
    """Return the reduction's shape with one more axis, which holds the elements that are reduced."""
    axes = axes_of(x, axis) or tuple(range(x.ndim))
    moved = np.moveaxis(x, axes, range(-len(axes), 0))
    kept = x.ndim - len(axes)
    rows = moved.reshape(*moved.shape[:kept], math.prod(moved.shape[kept:]))
    return np.expand_dims(rows, [a % x.ndim for a in axes]) if keepdim else rows


def cast(x: Array, dtype: str | None) -> Array:
    """Convert as a `dtype` argument does before the operation. Floats stay unrounded."""
    if dtype is None:
        return x
    return x * 1.0 if is_inexact(dtype) else x.astype(dtype)
