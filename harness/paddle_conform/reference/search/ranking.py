"""Sorting and selection. NaN ranks above every number, and among equal elements any index is right."""

from typing import Any

import numpy as np

from paddle_conform.reference import HALF, INT, MOVEMENT, REAL, Array, Maker, Sample, Unsupported, UpTo, api, require
from paddle_conform.reference.domains import one_of
from paddle_conform.reference.reduction.arguments import ALIASES, as_rows, integer

REPEATING = one_of(-3.5, -1, 0, 2.25, 7)

_SORTABLE = (*REAL, "int16", "uint8")


def index_dtype(dtype: str) -> str:
    require(dtype in INT, "indices are int32 or int64")
    return dtype


def picked(x: Array, indices: Array, axis: int) -> Array:
    require(np.all(indices >= 0), "an index is negative")
    return np.take_along_axis(np.atleast_1d(x), np.atleast_1d(indices), axis).reshape(indices.shape)


def _picked_in_rows(rows: Array, indices: Array) -> Array:
    return picked(rows, indices[..., None], -1)[..., 0]


def _distinct(indices: Array, axis: int) -> Array:
    return np.diff(np.sort(np.atleast_1d(indices), axis), axis=axis) != 0


def _order(x: Array, axis: int, descending: bool) -> Array:
    """The stable order."""
    lifted = np.atleast_1d(x)
    if not descending:
        return np.argsort(lifted, axis, kind="stable").reshape(x.shape)
    backwards = np.flip(np.argsort(np.flip(lifted, axis), axis, kind="stable"), axis)
    return (lifted.shape[axis] - 1 - backwards).reshape(x.shape)


def at_rank(rows: Array, rank: Any) -> UpTo:
    """The element of each row that has this rank, and its index."""
    indices = _picked_in_rows(np.argsort(rows), np.broadcast_to(rank, rows.shape[:-1]))
    return UpTo(
        (_picked_in_rows(rows, indices), indices),
        lambda values, indices: {"values": values, "x at the indices": _picked_in_rows(rows, indices)},
    )


_INDEX_OF_EXTREME: dict[str, Any] = {"dtypes": _SORTABLE, "gpu_dtypes": HALF, "gradient": False}
_ONE_AXIS = {"axis": one_of(0, -1, dtype="int64")}


@api("paddle.argmax", MOVEMENT, also="Tensor.argmax", domain=_ONE_AXIS, **_INDEX_OF_EXTREME)
def argmax(x: Array, axis: Any = None, keepdim: bool = False, dtype: str = "int64") -> Array:
    return np.argmax(as_rows(x, axis, keepdim), -1).astype(index_dtype(dtype))


@api("paddle.argmin", MOVEMENT, also="Tensor.argmin", domain=_ONE_AXIS, **_INDEX_OF_EXTREME)
def argmin(x: Array, axis: Any = None, keepdim: bool = False, dtype: str = "int64") -> Array:
    return np.argmin(as_rows(x, axis, keepdim), -1).astype(index_dtype(dtype))


@api("paddle.argsort", MOVEMENT, _SORTABLE + HALF, gradient=False, also="Tensor.argsort", keywords=ALIASES)
def argsort(x: Array, axis: int = -1, descending: bool = False, stable: bool = False) -> Any:
    order = _order(x, axis, descending)
    if stable:
        return order
    return UpTo(order, lambda found: {"x at the indices": picked(x, found, axis), "distinct": _distinct(found, axis)})


@api("paddle.sort", MOVEMENT, _SORTABLE, gpu_dtypes=HALF, also="Tensor.sort")
def sort(x: Array, axis: int = -1, descending: bool = False, stable: bool = False) -> Array:
    return picked(x, _order(x, axis, descending), axis)


@api("paddle.msort", MOVEMENT, _SORTABLE, also="Tensor.msort", out=True)
def msort(input: Array) -> Array:
    return sort(input, 0)


@api(
    "paddle.topk",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.topk",
    domain={"k": Maker(lambda draw: np.full(draw.shape, min([2, *draw.args.x.shape])), "int32")},
)
def topk(x: Array, k: Any, axis: int | None = None, largest: bool = True, sorted: bool = True) -> Any:
    k, along = integer(k), -1 if axis is None else axis
    order = _order(x, along, largest)
    if k == 0:
        raise Unsupported("the documentation does not say whether k may be 0")
    require(1 <= k <= np.atleast_1d(x).shape[along], "k is out of range")
    best = order.take(range(k), along) if x.ndim else order

    result = picked(x, best, along), best

    def invariants(values: Array, indices: Array) -> dict[str, Array]:
        return {"values": values, "x at the indices": picked(x, indices, along), "distinct": _distinct(indices, along)}

    def in_any_order(*outputs: Array) -> dict[str, bool]:
        got = invariants(*(picked(output, _order(outputs[0], along, largest), along) for output in outputs))
        return {name: np.array_equal(got[name], wanted, True) for name, wanted in invariants(*result).items()}

    # Unsorted, the order is free, and with it the gradient.
    return UpTo(result, invariants) if sorted else Sample(result, in_any_order)


@api("paddle.kthvalue", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.kthvalue")
def kthvalue(x: Array, k: int, axis: int | None = None, keepdim: bool = False) -> UpTo:
    rows = as_rows(x, -1 if axis is None else axis, keepdim)
    require(1 <= k <= rows.shape[-1], "k is out of range")
    return at_rank(rows, k - 1)


# Moving one of several equal elements changes the mode, so no difference can judge its gradient.
@api("paddle.mode", MOVEMENT, REAL, gradient=False, also="Tensor.mode", domain={"x": REPEATING})
def mode(x: Array, axis: int = -1, keepdim: bool = False) -> UpTo:
    rows = as_rows(x, axis, keepdim)
    require(not np.isnan(rows).any(), "NaN equals nothing, so it has no count")
    ordered, positions = np.sort(rows), np.arange(rows.shape[-1])
    run_starts = np.maximum.accumulate(np.where(ordered != np.roll(ordered, 1, -1), positions, 0), -1)

    def invariants(values: Array, indices: Array) -> dict[str, Array]:
        count = np.sum(rows == values[..., None], -1)
        return {"count of the values": count, "indices point at them": _picked_in_rows(rows, indices) == values}

    return UpTo(at_rank(rows, np.argmax(positions - run_starts, -1)).result, invariants)
