"""Where values are, and which there are."""

from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, COMPLEX, HALF, MOVEMENT, REAL, Array, Maker, api, require
from paddle_conform.reference.domains import one_of
from paddle_conform.reference.reduction.arguments import ALIASES, nonzero_with
from paddle_conform.reference.search.ranking import REPEATING, index_dtype

ASCENDING = Maker(lambda draw: np.sort(draw.uniform(-1.5, 1.5) * (5 if "int" in draw.dtype else 1)))

_IN_ORDER = Maker(lambda draw: np.broadcast_to(np.arange(draw.shape[-1]), draw.shape), "int64")
_SPARSE = nonzero_with(0.4)
_TESTABLE = (*REAL, *BOOL, *COMPLEX, "int16")
_LOOKUP: dict[str, Any] = {"kind": MOVEMENT, "gradient": False}


@api(
    "paddle.nonzero",
    dtypes=_TESTABLE,
    also="Tensor.nonzero",
    domain={"x": _SPARSE},
    keywords={"input": "x"},
    out=True,
    **_LOOKUP,
)
def nonzero(x: Array, as_tuple: bool = False) -> Any:
    return np.nonzero(x) if as_tuple else np.argwhere(x)


@api("paddle.argwhere", dtypes=_TESTABLE, also="Tensor.argwhere", domain={"input": _SPARSE}, **_LOOKUP)
def argwhere(input: Array) -> Array:
    return np.argwhere(input)


def _with_extras(values: Array, extras: list[Array], wanted: list[bool], dtype: str) -> Any:
    # The documentation gives the counts no dtype and the inverse no shape: they take `dtype`, and it is flat.
    chosen = [extra.astype(index_dtype(dtype)) for extra, flag in zip(extras, wanted, strict=True) if flag]
    return (values, *chosen) if chosen else values


def _one_axis(x: Array, axis: Any) -> tuple[Array, int]:
    return (x.ravel(), 0) if axis is None else (x, np.asarray(axis).item())


@api("paddle.unique", dtypes=REAL, gpu_dtypes=HALF, also="Tensor.unique", domain={"x": REPEATING}, **_LOOKUP)
def unique(
    x: Array,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    dtype: str = "int64",
    sorted: bool = True,
) -> Any:
    require(np.isnan(x).sum() <= 1, "whether NaNs count as equal is not documented")
    x, along = _one_axis(x, axis)
    values, first, inverse, counts = np.unique(x, True, True, True, along)
    return _with_extras(values, [first, inverse.ravel(), counts], [return_index, return_inverse, return_counts], dtype)


@api(
    "paddle.unique_consecutive",
    dtypes=REAL,
    also="Tensor.unique_consecutive",
    domain={"x": one_of(-1.5, 2, 2, 2)},
    keywords=ALIASES,
    **_LOOKUP,
)
def unique_consecutive(
    x: Array, return_inverse: bool = False, return_counts: bool = False, axis: int | None = None, dtype: str = "int64"
) -> Any:
    x, along = _one_axis(x, axis)
    slices = np.moveaxis(x, along, 0)
    starts = np.ones(len(slices), bool)
    starts[1:] = np.any(slices[1:] != slices[:-1], tuple(range(1, x.ndim)))
    inverse = np.cumsum(starts) - 1
    extras = [inverse, np.bincount(inverse)]
    return _with_extras(x.compress(starts, along), extras, [return_inverse, return_counts], dtype)


@api(
    "paddle.searchsorted",
    dtypes=REAL,
    gpu_dtypes=HALF,
    domain={"sorted_sequence": ASCENDING, "sorter": _IN_ORDER},
    keywords={"input": "values"},
    out=True,
    **_LOOKUP,
)
def searchsorted(
    sorted_sequence: Array,
    values: Array,
    out_int32: bool = False,
    right: bool = False,
    *,
    side: Any = None,
    sorter: Array = None,
) -> Array:
    require(not (right and side == "left"), "side contradicts right")
    batch = sorted_sequence.shape[:-1]
    require(sorted_sequence.ndim and (not batch or batch == values.shape[:-1]), "the leading dimensions differ")
    sequence = sorted_sequence if sorter is None else np.take_along_axis(sorted_sequence, sorter, -1)
    found = np.zeros(values.shape, np.int32 if out_int32 else np.int64)
    for row in np.ndindex(batch):
        found[row] = np.searchsorted(sequence[row], values[row], side or ("right" if right else "left"))
    return found


@api(
    "paddle.bucketize",
    dtypes=REAL,
    also="Tensor.bucketize",
    domain={"sorted_sequence": ASCENDING},
    keywords={"input": "x", "boundaries": "sorted_sequence"},
    out=True,
    **_LOOKUP,
)
def bucketize(x: Array, sorted_sequence: Array, out_int32: bool = False, right: bool = False) -> Array:
    require(sorted_sequence.ndim == 1, "the boundaries must have one dimension")
    return searchsorted(sorted_sequence, x, out_int32, right)


def _overlapping(draw: Any) -> Array:
    """Whole numbers from a range that is wide enough for about half of them to be missing from test_x."""
    count, other = (int(np.prod(tensor.shape)) for tensor in (draw, draw.args.test_x))
    if draw.args.assume_unique:
        return draw.rng.permutation(max(count, 2 * other))[:count].reshape(draw.shape) - other
    return draw.rng.integers(-other, other + 1, draw.shape)


@api(
    "paddle.isin",
    dtypes=REAL,
    gpu_dtypes=HALF,
    also="Tensor.isin",
    domain=dict.fromkeys(("x", "test_x"), Maker(_overlapping)),
    keywords={"elements": "x", "test_elements": "test_x"},
    **_LOOKUP,
)
def isin(x: Array, test_x: Array, assume_unique: bool = False, invert: bool = False) -> Array:
    return np.isin(x, test_x, invert=invert)
