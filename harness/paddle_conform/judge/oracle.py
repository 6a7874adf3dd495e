"""What an observation is judged against."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference.evaluate import Answer
from paddle_conform.reference.record import Tolerance

Arrays = Mapping[str, np.ndarray]

_NUDGE = 2.0**-30
_POSITION_EPSILONS = 4


def working_epsilon(dtype: str) -> float:
    """Half-precision kernels compute in float32."""
    return min(dtypes.epsilon(dtype), dtypes.epsilon("float32"))


@dataclass
class Oracle:
    name: str
    answer: Answer
    inputs: Arrays  # in float64 or complex128
    function: Callable[[Arrays], Mapping[str, Any]]  # the outputs at other inputs, in the same precision
    tolerance: Tolerance = Tolerance()
    elementwise: bool = False
    derivative: Callable[[], Any] | None = None
    signed_zeros: bool = False
    differentiable: bool = True
    asks_for_gradient: bool = False  # an option of the call makes the result need one
    reinterprets: bool = False
    atol: float = 0.0
    rtol: float = 0.0
    brief: bool = False  # a gradient that is only slightly off is not followed down to an element
    coarsest: str | None = None  # the dtype of an input in which part of the work may be done
    memo: dict[Any, Any] = field(default_factory=dict)  # differences, shared by every mode and device

    def moved(self, path: str, values: np.ndarray) -> Mapping[str, Any]:
        return self.function({**self.inputs, path: np.asarray(values)})

    @property
    def here(self) -> Mapping[str, Any]:
        """The value of `function` at the inputs. Only a reference's answer is that already."""
        if "here" not in self.memo:
            self.memo["here"] = self.answer.outputs if self.name == "reference" else self.function(self.inputs)
        return self.memo["here"]

    def precision(self, dtype: str) -> float:
        """Return the relative error allowed in a result of this dtype."""
        dtype = max(dtype, self.coarsest or dtype, key=dtypes.epsilon)
        # Half-precision kernels compute in float32 and round once.
        epsilons = self.tolerance.epsilons / (4 if dtype in dtypes.HALF else 1)
        positions = _POSITION_EPSILONS * working_epsilon(dtype) * self._resampled_length
        return epsilons * dtypes.epsilon(dtype) * self.growth + positions

    @cached_property
    def _resampled_length(self) -> int:
        """A position's rounding error is relative to the length of its axis."""
        if not self.tolerance.resamples:
            return 0
        x, output = max(self.inputs.values(), key=np.ndim), self.answer.outputs["output"]
        return max((old for old, new in zip(x.shape, output.shape, strict=False) if old != new), default=0)

    @cached_property
    def growth(self) -> float:
        """Rounding errors in a long sum add up like a random walk."""
        if self.elementwise:
            return 1.0
        outputs = max((np.size(value) for value in self.answer.outputs.values()), default=1)
        terms = [max([array.size / max(outputs, 1), *array.shape]) for array in self.inputs.values()]
        return max(1.0, math.sqrt(max(terms, default=1)) / 8)

    @cached_property
    def sensitivity(self) -> dict[str, Any]:
        """How far each output moves for a relative change in the inputs.

        Where terms cancel, or a matrix is ill-conditioned, no kernel can do better than this times epsilon.
        """
        inexact = {path: x for path, x in self.inputs.items() if x.dtype.kind in "fc" and x.size}
        rng = np.random.default_rng(0)
        total: dict[str, Any] = {}
        try:
            base = self.here
            for path, x in inexact.items():
                patterns = [1.0] if self.elementwise else [np.sign(x.real), rng.choice((-1, 1), x.shape)]
                for signs in patterns:
                    up, down = (self.moved(path, x * (1 + side * _NUDGE * signs)) for side in (1, -1))
                    for key, value in base.items():
                        if isinstance(value, np.ndarray) and value.dtype.kind in "fc":
                            # The smaller side, so that a jump does not count as a slope.
                            slope = np.minimum(abs(up[key] - value), abs(down[key] - value)) / _NUDGE
                            total[key] = total.get(key, 0) + np.where(slope < np.inf, slope, 0) / len(patterns)
        except (ValueError, ArithmeticError, LookupError):
            return {}  # The inputs cannot be nudged and stay valid.
        return total
