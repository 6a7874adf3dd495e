from typing import Any

import numpy as np

from paddle_conform.reference import HALF, REAL, REDUCTION, Array, api, typed


def axes_of(x: Array, axis: Any) -> tuple[int, ...] | None:
    """Paddle's `axis` for NumPy: an empty list means every axis, and a 0-D tensor accepts 0 and -1."""
    axes = tuple(int(a) for a in np.ravel([] if axis is None else axis))
    return None if not axes or (x.ndim == 0 and set(axes) <= {0, -1}) else axes


@api("paddle.sum", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.sum", keywords={"input": "x", "dim": "axis"})
def sum_(x: Array, axis: Any = None, dtype: str | None = None, keepdim: bool = False) -> Any:
    return typed(np.sum(x, axes_of(x, axis), keepdims=keepdim), dtype)


@api("paddle.max", REDUCTION, REAL, gpu_dtypes=HALF, also="Tensor.max")
def max_(x: Array, axis: Any = None, keepdim: bool = False) -> Array:
    return np.max(x, axes_of(x, axis), keepdims=keepdim)
