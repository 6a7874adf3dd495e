"""Maxima and minima. `max` and `amax` differ only in their gradient at a tie."""

from typing import Any

import numpy as np

from paddle_conform.reference import HALF, MOVEMENT, REAL, Array, api
from paddle_conform.reference.reduction.arguments import AXIS_TENSOR, axes_of


@api("paddle.max", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.max", domain=AXIS_TENSOR)
@api("paddle.amax", MOVEMENT, REAL, also="Tensor.amax", out=True)
def max_(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.max(x, axes_of(x, axis), keepdims=keepdim)


@api("paddle.min", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.min", domain=AXIS_TENSOR)
@api("paddle.amin", MOVEMENT, REAL, also="Tensor.amin", out=True)
def min_(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.min(x, axes_of(x, axis), keepdims=keepdim)
