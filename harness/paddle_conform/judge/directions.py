"""Gradients of any API, by central differences along random directions: four calls at any size.

Only a disagreement is followed down, by halves, to the element that causes it.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from paddle_conform.judge.oracle import Arrays, Oracle, working_epsilon
from paddle_conform.judge.values import Site, compare_within, finite_magnitude
from paddle_conform.model import dtypes
from paddle_conform.model.result import Finding

STEP = 2.0**-17
FINEST = 2e-9  # what a central difference can resolve; a gradient that passed through float32 is 10 times off
ROUNDING = 8 * dtypes.epsilon("float64")
GRADIENT_SLACK = 4  # a backward pass repeats the forward one's roundings and adds its own
SMOOTH = 64  # a slope that changes within this many steps is at a kink or a turning point

_EXACT_EPSILONS = 4  # an API that only moves values still adds gradients up
_DIRECTIONS = 2
_PARTINGS = 6
_MOST_KINKS = 48
_FEW_KINKS = 4
_SLIGHT = 1e-5
_SMALLEST_SHARE = 2.0**-6


def gradient_site(path: str, context: Callable[[tuple[int, ...]], str] = lambda _: "") -> Site:
    return Site(path, f"gradient of {path}", "gradient", "gradient-special", context)


def gradient_precision(oracle: Oracle, *passed_through: np.ndarray) -> float:
    """Return the relative error allowed in a gradient, by the coarsest dtype on its way."""
    dtype = max((dtypes.name_of(array.dtype) for array in passed_through), key=dtypes.epsilon)
    return GRADIENT_SLACK * max(oracle.precision(dtype), _EXACT_EPSILONS * dtypes.epsilon(dtype))


@dataclass(frozen=True)
class _Slope:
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


class DirectionalCheck:
    def __init__(self, oracle: Oracle, path: str, got: np.ndarray, upstream: Mapping[str, np.ndarray]) -> None:
        self.oracle, self.path, self.dtype = oracle, path, dtypes.name_of(got.dtype)
        self.got = dtypes.widen(got).ravel()
        self.upstream = {key: dtypes.widen(value).conj() for key, value in upstream.items()}
        self.memo = oracle.memo.setdefault((path, *((key, value.dtype) for key, value in upstream.items())), {})
        self.x = oracle.inputs[path]
        if "here" not in oracle.memo:
            oracle.memo["here"] = (
                oracle.answer.outputs if oracle.name == "reference" else oracle.function(oracle.inputs)
            )
        self.here = oracle.memo["here"]
        typical = _rms(self.x) or 1.0
        self.step = STEP * min(typical, 1.0)
        self.weight = math.hypot(*(_norm(u * self.here[key]) for key, u in self.upstream.items()))
        # An input that is broadcast or repeated sums the gradients of all its copies.
        self.copies = sum(u.size for u in upstream.values()) / self.x.size
        summing = 2 * math.sqrt(self.copies) * working_epsilon(self.dtype)
        self.precision = max(gradient_precision(oracle, got, *upstream.values()), summing, FINEST)
        # Where terms cancel the gradient is near zero, and its error is relative to those terms.
        self.floor = max(_rms(self.got), self.weight / (min(typical, 1.0) * self.x.size), oracle.tolerance.floor)
        if not oracle.tolerance.epsilons:
            self.floor = max(self.floor, math.hypot(*map(_norm, self.upstream.values())) / math.sqrt(self.x.size))
        self.kinks = 0
        # Each kink costs dozens of calls of the reference, which a recorded call of any size must be able to afford.
        self.most_kinks = min(max(2**19 // self.x.size, 1), _MOST_KINKS) if oracle.brief else _MOST_KINKS
        self.excused = 0.0  # by the conditioning of the elements that were looked at

    def findings(self) -> list[Finding]:
        size = self.x.size
        for number in range(_DIRECTIONS):
            direction = self._direction(number)
            if not math.isfinite(self._slope((number, 0, size), direction).central):
                return []  # The result is not finite here, so it has no derivative.
            if self._agrees(number, direction, 0, size) or (
                self.most_kinks < _FEW_KINKS and self._agrees(number, direction, 0, size, carefully=True)
            ):
                continue
            got, wanted = self._project(direction), self._slope((number, 0, size), direction).central
            error = abs(got - wanted) / (_norm(self.got) or 1)
            slight = self.oracle.brief and error < _SLIGHT
            if not slight and (found := self._search(number, direction, 0, size)):
                return found
            if not self.kinks and not self._agrees(number, direction, 0, size, carefully=True):
                text = f"gradient of {self.path} along a random direction: got {got!r}, wanted {wanted!r}"
                return [Finding("gradient", text, self.path, error=error)]
        return self._check_scaling() if self.kinks else []

    def _check_scaling(self) -> list[Finding]:
        """Scaling the input keeps ties and zeros, so a gradient that is free at each kink must still add up."""
        direction = self.x.ravel() / (_rms(self.x) or 1.0)
        if not direction.any():
            return []
        got, (wanted, limit, is_kink) = self._project(direction), self._allowed("scaling", direction)
        if is_kink or abs(got - wanted) <= 2 * limit:
            return []
        text = f"gradient of {self.path} along {self.path} itself: got {got!r}, wanted {wanted!r}"
        return [Finding("gradient", text, self.path, error=abs(got - wanted) / (_norm(self.got) or 1))]

    def _direction(self, number: int) -> np.ndarray:
        if number not in self.memo:
            rng = np.random.default_rng(number)
            turn = np.exp(2j * np.pi * rng.random(self.x.size))
            self.memo[number] = rng.uniform(0.5, 1.5, self.x.size) * (
                turn if np.iscomplexobj(self.x) else np.sign(turn.real)
            )
        return self.memo[number]

    def _slope(self, key: Any, direction: np.ndarray, stretch: float = 1) -> _Slope:
        if (key, stretch) not in self.memo:
            step = self.step * stretch
            back, forth = (self._changes(side * step * direction) for side in (-1, 1))
            sides = self._rise(back) / -step, self._rise(forth) / step
            spread = self.weight + _norm(self.x.ravel() * self.got * (direction != 0))
            noise = ROUNDING * self.oracle.growth * spread / step
            self.memo[key, stretch] = _Slope(*sides, noise, self._via_output(back, forth, step, direction))
        return self.memo[key, stretch]

    def _changes(self, change: np.ndarray) -> Arrays:
        moved = self.oracle.moved(self.path, self.x + change.reshape(self.x.shape))
        return {
            key: np.where(moved[key] == self.here[key], 0, moved[key] - self.here[key])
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
        bend = math.hypot(*(_norm(forth[key] + back[key]) for key in forth))
        rise = math.hypot(*(_norm(forth[key] - back[key]) for key in forth)) / 2
        if rise + bend <= ROUNDING * self.weight:
            # Nothing moves, as when x is divided by its own size. The terms that cancel are then outputs over x.
            sizes = np.maximum(abs(self.x.ravel()), _SMALLEST_SHARE * (_rms(self.x) or 1.0))
            terms = self.weight * math.sqrt(min(self.copies, 1) / self.x.size) * _norm(direction / sizes)
            return self.oracle.tolerance.epsilons * terms
        if not SMOOTH * bend < rise:
            return 0.0
        rate = bend / rise / step
        moved = math.hypot(*(_norm(u * self.here[key] * (forth[key] != 0)) for key, u in self.upstream.items()))
        return moved * min(self.copies, 1) * rate * (1 + _rms(self.x) * rate / GRADIENT_SLACK)

    def _project(self, direction: np.ndarray) -> float:
        return float(np.sum((self.got.conj() * direction).real, where=direction != 0))

    def _limit(self, direction: np.ndarray, slope: _Slope) -> float:
        moved = direction != 0
        root, underflow = math.sqrt(moved.sum()), float(dtypes.float_info(self.dtype).tiny)
        return self.precision * (_norm(self.got[moved]) + self.floor * root) + slope.noise + underflow * root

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
            limit += self._conditioning(slope) + self.excused
        return abs(self._project(part) - slope.central) <= limit

    def _search(self, number: int, direction: np.ndarray, start: int, stop: int) -> list[Finding]:
        if stop - start == 1:
            return self._check_element(start)
        middle = (start + stop) // 2
        for half in ((start, middle), (middle, stop)):
            settled = self.kinks >= self.most_kinks and np.isfinite(self.got[slice(*half)]).all()
            if settled or self._agrees(number, direction, *half):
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

    def _conditioning(self, slope: _Slope) -> float:
        """How far a smooth slope moves when the input and the outputs move by a few roundings."""
        via_input = dtypes.epsilon(self.dtype) * _rms(self.x) * slope.gap / self.step
        return GRADIENT_SLACK * (via_input + working_epsilon(self.dtype) * slope.via_output)

    def _check_element(self, element: int) -> list[Finding]:
        unit = np.zeros(self.x.size)
        unit[element] = 1
        turns = (1, 1j) if np.iscomplexobj(self.x) else (1,)
        parts = [self._allowed((element, turn), unit * turn) for turn in turns]
        wanted = sum(part[0] * turn for part, turn in zip(parts, turns, strict=True))
        limit = sum(part[1] for part in parts)
        right = limit == math.inf or abs(self.got[element] - wanted) <= limit
        if right or self._shared_among_ties(element) or self._reaches_infinity(element):
            self.kinks += not right or any(part[2] for part in parts)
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

    def _reaches_infinity(self, element: int) -> bool:
        """An infinite output does not move, so no difference shows what it passes back. A NaN shows what feeds it."""
        infinite = {key: mask for key in self.upstream if (mask := np.isinf(self.here[key])).any()}
        if not infinite:
            return False
        marked = self.x.copy()
        marked.flat[element] = math.nan
        moved = self.oracle.moved(self.path, marked)
        return any(np.isnan(moved[key][mask]).any() for key, mask in infinite.items())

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
        tied = self.x.ravel() == value
        if tied.sum() < 2 or not self._bends_among(tied, value):
            return False
        wanted, limit, _ = self._allowed(("together", value), tied * 1.0)
        return abs(self._project(tied * 1.0) - wanted) <= limit


def _unquantified(finding: Finding) -> Finding:
    """The search stops at the first wrong element, so it does not know how many there are."""
    return msgspec.structs.replace(finding, text=finding.text.rpartition(";")[0], wrong=None)


def _norm(values: Any) -> float:
    return float(np.linalg.norm(finite_magnitude(values)))


def _rms(values: np.ndarray) -> float:
    return _norm(values) / math.sqrt(values.size)
