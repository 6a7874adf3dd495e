"""Counts of values in bins."""

from typing import Any

import numpy as np

from paddle_conform.reference import REAL, REDUCTION, Array, Unsupported, api, require, typed
from paddle_conform.reference.domains import POSITIVE, index_into
from paddle_conform.reference.search.lookup import ASCENDING


def _range(low: float, high: float) -> tuple[float, float] | None:
    return None if low == high == 0 else (low, high)


@api("paddle.histogram", REDUCTION, REAL, gradient=False, also="Tensor.histogram", domain={"weight": POSITIVE})
def histogram(
    input: Array, bins: int = 100, min: float = 0.0, max: float = 0.0, weight: Array = None, density: bool = False
) -> Array:
    weight = None if weight is None else weight * 1.0
    counts = np.histogram(input, bins, _range(min, max), density, weight)[0]
    require(not density or np.isfinite(counts).all(), "no weight lies in the range, so there is no density")
    return counts


@api("paddle.histogram_bin_edges", REDUCTION, REAL, gradient=False, also="Tensor.histogram_bin_edges")
def histogram_bin_edges(input: Array, bins: int = 100, min: float = 0.0, max: float = 0.0) -> Any:
    require(input.size or _range(min, max), "there are no values to take the range from")
    return typed(np.histogram_bin_edges(input, bins, _range(min, max)), "float32")


@api(
    "paddle.histogramdd",
    REDUCTION,
    gradient=False,
    also="Tensor.histogramdd",
    domain={"bins": ASCENDING, "weights": POSITIVE},
)
def histogramdd(x: Array, bins: Any = 10, ranges: Any = None, density: bool = False, weights: Array = None) -> Any:
    require(x.ndim >= 2 and (weights is None or weights.shape == x.shape[:-1]), "the shapes do not fit")
    require(x.size or ranges, "there are no values to take the ranges from")
    if isinstance(bins, int) and (bins + 2) ** x.shape[-1] > 2**24:
        raise Unsupported("the result is too large to compare")
    ranges = None if ranges is None else np.reshape(ranges, (x.shape[-1], 2))
    weights = None if weights is None else weights.ravel()
    return np.histogramdd(x.reshape(-1, x.shape[-1]), bins, ranges, density, weights)


_BINS = index_into(lambda _: 9)


@api(
    "paddle.bincount", REDUCTION, REAL, gradient=False, also="Tensor.bincount", domain={"x": _BINS, "minlength": _BINS}
)
def bincount(x: Array, weights: Array = None, minlength: Any = 0) -> Any:
    """The docs name no dtype. Integer weights are summed in float64, as in NumPy and PyTorch."""
    counts = np.bincount(x, weights, np.asarray(minlength).item())
    if weights is None:
        return counts
    return typed(counts * 1.0, None if weights.dtype.kind == "f" else "float64")
