"""Second-order gradients, against mixed central differences.

With u the upstream gradient and v the one passed back from the first gradients, Paddle differentiates D_v <u, f(x)>.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from paddle_conform.judge import imprints
from paddle_conform.judge.differences import ROUNDING, norm
from paddle_conform.judge.oracle import Arrays
from paddle_conform.model.result import Finding

# Truncation and rounding errors balance near the first. The others serve where a kink lies within its reach.
_STEPS = (2.0**-13, 2.0**-16, 2.0**-19)
_PRECISION = 1e-6
_ROUGH = 1e-3  # an estimate that moves by this share when the step is doubled has not converged
_MOST_ELEMENTS = 64  # that are tried one by one, for a finding that names an element


class NotSmooth(Exception):
    """There is no second derivative here, or differences cannot resolve it."""


@dataclass(frozen=True)
class Curvature:
    function: Callable[[Arrays], Mapping[str, Any]]  # the outputs at any inputs, in float64 or complex128
    inputs: Arrays
    upstream: Arrays  # by output
    directions: Arrays  # v, by input

    def check(self, path: str, got: np.ndarray | None) -> list[Finding]:
        """Judge the gradient by an input, or for the path of an output, by its upstream gradient."""
        like = self.upstream[path] if path in self.upstream else self.inputs[path]
        got = np.zeros_like(like) if got is None else got
        label = f"second gradient by {'the upstream gradient of ' * (path in self.upstream)}{path}"
        imprint = imprints.of_values([got], precision=_PRECISION)
        if got.shape != like.shape:
            return [Finding("second-gradient", f"{label} has shape {list(got.shape)}", path, imprint=imprint)]
        rng = np.random.default_rng(0)
        turn = np.exp(2j * np.pi * rng.random(like.shape))
        direction = rng.uniform(0.5, 1.5, like.shape) * (turn if np.iscomplexobj(like) else np.sign(turn.real))
        projected, (wanted, limit) = _dot(got, direction), self._along(path, direction)
        if abs(projected - wanted) <= limit:
            return []
        overall = min(abs(projected - wanted) / (abs(wanted) or 1), 1e300) if math.isfinite(projected) else 1.0
        for index in list(np.ndindex(like.shape))[:_MOST_ELEMENTS] if not np.iscomplexobj(like) else ():
            unit = np.zeros(like.shape)
            unit[index] = 1
            value, (right, allowed) = float(got[index]), self._along(path, unit)
            if not abs(value - right) <= allowed:
                text = f"{label} at {list(index)}: got {value!r}, wanted {right:.7g}"
                fields = (path, index, repr(value), repr(right), allowed, overall)
                return [Finding("second-gradient", text, *fields, overall=overall, imprint=imprint)]
        text = f"{label} along a random direction: got {projected!r}, wanted {wanted:.7g}"
        return [Finding("second-gradient", text, path, error=overall, overall=overall, imprint=imprint)]

    def _along(self, path: str, direction: np.ndarray) -> tuple[float, float]:
        """Return the directional derivative, and how far from it a right one may be."""
        here = self.function(self.inputs)
        size = math.hypot(*(norm(u * here[key]) for key, u in self.upstream.items()))
        scale = max(size, 1) * norm(direction) / math.sqrt(direction.size or 1)
        for step in _STEPS:
            near, far = (self._difference(path, direction, h) for h in (step, 2 * step))
            noise = ROUNDING * size / step ** (1 if path in self.upstream else 2)
            converges = abs(near - far) <= _ROUGH * (abs(near) + _ROUGH * scale) + 2 * noise
            if converges and self._kink(here, step) <= _PRECISION * scale + ROUNDING * 4 * size / step:
                return near, _PRECISION * (abs(near) + scale) + 2 * abs(near - far) + noise
        raise NotSmooth

    def _kink(self, here: Mapping[str, Any], step: float) -> float:
        """The gap between the one-sided slopes doubles with the step on a smooth curve, and stays at a kink."""

        def gap(h: float) -> float:
            forth, back = self._shifted(self.inputs, h), self._shifted(self.inputs, -h)
            return sum(_dot(u, forth[key] + back[key] - 2 * here[key]) for key, u in self.upstream.items()) / h

        return abs(2 * gap(step) - gap(2 * step))

    def _shifted(self, at: Arrays, step: float) -> Mapping[str, Any]:
        return self.function({**at, **{path: np.asarray(at[path] + step * v) for path, v in self.directions.items()}})

    def _difference(self, path: str, direction: np.ndarray, step: float) -> float:
        if path in self.upstream:
            return self._slope(self.inputs, {path: direction}, step)
        forth, back = ({**self.inputs, path: self.inputs[path] + side * step * direction} for side in (1, -1))
        return (self._slope(forth, self.upstream, step) - self._slope(back, self.upstream, step)) / (2 * step)

    def _slope(self, at: Arrays, weights: Arrays, step: float) -> float:
        forth, back = self._shifted(at, step), self._shifted(at, -step)
        return sum(_dot(u, forth[key] - back[key]) for key, u in weights.items()) / (2 * step)


def _dot(one: np.ndarray, other: np.ndarray) -> float:
    """Paddle's gradient by a complex number holds the derivatives by its two parts."""
    return float(np.sum((np.conj(one) * other).real, where=(one != 0) & (other != 0)))
