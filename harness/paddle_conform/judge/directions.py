"""Gradients of any API, by central differences along random directions: four calls at any size.

Only a disagreement is followed down, by halves, to the element that causes it.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import numpy as np

from paddle_conform.judge import imprints
from paddle_conform.judge.differences import GRADIENT_SLACK, Differences, Slope, norm, rms
from paddle_conform.judge.oracle import Oracle, working_epsilon
from paddle_conform.judge.values import Site, compare_within
from paddle_conform.model import dtypes
from paddle_conform.model.result import Finding

FINEST = 2e-9  # what a central difference can resolve; a gradient that passed through float32 is 10 times off

_EXACT_EPSILONS = 4  # an API that only moves values still adds gradients up
_DIRECTIONS = 2
_PARTINGS = 6
_MOST_KINKS = 48
_FEW_KINKS = 4
_SLIGHT = 1e-5


def gradient_site(path: str, context: Callable[[tuple[int, ...]], str] = lambda _: "") -> Site:
    return Site(path, f"gradient of {path}", "gradient", "gradient-special", context)


def gradient_precision(oracle: Oracle, *passed_through: np.ndarray) -> float:
    """Return the relative error allowed in a gradient, by the coarsest dtype on its way."""
    dtype = max((dtypes.name_of(array.dtype) for array in passed_through), key=dtypes.epsilon)
    return GRADIENT_SLACK * max(oracle.precision(dtype), _EXACT_EPSILONS * dtypes.epsilon(dtype))


class DirectionalCheck(Differences):
    def __init__(self, oracle: Oracle, path: str, got: np.ndarray, upstream: Mapping[str, np.ndarray]) -> None:
        super().__init__(oracle, path, got, upstream)
        # An input that is broadcast or repeated sums the gradients of all its copies.
        summing = 2 * math.sqrt(self.copies) * working_epsilon(self.dtype)
        self.precision = max(gradient_precision(oracle, got, *upstream.values()), summing, FINEST)
        # Where terms cancel the gradient is near zero, and its error is relative to those terms.
        self.floor = max(rms(self.got), self.weight / (min(self.typical, 1.0) * self.x.size), oracle.tolerance.floor)
        if not oracle.tolerance.epsilons:
            self.floor = max(self.floor, math.hypot(*map(norm, self.upstream.values())) / math.sqrt(self.x.size))
        self.kinks = 0
        self.cleared = 0  # the smooth elements that the search came to, and found right
        # Each kink costs dozens of calls of the reference, which a recorded call of any size must be able to afford.
        self.most_kinks = min(max(2**19 // self.x.size, 1), _MOST_KINKS) if oracle.brief else _MOST_KINKS
        self.excused = 0.0  # by the conditioning of the elements that were looked at
        self.unchecked: str | None = None  # why some of the gradient is not judged
        self._as_given = got

    def findings(self) -> list[Finding]:
        """The search ends at the first wrong element, so each finding is told of the whole gradient as well."""
        if any((~np.isfinite(self.here[key]) & (u != 0)).any() for key, u in self.upstream.items()):
            self.unchecked = "an output is not finite, and there is no reference to leave it out by"
            return []
        if not (found := self._first_wrong()):
            return []
        directions = [self._direction(number) for number in range(_DIRECTIONS)]
        wanted = np.array([self._slope((n, 0, self.x.size), d).central for n, d in enumerate(directions)])
        size = max(rms(wanted), self.weight / (min(self.typical, 1.0) * math.sqrt(self.x.size))) or 1.0
        overall = min(rms(np.array([self._project(d) for d in directions]) - wanted) / size, 1e300)
        # A power of two, so that the differences' own noise does not move it.
        unit = 2.0 ** round(math.log2(size / math.sqrt(self.x.size)))
        imprint = imprints.of_values([self._as_given], unit, self.precision, overall)
        return [
            msgspec.structs.replace(
                finding,
                overall=float(f"{overall:.3g}") if finding.error else None,
                imprint=imprint,
            )
            for finding in found
        ]

    def _first_wrong(self) -> list[Finding]:
        size = self.x.size
        for number in range(_DIRECTIONS):
            direction = self._direction(number)
            if self._agrees(number, direction, 0, size) or (
                self.most_kinks < _FEW_KINKS and self._agrees(number, direction, 0, size, carefully=True)
            ):
                continue
            got, wanted = self._project(direction), self._slope((number, 0, size), direction).central
            error = abs(got - wanted) / (norm(self.got) or 1)
            slight = self.oracle.brief and error < _SLIGHT
            if not slight and (found := self._search(number, direction, 0, size)):
                return found
            if not self.kinks and not self._agrees(number, direction, 0, size, carefully=True):
                text = f"gradient of {self.path} along a random direction: got {got!r}, wanted {wanted!r}"
                return [Finding("gradient", text, self.path, error=error)]
        return self._check_scaling() if self.kinks else []

    def _check_scaling(self) -> list[Finding]:
        """Scaling the input keeps ties and zeros, so a gradient that is free at each kink must still add up."""
        direction = np.where(self.spoilt | ~np.isfinite(self.x.ravel()), 0, self.x.ravel()) / (rms(self.x) or 1.0)
        if not direction.any():
            return []
        got, (wanted, limit, is_kink) = self._project(direction), self._allowed("scaling", direction)
        if is_kink or abs(got - wanted) <= 2 * limit:
            return []
        text = f"gradient of {self.path} along {self.path} itself: got {got!r}, wanted {wanted!r}"
        return [Finding("gradient", text, self.path, error=abs(got - wanted) / (norm(self.got) or 1))]

    def _project(self, direction: np.ndarray) -> float:
        return float(np.sum((self.got.conj() * direction).real, where=direction != 0))

    def _limit(self, direction: np.ndarray, slope: Slope) -> float:
        moved = direction != 0
        root, underflow = math.sqrt(moved.sum()), float(dtypes.float_info(self.dtype).tiny)
        return self.precision * (norm(self.got[moved]) + self.floor * root) + slope.noise + underflow * root

    def _agrees(self, number: int, direction: np.ndarray, start: int, stop: int, carefully: bool = False) -> bool:
        part = np.zeros_like(direction)
        part[start:stop] = direction[start:stop]
        slope = self._slope((number, start, stop), part)
        limit = self._limit(part, slope)
        if carefully:
            # Two elements that move towards each other may cross a kink that neither crosses alone.
            far = self._slope((number, start, stop), part, 2)
            crossed = abs(2 * slope.gap - far.gap) > slope.gap / 8
            limit += 2 * abs(slope.central - far.central) + slope.gap * crossed
            # The whole may move along a line on which nothing changes, and so show no bend. Half of it will.
            middle = (start + stop + 1) // 2
            half = self._slope((number, start, middle), part * (np.arange(part.size) < middle))
            limit += max(self._conditioning(slope), self._conditioning(half)) + self.excused
        return abs(self._project(part) - slope.central) <= limit

    def _search(self, number: int, direction: np.ndarray, start: int, stop: int) -> list[Finding]:
        if stop - start == 1:
            return self._check_element(start)
        middle = (start + stop) // 2
        for half in ((start, middle), (middle, stop)):
            settled = self.kinks >= self.most_kinks and np.isfinite(self.got[slice(*half)]).all()
            # Once many elements have proved right alone, their conditioning is the likely reason for the rest too.
            ill_conditioned = self.oracle.brief and self.cleared >= self.most_kinks
            if self._agrees(number, direction, *half) or (
                ill_conditioned and self._agrees(number, direction, *half, carefully=True)
            ):
                continue
            if settled:
                self.unchecked = f"part of it lies beyond {self.most_kinks} kinks"
                continue
            if found := self._search(number, direction, *half):
                return found
        return []

    def _allowed(self, key: Any, direction: np.ndarray) -> tuple[float, float, bool]:
        """Return the right slope that is nearest to Paddle's, its limit, and whether this is a kink."""
        near, far = self._slope(key, direction), self._slope(key, direction, 2)
        got, limit = self._project(direction), self._limit(direction, near)
        # On a smooth curve the gap between the two sides doubles with the step; at a kink it stays; at a
        # jump it shrinks, and there is no derivative to ask for.
        if not math.isfinite(near.gap + far.gap) or near.gap > max(1.25 * far.gap, 4 * near.noise):
            return got, math.inf, True
        if near.gap > max(0.6 * far.gap, 4 * near.noise):
            low, high = sorted((near.left, near.right))
            drift = abs(near.left - far.left) + abs(near.right - far.right)
            return min(max(got, low), high) if math.isfinite(got) else near.central, limit + 2 * drift, True
        self.excused = math.hypot(self.excused, conditioning := self._conditioning(near))
        return near.central, limit + 2 * abs(near.central - far.central) + conditioning, False

    def _conditioning(self, slope: Slope) -> float:
        """How far a smooth slope moves when the input and the outputs move by a few roundings."""
        via_input = dtypes.epsilon(self.dtype) * rms(self.x) * slope.gap / self.step
        return GRADIENT_SLACK * (via_input + working_epsilon(self.dtype) * slope.via_output)

    def _check_element(self, element: int) -> list[Finding]:
        unit = np.zeros(self.x.size)
        unit[element] = 1
        turns = (1, 1j) if np.iscomplexobj(self.x) else (1,)
        parts = [self._allowed((element, turn), unit * turn) for turn in turns]
        wanted = sum(part[0] * turn for part, turn in zip(parts, turns, strict=True))
        limit = sum(part[1] for part in parts)
        right = limit == math.inf or abs(self.got[element] - wanted) <= limit
        if right or self._shared_among_ties(element):
            is_kink = not right or any(part[2] for part in parts)
            self.kinks += is_kink
            self.cleared += not is_kink
            return []
        # The other elements are set equal, so that the finding speaks of this one alone.
        got, target = np.zeros((2, self.x.size), self.got.dtype)
        got[element], target[element] = self.got[element], wanted
        scale = max(abs(wanted), self.floor)
        shape = self.x.shape
        found = compare_within(
            gradient_site(self.path), got.reshape(shape), target.reshape(shape), self.dtype, limit, scale
        )
        return [_unquantified(finding) for finding in found[0]]

    def _bends_among(self, tied: np.ndarray, value: Any) -> bool:
        """Tell whether slopes fail to add up when equal elements part, as they do where order matters."""
        directions = [self._direction(number) * tied for number in range(_PARTINGS)]
        slopes = [self._slope(("apart", value, number), d) for number, d in enumerate(directions)]
        total = self._slope(("apart", value), np.sum(directions, 0))
        surplus = abs(sum(slope.central for slope in slopes) - total.central)
        return self._allowed(("apart", value, 0), directions[0])[2] or surplus > 1e-3 * self.floor + 8 * total.noise

    def _shared_among_ties(self, element: int) -> bool:
        """Equal elements may split a gradient in any way, as long as their total is right."""
        value = self.x.flat[element]
        tied = (self.x.ravel() == value) & ~self.spoilt
        if tied.sum() < 2 or not self._bends_among(tied, value):
            return False
        wanted, limit, _ = self._allowed(("together", value), tied * 1.0)
        return abs(self._project(tied * 1.0) - wanted) <= limit


def _unquantified(finding: Finding) -> Finding:
    """The search stops at the first wrong element, so it does not know how many there are."""
    return msgspec.structs.replace(finding, text=finding.text.rpartition(";")[0], wrong=None)
