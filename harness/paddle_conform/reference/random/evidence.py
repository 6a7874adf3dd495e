"""Tests that a sample follows a distribution.

A sample is first mapped through its cumulative distribution function. The levels that result are uniform and
independent whatever the distribution was, so one set of tests serves all. Bounded statistics keep the tests
valid for small samples; 100,000 levels expose a parameter that is 5% off.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import Array, Sample, typed

Tests = dict[str, float | bool]

_FEWEST = 30  # for a normal approximation
_WIDEST_LANE = 8


def _centred(terms: Array, variance: float) -> float:
    """The p-value of uncorrelated terms having mean zero."""
    if terms.size < _FEWEST:
        return 1.0
    return math.erfc(abs(terms.sum()) / math.sqrt(2 * variance * terms.size))


def _neighbours(centred: Array) -> Iterator[tuple[str, float]]:
    for axis in range(centred.ndim):
        along = np.moveaxis(centred, axis, 0)
        yield f"neighbours along axis {axis} are independent", _centred(along[1:] * along[:-1], 1 / 144)
    flat = centred.ravel()
    for lag in range(2, _WIDEST_LANE + 1):
        yield f"elements {lag} apart are independent", _centred(flat[lag:] * flat[:-lag], 1 / 144)


def uniformity(levels: Array) -> Tests:
    """Kolmogorov-Smirnov, two moments, and correlations, for levels that should be uniform on [0, 1]."""
    levels = np.asarray(levels)
    count, centred = levels.size, levels - 0.5
    distance = np.max(abs(np.sort(levels, None) - (np.arange(count) + 0.5) / count), initial=0)
    return {
        "shape of the distribution": float(scipy.special.kolmogorov(distance * math.sqrt(count))),
        "location": _centred(centred, 1 / 12),
        "spread": _centred(centred**2 - 1 / 12, 1 / 180),
        **dict(_neighbours(centred)),
    }


def within(below: Array, up_to: Array) -> Array:
    """The levels of a discrete sample: each is drawn from the step that its value takes in the function."""
    shape = np.broadcast_shapes(np.shape(below), np.shape(up_to))
    return below + (up_to - below) * np.random.default_rng(0).random(shape)


def coin_levels(heads: Array, p: Any) -> Array:
    return within(np.where(heads, 1 - p, 0), np.where(heads, 1, 1 - p))


def coins(heads: Array, p: Any) -> Tests:
    possible = np.where(heads, np.greater(p, 0), np.less(p, 1))
    return {"nothing of probability zero happens": bool(possible.all()), **uniformity(coin_levels(heads, p))}


def prefixed(prefix: str, tests: Mapping[str, float | bool]) -> Tests:
    return {f"{prefix}: {name}": result for name, result in tests.items()}


def continuous(shape: Any, dtype: str, cdf: Callable[[Array], Array], support: Any = np.isfinite) -> Sample:
    def tests(values: Array) -> Tests:
        coarse = dtype == "float64" and values.size >= _FEWEST and np.array_equal(values.astype(np.float32), values)
        return {
            "values lie in the support": bool(np.all(support(values))),
            "float64 is finer than float32": not coarse,
            **uniformity(cdf(values)),
        }

    return Sample(typed(np.zeros(shape), dtype), tests)


def discrete(shape: Any, dtype: str, cdf: Callable[[Array], Array], low: Any, high: Any = math.inf) -> Sample:
    """Whole numbers from `low` to `high`, both included."""

    def tests(values: Array) -> Tests:
        valid = np.all((values >= low) & (values <= high) & (values % 1 == 0))
        if not valid:
            return {"values are whole numbers in the support": False}
        return uniformity(within(np.where(values > low, cdf(values - 1.0), 0), cdf(values * 1.0)))

    return Sample(typed(np.zeros(shape), dtype), tests)
