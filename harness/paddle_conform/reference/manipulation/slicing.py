"""Cut out a box."""

from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, HALF, MOVEMENT, REAL, Array, api, require
from paddle_conform.reference.manipulation.arguments import between, entries, ints, one_int

_BOUNDS = {"starts": between(0, 1), "ends": between(2, 5), "strides": between(1, 2)}


def box(x: Array, axes: Any, starts: Any, ends: Any, strides: Any) -> tuple[slice, ...]:
    index = [slice(None)] * x.ndim
    for axis, *bounds in zip(ints(axes), ints(starts), ints(ends), ints(strides), strict=True):
        index[axis] = slice(*bounds)
    return tuple(index)


@api("paddle.slice", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.slice", domain=_BOUNDS)
def slice_(input: Array, axes: Any, starts: Any, ends: Any) -> Array:
    return strided_slice(input, axes, starts, ends, [1] * len(axes))


@api("paddle.strided_slice", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.strided_slice", domain=_BOUNDS)
def strided_slice(x: Array, axes: Any, starts: Any, ends: Any, strides: Any) -> Array:
    return x[box(x, axes, starts, ends, strides)]


@api(
    "paddle.crop",
    MOVEMENT,
    REAL,
    domain={"shape": entries(lambda a: [(size + 1) // 2 for size in a.x.shape]), "offsets": between(0, 0)},
)
def crop(x: Array, shape: Any = None, offsets: Any = None) -> Array:
    sizes, starts = ints(shape) or [-1] * x.ndim, ints(offsets) or [0] * x.ndim
    ends = [limit if size == -1 else start + size for limit, size, start in zip(x.shape, sizes, starts, strict=True)]
    require(x.ndim and min(starts) >= 0 and np.all(np.less_equal(starts, ends)), "the box starts outside x")
    require(np.all(np.less_equal(ends, x.shape)), "the box ends beyond x")
    return slice_(x, list(range(x.ndim)), starts, ends)


@api("paddle.narrow", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.narrow", domain={"start": between(0, 0)})
def narrow(input: Array, dim: int, start: Any, length: int) -> Array:
    size, start = input.shape[dim], one_int(start)
    start += size if start < 0 else 0
    require(0 <= start <= start + length <= size, "the range does not lie within the axis")
    return slice_(input, [dim], [start], [start + length])
