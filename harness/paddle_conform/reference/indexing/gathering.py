"""Read elements by position."""

import math
from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, COMPLEX, HALF, MOVEMENT, REAL, Array, Draw, Maker, api, require
from paddle_conform.reference.domains import index_into
from paddle_conform.reference.indexing.places import along, coordinates
from paddle_conform.reference.manipulation.arguments import FIRST_AXIS, axis_size, one_int


@api(
    "paddle.gather",
    MOVEMENT,
    (*REAL, *COMPLEX, "uint8"),
    gpu_dtypes=HALF,
    also="Tensor.gather",
    domain={"index": index_into(lambda a: axis_size(a.x, a.axis if a.dim is None else a.dim)), "axis": FIRST_AXIS},
    out=True,
)
def gather(x: Array, index: Any, axis: Any = None, *, dim: int | None = None) -> Array:
    if isinstance(index, int):  # gather(input, dim, index)
        dim, index = index, axis
    if dim is not None:
        return x[along(x, index, dim)]
    require(x.ndim and index.shape[1:] in ((), (1,)), "x is a scalar, or the index is not a vector")
    return np.take(x, index.ravel() if index.ndim else index, 0 if axis is None else one_int(axis))


@api(
    "paddle.gather_nd",
    MOVEMENT,
    REAL + BOOL,
    gpu_dtypes=HALF,
    also="Tensor.gather_nd",
    domain={"index": coordinates(lambda a: a.x.shape)},
)
def gather_nd(x: Array, index: Array) -> Array:
    shape = index.shape[:-1] + x.shape[index.shape[-1] :]
    return np.broadcast_to(x[tuple(np.moveaxis(index, -1, 0))], shape)


@api(
    "paddle.index_select",
    MOVEMENT,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.index_select",
    domain={"index": index_into(lambda a: axis_size(a.x, a.axis))},
    keywords={"input": "x", "dim": "axis"},
    out=True,
)
def index_select(x: Array, index: Any, axis: Any = 0) -> Array:
    if isinstance(index, int):  # index_select(input, dim, index)
        axis, index = index, axis
    require(index.ndim, "the index is not a vector")
    return gather(x, index, axis)


@api(
    "paddle.index_sample",
    MOVEMENT,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.index_sample",
    domain={"index": index_into(lambda a: a.x.shape[1])},
)
def index_sample(x: Array, index: Array) -> Array:
    require(x.ndim == index.ndim == 2 and len(x) == len(index), "x and index are not matrices of equal height")
    return np.take_along_axis(x, index, 1)


@api("paddle.take", MOVEMENT, REAL, also="Tensor.take", domain={"index": index_into(lambda a: math.prod(a.x.shape))})
def take(x: Array, index: Array, mode: Any = "raise") -> Array:
    return np.take(x, index, mode=mode)


@api(
    "paddle.take_along_axis",
    MOVEMENT,
    (*REAL, "uint8"),
    gpu_dtypes=HALF,
    also="Tensor.take_along_axis take_along_dim Tensor.take_along_dim",
    domain={"indices": index_into(lambda a: a.arr.shape[a.axis])},
    keywords={"input": "arr", "dim": "axis"},
    out=True,
)
def take_along_axis(arr: Array, indices: Array, axis: int, broadcast: bool = True) -> Array:
    return np.take_along_axis(arr, indices, axis) if broadcast else arr[along(arr, indices, axis)]


@api("paddle.multiplex", MOVEMENT, REAL + COMPLEX, domain={"index": index_into(lambda a: len(a.inputs))})
def multiplex(inputs: list[Array], index: Array) -> Array:
    require(inputs[0].ndim >= 2 and index.shape[1:] == (1,), "the inputs are not matrices, or index is not a column")
    return np.stack(inputs)[index[:, 0], np.arange(len(index))]


def _beams(draw: Draw) -> Array:
    return draw.rng.integers(0, draw.shape[-1], draw.shape)


@api("paddle.nn.functional.gather_tree", MOVEMENT, ("int32", "int64"), domain={"parents": Maker(_beams)})
def gather_tree(ids: Array, parents: Array) -> Array:
    require(ids.ndim == 3 and ids.shape == parents.shape, "ids and parents are not both [time, batch, beam]")
    result, beams = ids.copy(), np.indices(ids.shape[1:])[1]
    for step in reversed(range(len(ids))):
        result[step] = np.take_along_axis(ids[step], beams, 1)
        beams = np.take_along_axis(parents[step], beams, 1)
    return result
