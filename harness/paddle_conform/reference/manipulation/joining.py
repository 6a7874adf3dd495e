"""Several tensors into one, and one into several."""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, BOOL, COMPLEX, HALF, MOVEMENT, REAL, Array, Draw, Maker, api, require
from paddle_conform.reference.manipulation.arguments import (
    COMMON,
    FIRST_AXIS,
    axis_size,
    completed,
    entries,
    ints,
    one_int,
)

_LIST_KEYWORDS = {"tensors": "x", "dim": "axis"}
_SPLITTABLE = (*REAL, *BOOL, "uint8")
_SECTIONS = entries(lambda a: completed(a.num_or_sections, 1, lambda others: axis_size(a.x, a.axis) - sum(others)))


@api(
    "paddle.concat",
    MOVEMENT,
    ALL,
    also="cat concatenate",
    no_grad_dtypes=("bfloat16",),
    domain={"axis": FIRST_AXIS},
    keywords=_LIST_KEYWORDS,
    out=True,
)
def concat(x: list[Array], axis: Any = 0) -> Array:
    return np.concatenate(x, one_int(axis))


@api("paddle.stack", MOVEMENT, COMMON, gpu_dtypes=HALF, keywords=_LIST_KEYWORDS, out=True)
def stack(x: list[Array], axis: int = 0) -> Array:
    return np.stack(x, axis)


@api("paddle.hstack", MOVEMENT, REAL, gpu_dtypes=HALF)
def hstack(x: list[Array]) -> Array:
    return np.hstack(x)


@api("paddle.vstack", MOVEMENT, REAL, gpu_dtypes=HALF, also="row_stack")
def vstack(x: list[Array]) -> Array:
    return np.vstack(x)


@api("paddle.dstack", MOVEMENT, REAL, gpu_dtypes=HALF)
def dstack(x: list[Array]) -> Array:
    return np.dstack(x)


@api("paddle.column_stack", MOVEMENT, REAL, gpu_dtypes=HALF)
def column_stack(x: list[Array]) -> Array:
    return np.column_stack(x)


def _divisible_axis(draw: Draw) -> Array:
    parts = draw.args.num_or_sections if isinstance(draw.args.num_or_sections, int) else 1
    return np.full(draw.shape, next((axis for axis, size in enumerate(draw.args.x.shape) if size % parts == 0), 0))


@api(
    "paddle.split",
    MOVEMENT,
    (*_SPLITTABLE, "int8"),
    gpu_dtypes=HALF,
    also="Tensor.split",
    domain={"axis": Maker(_divisible_axis, FIRST_AXIS.dtype), "num_or_sections": _SECTIONS},
)
def split(x: Array, num_or_sections: Any, axis: Any = 0) -> list[Array]:
    axis = one_int(axis)
    if isinstance(num_or_sections, int):
        return np.split(x, num_or_sections, axis)
    sizes = ints(num_or_sections)
    if -1 in sizes:
        sizes[sizes.index(-1)] = x.shape[axis] - sum(sizes) - 1
    require(min(sizes) >= 0 and sum(sizes) == x.shape[axis], "the sections do not add up to the axis")
    return np.split(x, np.cumsum(sizes)[:-1], axis)


@api("paddle.Tensor.split_with_sizes", MOVEMENT, REAL, modes=("dygraph",))
def split_with_sizes(x: Array, split_sizes: list[int], dim: int = 0) -> list[Array]:
    require(min(split_sizes) >= 0, "a size is negative")
    return split(x, split_sizes, dim)


@api(
    "paddle.chunk",
    MOVEMENT,
    REAL + BOOL,
    gpu_dtypes=HALF,
    also="Tensor.chunk",
    domain={"axis": FIRST_AXIS},
    keywords={"input": "x", "dim": "axis"},
)
def chunk(x: Array, chunks: int, axis: Any = 0) -> list[Array]:
    return split(x, chunks, axis)


@api(
    "paddle.tensor_split",
    MOVEMENT,
    _SPLITTABLE,
    gpu_dtypes=HALF,
    also="Tensor.tensor_split",
    domain={"axis": FIRST_AXIS},
    keywords={
        "input": "x",
        "dim": "axis",
        **dict.fromkeys(("indices", "sections", "indices_or_sections"), "num_or_indices"),
    },
)
def tensor_split(x: Array, num_or_indices: Any, axis: Any = 0) -> list[Array]:
    return np.array_split(x, num_or_indices, one_int(axis))


@api("paddle.hsplit", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.hsplit")
def hsplit(x: Array, num_or_indices: Any) -> list[Array]:
    return tensor_split(x, num_or_indices, 1 if x.ndim > 1 else 0)


@api("paddle.vsplit", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.vsplit")
def vsplit(x: Array, num_or_indices: Any) -> list[Array]:
    require(x.ndim > 1, "x has fewer than two dimensions")
    return tensor_split(x, num_or_indices, 0)


@api("paddle.dsplit", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, also="Tensor.dsplit")
def dsplit(x: Array, num_or_indices: Any) -> list[Array]:
    return tensor_split(x, num_or_indices, 2)


@api("paddle.unbind", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.unbind", keywords={"dim": "axis"})
def unbind(input: Array, axis: int = 0) -> list[Array]:
    return [part.squeeze(0) for part in np.moveaxis(input, axis, 0)[:, None]]


@api("paddle.unstack", MOVEMENT, REAL + COMPLEX, also="Tensor.unstack")
def unstack(x: Array, axis: int = 0, num: int | None = None) -> list[Array]:
    require(x.shape[axis] > 0 and num in (None, x.shape[axis]), "the axis is empty, or num is not its size")
    return unbind(x, axis)
