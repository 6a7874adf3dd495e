"""Central differences of an oracle along a direction, and how far each can be trusted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from paddle_conform.judge.oracle import Arrays, Oracle
from paddle_conform.judge.values import finite_magnitude
from paddle_conform.model import dtypes
from paddle_conform.reference.evaluate import UNDEFINED

STEP = 2.0**-17
ROUNDING = 8 * dtypes.epsilon("float64")
GRADIENT_SLACK = 4  # a backward pass repeats the forward one's roundings and adds its own
SMOOTH = 64  # a slope that changes within this many steps is at a kink or a turning point
_LARGEST = 1e280
_SUSPECTS = 8
_SMALLEST_SHARE, _SHARE_OF_ZERO = 2.0**-12, 2.0**-6  # of the typical element


@dataclass(frozen=True)
class Slope:
    """Of the outputs, weighted by the upstream gradient, along one direction."""

    left: float
    right: float
    noise: float
    via_output: float  # how far it moves for a relative change in the outputs

    @property
    def central(self) -> float:
        return (self.left + self.right) / 2

    @property
    def gap(self) -> float:
        return abs(self.right - self.left)


class Differences:
    def __init__(self, oracle: Oracle, path: str, got: np.ndarray, upstream: Mapping[str, np.ndarray]) -> None:
        self.oracle, self.path, self.dtype = oracle, path, dtypes.name_of(got.dtype)
        self.got = dtypes.widen(got).ravel()
        self.upstream = {key: dtypes.widen(value).conj() for key, value in upstream.items()}
        self.x = oracle.inputs[path]
        self.here = oracle.here
        # An output that is not finite is passed a gradient of zero, which still makes NaN of what feeds it.
        self.muted = {key: mask for key, value in upstream.items() if (mask := value == 0).any()}
        self.spoilt = self._spoilt() if self.muted else np.zeros(self.x.size, bool)
        self.got = np.where(self.spoilt, 0, self.got) if self.muted else self.got
        variant = (
            path,
            self.spoilt.tobytes() if self.muted else None,
            *((key, u.dtype) for key, u in upstream.items()),
        )
        self.memo = oracle.memo.setdefault(variant, {})
        self.typical = rms(self.x) or 1.0
        self.step = STEP * min(self.typical, 1.0)
        self.weight = math.hypot(*(norm(u * self.here[key]) for key, u in self.upstream.items()))
        self.copies = sum(u.size for u in upstream.values()) / self.x.size

    def _spoilt(self) -> np.ndarray:
        """Mark the elements of the gradient that are NaN or infinite, less any that are seen to feed no such output."""
        spoilt = ~np.isfinite(self.got)
        suspects = np.flatnonzero(spoilt & np.isfinite(self.x).ravel())
        for element in suspects[:: max(1, len(suspects) // _SUSPECTS)]:
            spoilt[element] = self._feeds_muted_output(int(element))
        return spoilt

    def _feeds_muted_output(self, element: int) -> bool:
        """Make every input finite but this element. Its NaN then shows where it goes."""
        inputs = {
            path: np.where(np.isfinite(x), x, 0.5) if x.dtype.kind in "fc" else x
            for path, x in self.oracle.inputs.items()
        }
        inputs[self.path].flat[element] = math.nan
        try:
            outputs = self.oracle.function(inputs)
            return any(np.isnan(outputs[key][mask]).any() for key, mask in self.muted.items())
        except UNDEFINED:
            return True

    def _direction(self, number: int) -> np.ndarray:
        if number not in self.memo:
            rng = np.random.default_rng(number)
            turn = np.exp(2j * np.pi * rng.random(self.x.size))
            signs = turn if np.iscomplexobj(self.x) else np.sign(turn.real)
            self.memo[number] = rng.uniform(0.5, 1.5, self.x.size) * signs * ~self.spoilt
        return self.memo[number]

    def _slope(self, key: Any, direction: np.ndarray, stretch: float = 1) -> Slope:
        if (key, stretch) not in self.memo:
            step = self.step * stretch
            back, forth = (self._changes(side * step * direction) for side in (-1, 1))
            sides = self._rise(back) / -step, self._rise(forth) / step
            spread = self.weight + norm(self.x.ravel() * self.got * (direction != 0))
            noise = ROUNDING * self.oracle.growth * spread / step
            self.memo[key, stretch] = Slope(*sides, noise, self._via_output(back, forth, step, direction))
        return self.memo[key, stretch]

    def _changes(self, change: np.ndarray) -> Arrays:
        moved = self.oracle.moved(self.path, self.x + change.reshape(self.x.shape))
        return {
            key: np.where((moved[key] == self.here[key]) | (upstream == 0), 0, moved[key] - self.here[key])
            if np.shape(moved[key]) == upstream.shape
            else np.full(upstream.shape, math.nan)
            for key, upstream in self.upstream.items()
        }

    def _rise(self, changes: Arrays) -> float:
        return sum(float(np.sum((upstream * changes[key]).real)) for key, upstream in self.upstream.items())

    def _via_output(self, back: Arrays, forth: Arrays, step: float, direction: np.ndarray) -> float:
        """A backward pass starts from rounded outputs. Where they flatten out, it takes the difference of large terms.

        With f'' / f' as the rate, those are the outputs times the rate, and their inputs were rounded at it too.
        """
        bend = math.hypot(*(norm(forth[key] + back[key]) for key in forth))
        rise = math.hypot(*(norm(forth[key] - back[key]) for key in forth)) / 2
        if rise + bend <= ROUNDING * self.weight:
            # Nothing moves, as when x is divided by its own size. The terms that cancel are then outputs over x.
            least = np.where(self.x == 0, _SHARE_OF_ZERO, _SMALLEST_SHARE) * self.typical
            sizes = np.maximum(abs(self.x), least).ravel()
            terms = self.weight * math.sqrt(min(self.copies, 1) / self.x.size) * norm(direction / sizes)
            return self.oracle.tolerance.epsilons * terms
        if not SMOOTH * bend < rise:
            return 0.0
        rate = bend / rise / step
        moved = math.hypot(*(norm(u * self.here[key] * (forth[key] != 0)) for key, u in self.upstream.items()))
        return moved * min(self.copies, 1) * rate * (1 + rms(self.x) * rate / GRADIENT_SLACK)


def norm(values: Any) -> float:
    """Of the finite elements. It stays finite, or garbage in a gradient would lift every limit."""
    sizes = finite_magnitude(values)
    if (plain := float(np.linalg.norm(sizes))) < _LARGEST:
        return plain
    return min(float(np.linalg.norm(sizes / sizes.max()) * sizes.max()), _LARGEST)


def rms(values: np.ndarray) -> float:
    return norm(values) / math.sqrt(values.size)
