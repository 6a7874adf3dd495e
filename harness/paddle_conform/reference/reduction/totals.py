"""Sums, products and counts."""

from collections.abc import Callable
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
    SMALL_INT,
    Array,
    Unsupported,
    api,
    require,
    typed,
)
from paddle_conform.reference.reduction.arguments import ALIASES, AXIS_TENSOR, as_rows, axes_of, cast, nonzero_with


def _total(x: Array, axes: tuple[int, ...] | None, keepdim: bool) -> Array:
    return np.sum(x, axes, np.int64 if x.dtype in ("bool", "int32") else x.dtype, keepdims=keepdim)


def product(multiply: Callable[[Array], Array], x: Array) -> Array:
    """Multiply in the dtype of x, unless that overflows an integer."""
    if x.dtype.kind == "i":
        require(np.all(abs(multiply(x * 1.0)) < np.iinfo(x.dtype).max), "the product overflows")
    return multiply(x).astype(x.dtype)


@api(
    "paddle.sum",
    REDUCTION,
    REAL + COMPLEX + HALF + SMALL_INT + BOOL,
    also="Tensor.sum",
    domain=AXIS_TENSOR,
    keywords=ALIASES,
    out=True,
)
def sum_(x: Array, axis: Any = None, dtype: Any = None, keepdim: Any = False) -> Any:
    if isinstance(dtype, bool):  # By position, the last two may come in either order.
        dtype, keepdim = keepdim or None, dtype
    return typed(_total(cast(x, dtype), axes_of(x, axis), keepdim), dtype)


@api("paddle.nansum", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.nansum")
def nansum(x: Array, axis: Any = None, dtype: str | None = None, keepdim: bool = False) -> Any:
    return sum_(np.where(np.isnan(x), 0, x), axis, dtype, keepdim)


@api(
    "paddle.mean",
    REDUCTION,
    FLOAT + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.mean",
    domain=AXIS_TENSOR,
    keywords=ALIASES,
    out=True,
)
def mean(x: Array, axis: Any = None, keepdim: bool = False, *, dtype: str | None = None) -> Any:
    x = cast(x, dtype)
    result = np.mean(x, axes_of(x, axis), keepdims=keepdim)
    if x.dtype.kind not in "fc" and np.any(result.astype(x.dtype) != result):
        raise Unsupported("how the mean of integers is rounded is not documented")
    return typed(result.astype(x.dtype), dtype)


@api("paddle.nanmean", REDUCTION, gpu_dtypes=HALF, also="Tensor.nanmean")
def nanmean(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.nanmean(x, axes_of(x, axis), keepdims=keepdim)


@api(
    "paddle.prod",
    REDUCTION,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.prod",
    domain=AXIS_TENSOR,
    keywords=ALIASES,
    out=True,
)
def prod(x: Array, axis: Any = None, keepdim: bool = False, dtype: str | None = None) -> Any:
    return typed(product(lambda a: np.prod(a, axes_of(x, axis), keepdims=keepdim), cast(x, dtype)), dtype)


@api("paddle.logsumexp", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.logsumexp", out=True)
def logsumexp(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.logaddexp.reduce(as_rows(x * 1.0, axis, keepdim), -1)


@api("paddle.trace", REDUCTION, REAL + COMPLEX, gpu_dtypes=HALF, also="Tensor.trace", keywords={"input": "x"})
def trace(x: Array, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    return np.trace(x, offset, axis1, axis2, x.dtype)


@api("paddle.reduce_as", REDUCTION, REAL + COMPLEX + BOOL, gpu_dtypes=HALF, also="Tensor.reduce_as", no_grad="target")
def reduce_as(x: Array, target: Array) -> Array:
    require(np.broadcast_shapes(x.shape, target.shape) == x.shape, "target does not broadcast to x")
    padded = (1,) * (x.ndim - target.ndim) + target.shape
    return _total(x, tuple(axis for axis, size in enumerate(padded) if size == 1), True).reshape(target.shape)


_TRUTH: dict[str, Any] = {"dtypes": BOOL + REAL + COMPLEX, "gradient": False, "out": True}


@api("paddle.all", MOVEMENT, also="Tensor.all", domain={"x": nonzero_with(0.85)}, **_TRUTH)
def all_(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.all(x, axes_of(x, axis), keepdims=keepdim)


@api("paddle.any", MOVEMENT, also="Tensor.any", domain={"x": nonzero_with(0.2)}, keywords=ALIASES, **_TRUTH)
def any_(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.any(x, axes_of(x, axis), keepdims=keepdim)


@api(
    "paddle.count_nonzero",
    MOVEMENT,
    REAL + BOOL,
    gradient=False,
    also="Tensor.count_nonzero",
    domain={"x": nonzero_with(0.5)},
)
def count_nonzero(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return _total(x != 0, axes_of(x, axis), keepdim)
