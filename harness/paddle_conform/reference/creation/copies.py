"""Tensors that hold given data."""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, MOVEMENT, Array, Effects, Unsupported, api
from paddle_conform.reference.elementwise.casting import cast


@api("paddle.to_tensor", MOVEMENT, ALL, gradient=False, keywords={"device": "place"})
def to_tensor(data: Any, dtype: str | None = None, place: Any = None, stop_gradient: bool = True) -> Any:
    return np.array(data) if dtype is None else cast(np.array(data), dtype)


@api("paddle.as_tensor", MOVEMENT, ALL, gradient=False)
def as_tensor(data: Any, dtype: str | None = None, device: Any = None, **placement: Any) -> Any:
    return np.asarray(data) if dtype is None else cast(np.asarray(data), dtype)


@api("paddle.asarray", MOVEMENT, ALL, gradient=False)
def asarray(obj: Any, *, dtype: str | None = None, copy: bool | None = None, **placement: Any) -> Any:
    return (to_tensor if copy else as_tensor)(obj, dtype)


@api("paddle.assign", MOVEMENT, ALL, no_grad="output")
def assign(x: Any, output: Array = None) -> Any:
    result = np.asarray(x)
    if result is not x and (result.ndim == 0 or result.dtype.kind == "f"):
        raise Unsupported("the documentation settles neither a scalar's shape nor the dtype of Python floats")
    return result.copy() if output is None else Effects(result, written=output)


@api("paddle.clone", MOVEMENT, ALL, also="Tensor.clone")
def clone(x: Array) -> Array:
    return x.copy()
