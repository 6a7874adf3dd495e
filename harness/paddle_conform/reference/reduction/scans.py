"""Running totals, differences and integrals along an axis."""

from typing import Any

import numpy as np

from paddle_conform.reference import (
    BOOL,
    COMPLEX,
    FLOAT,
    HALF,
    MOVEMENT,
    REAL,
    REDUCTION,
    Array,
    UpTo,
    api,
    require,
    typed,
)
from paddle_conform.reference.reduction.arguments import ALIASES, AXIS_TENSOR, cast, integer
from paddle_conform.reference.reduction.totals import product
from paddle_conform.reference.search.ranking import index_dtype, picked

# Narrower integers are summed in int64, which an in-place form cannot hold.
_NOT_WIDENED = (*FLOAT, "int64", *COMPLEX)


def _scan(operation: np.ufunc, x: Array, axis: Any) -> Array:
    if axis is None:
        return operation.accumulate(x.ravel(), dtype=x.dtype)
    return operation.accumulate(np.atleast_1d(x), integer(axis), x.dtype).reshape(x.shape)


@api(
    "paddle.cumsum",
    REDUCTION,
    _NOT_WIDENED,
    gpu_dtypes=HALF,
    also="Tensor.cumsum cumsum_ Tensor.cumsum_",
    domain=AXIS_TENSOR,
    keywords=ALIASES,
    out=True,
)
def cumsum(x: Array, axis: Any = None, dtype: str | None = None) -> Any:
    dtype = dtype or ("int64" if x.dtype.kind == "i" else None)
    return typed(_scan(np.add, cast(x, dtype), axis), dtype)


@api(
    "paddle.cumprod",
    REDUCTION,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.cumprod cumprod_ Tensor.cumprod_",
    keywords={"input": "x"},
    out=True,
)
def cumprod(x: Array, dim: int | None = None, dtype: str | None = None) -> Any:
    return typed(product(lambda a: _scan(np.multiply, a, dim), cast(x, dtype)), dtype)


@api("paddle.logcumsumexp", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.logcumsumexp")
def logcumsumexp(x: Array, axis: int | None = None, dtype: str | None = None) -> Any:
    return typed(_scan(np.logaddexp, x * 1.0, axis), dtype)


def _running(extreme: np.ufunc, x: Array, axis: int | None, dtype: str) -> UpTo:
    """Any index so far that holds the running extreme is right."""
    values = _scan(extreme, x, axis)
    x, axis = x.reshape(values.shape), axis or 0
    positions = _scan(np.add, np.ones(x.shape, np.int64), axis) - 1
    latest = _scan(np.maximum, np.where((x == values) | np.isnan(x), positions, 0), axis)

    def invariants(values: Array, indices: Array) -> dict[str, Array]:
        return {"values": values, "x at the indices": picked(x, indices, axis), "not ahead": indices <= positions}

    return UpTo((values, latest.astype(index_dtype(dtype))), invariants)


@api("paddle.cummax", MOVEMENT, REAL, also="Tensor.cummax")
def cummax(x: Array, axis: int | None = None, dtype: str = "int64") -> UpTo:
    return _running(np.maximum, x, axis, dtype)


@api("paddle.cummin", MOVEMENT, REAL, also="Tensor.cummin")
def cummin(x: Array, axis: int | None = None, dtype: str = "int64") -> UpTo:
    return _running(np.minimum, x, axis, dtype)


@api("paddle.diff", REDUCTION, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.diff", keywords=ALIASES, out=True)
def diff(x: Array, n: int = 1, axis: int = -1, prepend: Array = None, append: Array = None) -> Array:
    require(n > 0, "n must be positive")
    return np.diff(np.concatenate([part for part in (prepend, x, append) if part is not None], axis), n, axis)


def _trapezoids(y: Array, x: Array, dx: Any, axis: int) -> Array:
    """The area between each two points, along the last axis."""
    require(x is None or dx is None, "x and dx exclude each other")
    require(x is None or x.shape in (y.shape, (y.shape[axis],)), "x does not fit y")
    heights = np.moveaxis(y, axis, -1)
    widths = 1.0 if dx is None else dx
    if x is not None:
        widths = np.diff(np.moveaxis(x, axis if x.ndim > 1 else 0, -1))
    return widths * (heights[..., 1:] + heights[..., :-1]) / 2


@api("paddle.trapezoid", REDUCTION, gpu_dtypes=HALF, also="Tensor.trapezoid", no_grad="dx")
def trapezoid(y: Array, x: Array = None, dx: Any = None, axis: int = -1) -> Array:
    return _trapezoids(y, x, dx, axis).sum(-1)


@api("paddle.cumulative_trapezoid", REDUCTION, gpu_dtypes=HALF, also="Tensor.cumulative_trapezoid", no_grad="dx")
def cumulative_trapezoid(y: Array, x: Array = None, dx: Any = None, axis: int = -1) -> Array:
    return np.moveaxis(_trapezoids(y, x, dx, axis).cumsum(-1), -1, axis)
