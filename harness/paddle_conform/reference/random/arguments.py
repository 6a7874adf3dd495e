"""The arguments that samplers share."""

from typing import Any

import numpy as np

from paddle_conform.reference import Unsupported
from paddle_conform.reference.domains import one_of

SHAPE_TENSOR = {"shape": one_of(2, 3, 5, dtype="int64")}
SAMPLER: dict[str, Any] = {"gradient": False}
OVERWRITING: dict[str, Any] = {"gradient": False, "modes": ("dygraph",)}


def sizes(shape: Any) -> tuple[int, ...]:
    if isinstance(shape, int):
        raise Unsupported("the sizes are given as separate arguments")
    return tuple(int(np.asarray(size).item()) for size in shape)
