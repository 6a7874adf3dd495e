"""Spread and order statistics."""

from typing import Any

import numpy as np

from paddle_conform.reference import HALF, REAL, REDUCTION, Array, Unsupported, UpTo, api, require, typed
from paddle_conform.reference.domains import PROBABILITY
from paddle_conform.reference.reduction.arguments import ALIASES, as_rows, axes_of
from paddle_conform.reference.search.ranking import at_rank

_INTERPOLATIONS = ("linear", "lower", "higher", "midpoint", "nearest")
_ALL_EQUAL = {"zeros": "among equal values no single one moves the median, so no difference can judge the gradient"}


@api("paddle.var", REDUCTION, gpu_dtypes=HALF, also="Tensor.var", keywords=ALIASES, out=True)
def var(
    x: Array, axis: Any = None, unbiased: bool | None = None, keepdim: bool = False, *, correction: float = 1
) -> Array:
    return np.var(x, axes_of(x, axis), ddof=correction if unbiased is None else int(unbiased), keepdims=keepdim)


@api("paddle.std", REDUCTION, gpu_dtypes=HALF, also="Tensor.std")
def std(x: Array, axis: Any = None, unbiased: bool = True, keepdim: bool = False) -> Array:
    return np.sqrt(var(x, axis, unbiased, keepdim))


def _last_rank(rows: Array, skip_nan: bool) -> Array:
    """The highest position in each sorted row that counts. NaN sorts last."""
    require(rows.shape[-1], "there is nothing to rank")
    return np.maximum(np.sum(~np.isnan(rows) | (not skip_nan), -1) - 1, 0)


def _quantile(rows: Array, q: float, interpolation: str, skip_nan: bool) -> Array:
    require(0 <= q <= 1 and interpolation in _INTERPOLATIONS, "q or the interpolation is invalid")
    ordered, position = np.sort(rows), q * _last_rank(rows, skip_nan)
    low, high = (
        np.take_along_axis(ordered, rounded(position).astype(int)[..., None], -1)[..., 0]
        for rounded in (np.floor, np.ceil)
    )
    share = position % 1
    if interpolation == "nearest" and np.any(share == 0.5):
        raise Unsupported("which of two equally near elements is taken is not documented")
    weight = {"linear": share, "lower": 0, "higher": 1, "midpoint": 0.5, "nearest": np.round(share)}[interpolation]
    between = np.where(low == high, low, (1.0 - weight) * low + weight * high)
    result = np.select([np.equal(weight, 0), np.equal(weight, 1)], [low, high], between)
    if rows.dtype.kind == "i" and interpolation in ("lower", "higher", "nearest"):
        return np.where(weight, high, low)  # The docs name no dtype. An element keeps its own, as in NumPy.
    return result if skip_nan else np.where(np.isnan(ordered[..., -1]), np.nan, result)


def _quantiles(rows: Array, q: Any, interpolation: str, skip_nan: bool) -> Array:
    require(np.ndim(q) <= 1, "q has more than one dimension")
    results = [_quantile(rows, each, interpolation, skip_nan) for each in np.ravel(q)]
    return np.stack(results) if np.ndim(q) else results[0]


_QUANTILE: dict[str, Any] = {"domain": {"q": PROBABILITY}, "no_grad": "q"}


@api("paddle.quantile", REDUCTION, also="Tensor.quantile", out=True, **_QUANTILE)
def quantile(x: Array, q: Any, axis: Any = None, keepdim: bool = False, interpolation: str = "linear") -> Array:
    return _quantiles(as_rows(x, axis, keepdim), q, interpolation, skip_nan=False)


@api("paddle.nanquantile", REDUCTION, also="Tensor.nanquantile", **_QUANTILE)
def nanquantile(x: Array, q: Any, axis: Any = None, keepdim: bool = False, interpolation: str = "linear") -> Array:
    return _quantiles(as_rows(x, axis, keepdim), q, interpolation, skip_nan=True)


def _median(x: Array, axis: Any, keepdim: bool, mode: str, skip_nan: bool) -> Array | UpTo:
    require(mode in ("avg", "min"), "unknown mode")
    rows = as_rows(x, axis, keepdim)
    if mode == "avg":
        return _quantile(rows, 0.5, "midpoint", skip_nan)
    last = _last_rank(rows, skip_nan)
    found = at_rank(rows, np.where(np.isnan(rows).any(-1) & (not skip_nan), last, last // 2))
    if not isinstance(axis, int):
        return found.result[0]
    require(not skip_nan or not np.isnan(found.result[0]).any(), "a row of NaNs has no median to point at")
    return found


@api("paddle.median", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.median", without=_ALL_EQUAL)
def median(x: Array, axis: int | None = None, keepdim: bool = False, mode: str = "avg", *, input_dtype: str) -> Any:
    found = _median(x, axis, keepdim, mode, skip_nan=False)
    return typed(found, "float32") if mode == "avg" and input_dtype in HALF else found


@api("paddle.nanmedian", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.nanmedian", without=_ALL_EQUAL)
def nanmedian(x: Array, axis: Any = None, keepdim: bool = False, mode: str = "avg") -> Any:
    return _median(x, axis, keepdim, mode, skip_nan=True)


@api("paddle.renorm", REDUCTION, also="Tensor.renorm renorm_ Tensor.renorm_")
def renorm(x: Array, p: float, axis: int, max_norm: float) -> Array:
    slices = np.moveaxis(x, axis, 0)
    norms = np.sum(abs(slices) ** p, tuple(range(1, x.ndim)), keepdims=True) ** (1 / p)
    return np.moveaxis(slices * np.where(norms > max_norm, max_norm / norms, 1), 0, axis)
