"""Which values an argument may hold."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Interval:
    """The open interval on which an API has a finite, real result."""

    low: float = -math.inf
    high: float = math.inf
    nonzero: bool = False
    strict: bool = False  # nothing is defined outside it, so no input beyond it, nor NaN, is derived

    def contains(self, values: Any) -> Any:
        inside = (values > self.low) & (values < self.high)
        return inside & (values != 0) if self.nonzero else inside

    def window(self, reach: float) -> tuple[float, float]:
        """Return the part that ordinary inputs are drawn from: near zero, clear of the ends."""
        low = self.low if math.isfinite(self.low) else min(-reach, self.high - 2 * reach)
        high = self.high if math.isfinite(self.high) else max(reach, self.low + 2 * reach)
        margin = (high - low) / 32
        return low + margin * math.isfinite(self.low), high - margin * math.isfinite(self.high)


ANYWHERE = Interval()
POSITIVE = Interval(0)
NONZERO = Interval(nonzero=True)
PROBABILITY = Interval(0, 1, strict=True)


@dataclass(frozen=True)
class Draw:
    """What a `Maker` has to go on. `args` has the call's arguments by name; tensors there have a shape."""

    rng: np.random.Generator
    shape: tuple[int, ...]
    dtype: str
    args: SimpleNamespace
    position: int  # of this tensor within its argument, when that is a list

    def uniform(self, low: float = -1, high: float = 1) -> np.ndarray:
        values = self.rng.uniform(low, high, self.shape)
        return values + 1j * self.rng.uniform(low, high, self.shape) if "complex" in self.dtype else values


@dataclass(frozen=True)
class Maker:
    """Values with a structure, such as indices or a positive definite matrix. No edge input alters them."""

    make: Callable[[Draw], Any]
    dtype: str | None = None  # for a tensor that gives none; None is the dtype under test


def index_into(size: Callable[[Any], Any], distinct: bool = False) -> Maker:
    """Integers below `size(args)`."""

    def make(draw: Draw) -> np.ndarray:
        count, limit = math.prod(draw.shape), size(draw.args)
        if distinct and count <= limit:
            return draw.rng.permutation(limit)[:count].reshape(draw.shape)
        return draw.rng.integers(0, limit, draw.shape) if count else np.zeros(draw.shape, int)

    return Maker(make, "int64")


def one_of(*values: Any, dtype: str | None = None) -> Maker:
    return Maker(lambda draw: draw.rng.choice(values, draw.shape), dtype)


MASK = one_of(False, True, dtype="bool")
