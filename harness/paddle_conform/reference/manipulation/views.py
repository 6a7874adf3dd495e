"""Other readings of a tensor's memory."""

from typing import Any

import numpy as np

from paddle_conform.model.dtypes import rounded
from paddle_conform.reference import BOOL, COMPLEX, MOVEMENT, REAL, Array, Form, api, require, typed
from paddle_conform.reference.manipulation.arguments import ints

_DYGRAPH = ("dygraph",)
_NO_SUCH_VIEW = dict.fromkeys(("transposed", "strided"), "no strides give such a tensor's elements another shape")
_READS_THE_BUFFER = dict.fromkeys(("transposed", "strided"), "it reads the buffer under x, not the elements of x")


@api(
    "paddle.view",
    MOVEMENT,
    REAL + BOOL,
    also="Tensor.view",
    modes=_DYGRAPH,
    keywords={"dtype": "shape_or_dtype", "size": "shape_or_dtype"},
    reinterprets=True,
    without=_NO_SUCH_VIEW,
)
def view(x: Array, shape_or_dtype: Any, *more_sizes: int, input_dtype: str) -> Any:
    if isinstance(shape_or_dtype, list | tuple | int):
        return x.reshape(ints(shape_or_dtype, more_sizes))
    return typed(rounded(x, input_dtype).view(shape_or_dtype), shape_or_dtype)


@api(
    "paddle.view_as",
    MOVEMENT,
    REAL + BOOL,
    also="Tensor.view_as",
    modes=_DYGRAPH,
    no_grad="other",
    without=_NO_SUCH_VIEW,
)
def view_as(x: Array, other: Array) -> Array:
    return x.reshape(other.shape)


@api("paddle.as_strided", MOVEMENT, REAL + BOOL, also="Tensor.as_strided", modes=_DYGRAPH, without=_READS_THE_BUFFER)
def as_strided(x: Array, shape: Any, stride: Any, offset: int = 0, *, input_dtype: str) -> Array:
    # The offset is in bytes, as `Tensor.offset` is; strides are in elements.
    start = offset // rounded(0, input_dtype).itemsize
    reach = start + sum((size - 1) * step for size, step in zip(shape, stride, strict=True))
    require(0 in shape or (start >= 0 and min(stride, default=0) >= 0 and reach < x.size), "it reaches beyond x")
    return np.lib.stride_tricks.as_strided(x.ravel()[start:], shape, [step * x.itemsize for step in stride])


@api("paddle.unfold", MOVEMENT, REAL + BOOL, also="Tensor.unfold", modes=_DYGRAPH, keywords={"dimension": "axis"})
def unfold(x: Array, axis: int, size: int, step: int) -> Array:
    require(step > 0, "step is not positive")
    windows = np.lib.stride_tricks.sliding_window_view(x, size, axis)
    return windows[(slice(None),) * (axis % x.ndim) + (slice(None, None, step),)]


@api(
    "paddle.as_complex",
    MOVEMENT,
    also=[
        "Tensor.as_complex",
        *(Form(n, rename={"x": "input"}) for n in ("view_as_complex", "Tensor.view_as_complex")),
    ],
)
def as_complex(x: Array) -> Array:
    require(x.shape[-1:] == (2,), "the last axis is not a pair")
    return np.ascontiguousarray(x).view(np.complex128)[..., 0]


@api(
    "paddle.as_real",
    MOVEMENT,
    COMPLEX,
    also=["Tensor.as_real", *(Form(n, rename={"x": "input"}) for n in ("view_as_real", "Tensor.view_as_real"))],
)
def as_real(x: Array) -> Array:
    return np.asarray(x, np.complex128, order="C")[..., None].view(np.float64)


@api("paddle.Tensor.contiguous", MOVEMENT, REAL + COMPLEX + BOOL, modes=_DYGRAPH)
def contiguous(x: Array) -> Array:
    return x


@api("paddle.Tensor.detach", MOVEMENT, REAL + COMPLEX + BOOL, gradient=False)
def detach(x: Array) -> Array:
    return x
