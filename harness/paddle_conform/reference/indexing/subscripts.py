"""`x[index]` and `x[index] = value`, which Paddle documents as NumPy's."""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, BOOL, HALF, MOVEMENT, REAL, Array, Effects, Tolerance, api
from paddle_conform.reference.indexing.places import subscripts


def assigned(x: Array, index: Any, value: Any) -> Array:
    result = x.copy()
    result[index] = value
    return result


@api("paddle.Tensor.__getitem__", MOVEMENT, ALL, domain={"index": subscripts("index", lambda _: False)})
def getitem(x: Array, index: Any) -> Array:
    return x[index]


@api(
    "paddle.Tensor.__setitem__",
    MOVEMENT,
    ALL,
    modes=("dygraph", "static"),
    domain={"index": subscripts("index", lambda _: True)},
)
def setitem(x: Array, index: Any, value: Any) -> Effects:
    return Effects(assigned(x, index, value), written=x)


@api(
    "paddle.index_put",
    MOVEMENT,
    REAL + BOOL,
    gpu_dtypes=HALF,
    also="Tensor.index_put index_put_ Tensor.index_put_",
    tolerance=Tolerance(),
    domain={"indices": subscripts("indices", lambda a: not a.accumulate)},
)
def index_put(x: Array, indices: Any, value: Array, accumulate: bool = False) -> Array:
    if not accumulate:
        return assigned(x, tuple(indices), value)
    result = x.copy()
    np.add.at(result, tuple(indices), value)
    return result


@api("paddle.Tensor.fill_", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, modes=("dygraph",))
def fill_(x: Array, value: float) -> Effects:
    return setitem(x, ..., value)


@api("paddle.Tensor.zero_", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, modes=("dygraph",))
def zero_(x: Array) -> Effects:
    return fill_(x, 0)
