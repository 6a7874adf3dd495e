"""Sum up a wrong result in a few numbers that tell it from any other, and that hold on another processor."""

import hashlib
import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.result import Imprint

_FLOOR = 1e-9  # relative; above what another NumPy changes in a reference
_VANISHING = 0.0123  # a value this far below the right one leaves no mark in the difference; no fault gives this ratio
_SIZE_LEEWAY = 0.5  # in a logarithm: less than a factor of two


def of_exact(*arrays: np.ndarray) -> Imprint:
    return Imprint(_digest(arrays))


def of_difference(
    got: np.ndarray, wanted: np.ndarray, dtype: str, limit: Any, scale: Any, pointwise: bool = False
) -> Imprint:
    """Take real float64 arrays. `pointwise` says that each element of `got` is accurate relative to itself."""
    return _imprint(got, wanted, dtype, limit, scale, 16 * dtypes.epsilon(dtype), pointwise)


def of_values(values: Iterable[Any], unit: float = 1.0, precision: float = 0.0, error: float = 0.0) -> Imprint:
    """For values that no right ones stand against. Below `unit`, they count in absolute terms.

    `error` is their relative distance from the right values, if that is known.
    """
    arrays = [np.asarray(value) for value in values if isinstance(value, np.ndarray | int | float | complex)]
    inexact = [array for array in arrays if dtypes.is_inexact(dtypes.name_of(array.dtype))]
    exact = [array for array in arrays if array.dtype.kind in "biu"]
    dtype = max((dtypes.name_of(array.dtype) for array in inexact), key=dtypes.epsilon, default="float64")
    flat = np.concatenate([np.zeros(0), *(np.ravel(dtypes.widen(array)).view(np.float64) for array in inexact)])
    precision = max(precision, (4 if dtype in dtypes.HALF else 64) * dtypes.epsilon(dtype))
    found = _imprint(flat, np.zeros_like(flat), dtype, precision * unit, unit, precision)
    digest = _digest([np.frombuffer(found.digest.encode(), np.uint8), *exact])
    return Imprint(digest, found.sums, found.size, found.leeway, _short(min(4 * error, 0.05) * found.sums[-1]))


def agree(recorded: Imprint, seen: Imprint, rounding: bool, share: float = 1.0) -> bool:
    """With `rounding`, the fault is itself a rounding error, which another processor makes differently."""
    leeway = share * (recorded.leeway + rounding * recorded.slack)
    return (
        recorded.digest == seen.digest
        and all(abs(one - other) <= leeway for one, other in zip(recorded.sums, seen.sums, strict=True))
        and (rounding or abs(recorded.size - seen.size) <= share * _SIZE_LEEWAY)
    )


@np.errstate(all="ignore")
def _imprint(
    got: np.ndarray, wanted: np.ndarray, dtype: str, limit: Any, scale: Any, precision: float, pointwise: bool = False
) -> Imprint:
    """Project the errors, each on a scale that turns logarithmic, so that a huge one does not drown the others."""
    got, wanted, limit, scale = (np.ravel(array) for array in np.broadcast_arrays(got, wanted, limit, scale))
    tiny, finite = float(dtypes.float_info(dtype).tiny), np.isfinite(got)
    has_value = np.isfinite(dtypes.widen(dtypes.rounded(wanted, dtypes.real_part(dtype))))
    size, right = np.where(finite, abs(got), 0), np.where(has_value, wanted, 0)
    # No element's tolerance may be more than a small part of its unit.
    resolution = min(max(256 * dtypes.epsilon(dtype), 1e-8), 0.05)
    unit = np.clip(np.maximum(np.where(has_value, scale, 1), limit / resolution), tiny, 1e300)
    difference = np.where(finite, got / 4 - right / 4, 0)  # in quarters, which cannot overflow
    reach = np.hypot(difference, unit / 4)
    errors = np.sign(difference) * (np.log(abs(difference) + reach) - np.log(unit / 4))  # asinh(difference / unit)
    typical = size if pointwise or not size.size else np.maximum(size, np.median(size))
    doubt = np.minimum((limit + precision * typical * (difference != 0)) / 4 / reach, 0.05)
    norm, bounded = float(np.linalg.norm(errors)), float(np.linalg.norm(np.clip(errors, -1, 1)))
    leeway = _short(2 * float(np.linalg.norm(doubt[finite])) + _FLOOR * (1 + norm))
    digits = 2 - math.floor(math.log10(leeway))
    sums = (*(float(errors @ weights) for weights in _weights(errors.size)), norm)
    lost = finite & (~has_value | (size < _VANISHING * abs(right)))
    floor = tiny if pointwise else np.maximum(limit[lost], tiny)
    return Imprint(
        _digest([np.isnan(got), np.isposinf(got), np.isneginf(got)]),
        tuple(round(value, digits) for value in sums),
        round(float(np.max(np.log(size[lost] + floor) - np.log(floor), initial=0)), 2),
        leeway,
        _short(min(2 * bounded, max(0.02, 0.05 * bounded))),
    )


def _weights(count: int) -> Iterable[np.ndarray]:
    """Yield two sets of weights between 0.5 and 1.5 in size. A hash, since NumPy may change its generators' streams."""
    mixed = np.arange(1, count + 1, dtype=np.uint64)
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed = (mixed ^ (mixed >> 31)) * np.uint64(multiplier)
    for bits in ((mixed >> 48).astype(np.float64), ((mixed >> 32) & 0xFFFF).astype(np.float64)):
        spread = bits / 2**15 - 1
        yield spread + np.copysign(0.5, spread)


def _digest(arrays: Iterable[np.ndarray]) -> str:
    return hashlib.sha256(b"|".join(array.tobytes() for array in arrays)).hexdigest()[:8]


def _short(value: float) -> float:
    return float(f"{value:.2g}")
