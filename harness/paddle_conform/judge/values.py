"""Compare two arrays of one shape, element by element."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import msgspec
import numpy as np

from paddle_conform.judge import imprints
from paddle_conform.model import dtypes
from paddle_conform.model.result import Check, Finding

_CLASSES = 4  # finite, NaN, inf, -inf


@dataclass(frozen=True)
class Site:
    """What is being compared, for the findings."""

    path: str
    label: str
    check: Check = "values"
    special_check: Check = "special"
    context: Callable[[tuple[int, ...]], str] = lambda _: ""
    parts: bool = False
    pointwise: bool = False  # each element is accurate relative to itself, not to the largest


def compare_exactly(site: Site, got: np.ndarray, wanted: np.ndarray) -> list[Finding]:
    wrong = got != wanted
    if not wrong.any():
        return []
    difference = abs(got.astype(np.longdouble) - wanted.astype(np.longdouble))
    error = np.where(wrong, difference / np.maximum(abs(wanted.astype(np.longdouble)), 1), -1)
    found = _finding(site, site.check, got, wanted, wrong, _worst(error), limit=0.0, error=float(error.max()))
    overall = _overall(difference, wanted.astype(np.longdouble))
    return [msgspec.structs.replace(found, overall=overall, imprint=imprints.of_exact(got))]


def compare_within(
    site: Site, got: np.ndarray, wanted: np.ndarray, dtype: str, limit: Any, scale: Any
) -> tuple[list[Finding], float]:
    """Return the findings, and the worst error as a share of its limit. NaN and inf must match in place."""
    got = dtypes.widen(got)
    difference = abs(got - wanted)
    if np.all(difference <= limit) and np.isfinite(difference).all():
        return [], _share(difference, limit)
    stored = dtypes.widen(dtypes.rounded(wanted, dtype))
    if any(map(np.iscomplexobj, (got, wanted, stored))):
        got, wanted, stored = (np.stack([part.real, part.imag], -1) for part in (got, wanted, stored))
        limit, scale = np.asarray(limit)[..., None], np.asarray(scale)[..., None]
        site = replace(site, parts=True)
    limit = np.broadcast_to(limit, got.shape)
    findings = list(_special(site, got, stored))
    difference = np.where(np.isfinite(got) & np.isfinite(stored), abs(got - wanted), 0)
    wrong = difference > limit
    if wrong.any():
        error = np.where(wrong, difference / np.where(scale > 0, scale, 1), -1)
        index, worst = _worst(error), min(float(error.max()), 1e300)
        found = _finding(site, site.check, got, wanted, wrong, index, float(limit[index]), worst)
        findings.append(msgspec.structs.replace(found, overall=_overall(difference[wrong], wanted)))
    imprint = imprints.of_difference(got, wanted, dtype, limit, scale, site.pointwise) if findings else None
    return [msgspec.structs.replace(found, imprint=imprint) for found in findings], _share(difference, limit)


def compare_zero_signs(site: Site, got: np.ndarray, wanted: np.ndarray) -> list[Finding]:
    got = dtypes.widen(got)
    if not got.dtype.kind == wanted.dtype.kind == "f":
        return []
    wrong = (got == 0) & (wanted == 0) & (np.signbit(got) != np.signbit(wanted))
    if not wrong.any():
        return []
    found = _finding(site, site.special_check, got, wanted, wrong, _worst(wrong))
    return [msgspec.structs.replace(found, imprint=imprints.of_exact(wrong))]


def finite_magnitude(array: np.ndarray) -> np.ndarray:
    if np.iscomplexobj(array):
        return np.hypot(finite_magnitude(array.real), finite_magnitude(array.imag))
    magnitude = abs(array)
    return np.where(magnitude < np.inf, magnitude, 0)


def _special(site: Site, got: np.ndarray, wanted: np.ndarray) -> Iterator[Finding]:
    """One finding for each way of being wrong, so that a known one does not cover another."""
    got_class, wanted_class = (np.isnan(x) + 2 * np.isposinf(x) + 3 * np.isneginf(x) for x in (got, wanted))
    pairs = np.where(got_class == wanted_class, 0, got_class * _CLASSES + wanted_class)
    for pair in np.unique(pairs[pairs > 0]):
        yield _finding(site, site.special_check, got, wanted, pairs == pair, _worst(pairs == pair))


def _overall(difference: np.ndarray, wanted: np.ndarray) -> float:
    return float(f"{min(float(np.max(difference) / (np.max(finite_magnitude(wanted)) or 1)), 1e300):.3g}")


def _share(difference: np.ndarray, limit: Any) -> float:
    return float(np.max(difference / np.maximum(limit, 1e-320), initial=0, where=np.asarray(limit) > 0))


def _worst(score: np.ndarray) -> tuple[int, ...]:
    return tuple(int(i) for i in np.unravel_index(np.argmax(score), np.shape(score)))


def _finding(
    site: Site,
    check: Check,
    got: np.ndarray,
    wanted: np.ndarray,
    wrong: np.ndarray,
    index: tuple[int, ...],
    limit: float | None = None,
    error: float | None = None,
) -> Finding:
    got_there, wanted_there = np.asarray(got)[index].item(), np.asarray(wanted)[index].item()
    count = int(np.sum(wrong))
    where = f"{list(index[:-1])} ({('real', 'imaginary')[index[-1]]} part)" if site.parts else list(index)
    text = f"{site.label} at {where}{site.context(index)}: got {got_there!r}, wanted {wanted_there!r}"
    if limit is not None:
        text += f"; error {abs(got_there - wanted_there):.3g}, limit {limit:.3g}"
    text += f"; {count} of {np.size(wrong)} wrong"
    return Finding(check, text, site.path, index, repr(got_there), repr(wanted_there), limit, error, count, site.parts)
