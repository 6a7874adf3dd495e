"""Write or accumulate elements by position."""

from typing import Any

import numpy as np

from paddle_conform.reference import HALF, MOVEMENT, REAL, Array, Draw, Form, Maker, Tolerance, api, require
from paddle_conform.reference.domains import index_into
from paddle_conform.reference.indexing.places import along, coordinates, distinct_along
from paddle_conform.reference.indexing.writing import assigned, reduced
from paddle_conform.reference.manipulation.arguments import COMMON, between, ints, is_drawn, length_of
from paddle_conform.reference.manipulation.slicing import box

# These APIs also add, so they are not exact.
_ROUNDED = Tolerance()
_DRAWN_SIZE = 4
_ALONG_DIM = distinct_along(lambda a: (a.input, a.dim), lambda _: True)
_ALONG_AXIS = index_into(lambda a: a.x.shape[a.axis])


def _at_axis(x: Array, axis: int, index: Any) -> tuple[Any, ...]:
    places: list[Any] = [slice(None)] * x.ndim
    places[axis] = index
    return tuple(places)


@api(
    "paddle.put_along_axis",
    MOVEMENT,
    (*REAL, "uint8"),
    gpu_dtypes=HALF,
    also="Tensor.put_along_axis Tensor.put_along_axis_",
    tolerance=_ROUNDED,
    domain={"indices": distinct_along(lambda a: (a.arr, a.axis), lambda a: a.reduce != "assign")},
)
def put_along_axis(
    arr: Array,
    indices: Array,
    values: Any,
    axis: int,
    reduce: str = "assign",
    include_self: bool = True,
    broadcast: bool = True,
) -> Array:
    require(indices.ndim == arr.ndim, "indices and arr differ in rank")
    if broadcast:
        shape = list(arr.shape)
        shape[axis] = indices.shape[axis]
        indices = np.broadcast_to(indices, shape)
    elif np.ndim(values):
        values = values[tuple(np.indices(indices.shape, sparse=True))]
    values = np.broadcast_to(values, indices.shape).astype(arr.dtype)
    return reduced(arr, along(arr, indices, axis), values, reduce, include_self)


@api(
    "paddle.scatter_reduce",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.scatter_reduce",
    tolerance=_ROUNDED,
    domain={"index": _ALONG_DIM},
)
def scatter_reduce(input: Array, dim: int, index: Array, src: Any, reduce: str, *, include_self: bool = True) -> Array:
    return put_along_axis(input, index, src, dim, reduce, include_self, broadcast=False)


@api(
    "paddle.scatter_add",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.scatter_add scatter_add_ Tensor.scatter_add_",
    tolerance=_ROUNDED,
    domain={"index": _ALONG_DIM},
)
def scatter_add(input: Array, dim: int, index: Array, src: Array) -> Array:
    return scatter_reduce(input, dim, index, src, "sum")


def _scatter_index(draw: Draw) -> Array:
    if draw.args.dim is None:
        return index_into(lambda a: a.x.shape[0], distinct=bool(draw.args.overwrite)).make(draw)
    return distinct_along(lambda a: (a.x, a.dim), lambda a: bool(a.reduce)).make(draw)


@api(
    "paddle.scatter",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also=["Tensor.scatter Tensor.scatter_", Form("scatter_", order="x index updates overwrite")],
    tolerance=_ROUNDED,
    domain={"index": Maker(_scatter_index, "int64")},
    out=True,
)
def scatter(
    x: Array,
    index: Any,
    updates: Array = None,
    overwrite: Any = True,
    *,
    dim: int | None = None,
    src: Any = None,
    value: Any = None,
    reduce: str | None = None,
) -> Array:
    if isinstance(index, int):  # scatter(input, dim, index, src)
        dim, index, src = index, updates, overwrite
    if dim is not None:
        return scatter_reduce(x, dim, index, src if value is None else value, reduce or "assign")
    require(index.shape[1:] in ((), (1,)), "the index is not a vector")
    if index.ndim:
        index, updates = index.ravel(), updates[: len(index)]
    require(updates.shape == x[index].shape, "the updates do not fit the rows")
    return reduced(x, index, updates, "assign" if overwrite else "add", include_self=False)


@api(
    "paddle.scatter_nd_add",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.scatter_nd_add",
    tolerance=_ROUNDED,
    domain={"index": coordinates(lambda a: a.x.shape)},
)
def scatter_nd_add(x: Array, index: Array, updates: Array) -> Array:
    require(updates.shape == index.shape[:-1] + x.shape[index.shape[-1] :], "the updates do not fit the slices")
    # The extra axis gives each update a place even when the index has no coordinates.
    places = (np.zeros(index.shape[:-1], int), *np.moveaxis(index, -1, 0))
    return reduced(x[None], places, updates, "add")[0]


def _target_shape(args: Any) -> list[int]:
    sizes = [args.shape] * length_of(args.shape) if is_drawn(args.shape) else args.shape
    return [_DRAWN_SIZE if is_drawn(size) else size for size in sizes]


@api(
    "paddle.scatter_nd",
    MOVEMENT,
    also="Tensor.scatter_nd",
    tolerance=_ROUNDED,
    domain={"index": coordinates(_target_shape), "shape": between(_DRAWN_SIZE, _DRAWN_SIZE)},
)
def scatter_nd(index: Array, updates: Array, shape: Any) -> Array:
    return scatter_nd_add(np.zeros(ints(shape), updates.dtype), index, updates)


@api(
    "paddle.index_add",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.index_add index_add_ Tensor.index_add_",
    tolerance=_ROUNDED,
    domain={"index": _ALONG_AXIS},
    keywords={"input": "x", "dim": "axis", "source": "value"},
    out=True,
)
def index_add(x: Array, index: Any, axis: Any, value: Array, alpha: float = 1) -> Array:
    if isinstance(index, int):  # index_add(input, dim, index, source)
        axis, index = index, axis
    places = _at_axis(x, axis, index)
    require(index.ndim == 1 and value.shape == x[places].shape, "the value does not fit the slices")
    return reduced(x, places, alpha * value, "add")


@api(
    "paddle.index_fill",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.index_fill index_fill_ Tensor.index_fill_",
    domain={"index": _ALONG_AXIS},
)
def index_fill(x: Array, index: Array, axis: int, value: Any) -> Array:
    require(index.ndim == 1 and np.ndim(value) == 0, "the index is not a vector, or the value is not a scalar")
    return assigned(x, _at_axis(x, axis, index), value)


@api("paddle.select_scatter", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.select_scatter")
def select_scatter(x: Array, values: Array, axis: int, index: int) -> Array:
    places = _at_axis(x, axis, index)
    require(values.shape == x[places].shape, "the values do not fit the slice")
    return assigned(x, places, values)


@api("paddle.slice_scatter", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.slice_scatter")
def slice_scatter(x: Array, value: Array, axes: Any, starts: Any, ends: Any, strides: Any) -> Array:
    return assigned(x, box(x, axes, starts, ends, strides), value)
