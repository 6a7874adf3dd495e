"""The arguments that samplers share."""

from typing import Any

from paddle_conform.reference import Interval, Unsupported
from paddle_conform.reference.domains import one_of
from paddle_conform.reference.reduction.arguments import integer

ABOVE_ZERO = Interval(0, strict=True)
SHAPE_TENSOR = {"shape": one_of(2, 3, 5, dtype="int64")}
SAMPLER: dict[str, Any] = {"gradient": False}
OVERWRITING: dict[str, Any] = {"gradient": False, "modes": ("dygraph",)}


def sizes(shape: Any) -> tuple[int, ...]:
    if isinstance(shape, int):
        raise Unsupported("the sizes are given as separate arguments")
    return tuple(map(integer, shape))
