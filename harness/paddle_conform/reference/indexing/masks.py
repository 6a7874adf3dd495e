"""Read and write by mask, and turn indices into masks."""

import math
from typing import Any

import numpy as np

from paddle_conform.reference import HALF, INT, MOVEMENT, REAL, Array, Draw, Maker, Unsupported, api, require, typed
from paddle_conform.reference.domains import MASK
from paddle_conform.reference.indexing.places import mask_with
from paddle_conform.reference.indexing.writing import assigned
from paddle_conform.reference.manipulation.arguments import COMMON, between, is_drawn, one_int

_DRAWN_LIMIT = 6


@api(
    "paddle.masked_select",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.masked_select",
    domain={"mask": MASK},
    keywords={"input": "x"},
    out=True,
)
def masked_select(x: Array, mask: Array) -> Array:
    x, mask = np.broadcast_arrays(x, mask)
    return x[mask]


@api(
    "paddle.masked_fill",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also="Tensor.masked_fill masked_fill_ Tensor.masked_fill_",
    domain={"mask": MASK},
)
def masked_fill(x: Array, mask: Array, value: Any) -> Array:
    return np.where(mask, np.asarray(value).astype(x.dtype), x)


def _mask_within_value(draw: Draw) -> Array:
    size = math.prod(draw.shape)
    copies = max(math.prod(draw.args.x.shape) // max(size, 1), 1)
    return mask_with(draw, min((size + 1) // 2, math.prod(draw.args.value.shape) // copies))


@api(
    "paddle.masked_scatter",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also="Tensor.masked_scatter masked_scatter_ Tensor.masked_scatter_",
    domain={"mask": Maker(_mask_within_value, "bool")},
)
def masked_scatter(x: Array, mask: Array, value: Array) -> Array:
    x, mask = np.broadcast_arrays(x, mask)
    require(value.size >= mask.sum(), "the value has too few elements")
    return assigned(x, mask, value.ravel()[: mask.sum()])


def _below(parameter: str) -> Maker:
    """Non-negative integers, in the dtype under test, below the limit that `parameter` sets."""

    def make(draw: Draw) -> Array:
        limit = getattr(draw.args, parameter)
        return draw.rng.integers(0, _DRAWN_LIMIT if is_drawn(limit) or limit in (None, -1) else limit, draw.shape)

    return Maker(make)


@api(
    "paddle.nn.functional.one_hot",
    MOVEMENT,
    INT,
    domain={"x": _below("num_classes"), "num_classes": between(_DRAWN_LIMIT, _DRAWN_LIMIT)},
    keywords={"input": "x"},
)
def one_hot(x: Array, num_classes: Any = -1) -> Any:
    count = x.max() + 1 if one_int(num_classes) == -1 else one_int(num_classes)
    require(np.all((x >= 0) & (x < count)), "an id is not one of the classes")
    return typed(x[..., None] == np.arange(count), "float32")


@api(
    "paddle.nn.functional.sequence_mask",
    MOVEMENT,
    INT,
    domain={"x": _below("maxlen"), "maxlen": between(_DRAWN_LIMIT, _DRAWN_LIMIT)},
)
def sequence_mask(x: Array, maxlen: Any = None, dtype: Any = "int64") -> Any:
    if maxlen is not None and one_int(maxlen) < 0:
        raise Unsupported("a negative maxlen is not documented")
    return typed(np.arange(x.max() if maxlen is None else one_int(maxlen)) < x[..., None], dtype)


@api("paddle.shard_index", MOVEMENT, INT, also="Tensor.shard_index", domain={"input": _below("index_num")})
def shard_index(input: Array, index_num: int, nshards: int, shard_id: int, ignore_value: int = -1) -> Array:
    require(input.ndim >= 2 and input.shape[-1] == 1, "the input is not a column")
    require(0 <= shard_id < nshards and np.all((input >= 0) & (input < index_num)), "an id is out of range")
    size = (index_num + nshards - 1) // nshards
    return np.where(input // size == shard_id, input % size, ignore_value)
