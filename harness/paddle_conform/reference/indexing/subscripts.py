"""`x[index]` and `x[index] = value`.

They are NumPy's, except that integers apply before advanced indices, as Paddle's indexing guide says.
"""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, BOOL, HALF, MOVEMENT, REAL, Array, Effects, Tolerance, api, typed
from paddle_conform.reference.indexing.places import subscripts
from paddle_conform.reference.indexing.writing import reduced


def _integers_first(x: Array, index: Any) -> tuple[Array, tuple[Any, ...]]:
    """Return the view of x that the integers in `index` select, and the rest of the index."""
    basic: list[Any] = []
    rest = []
    for item in index if isinstance(index, tuple) else (index,):
        array = np.asarray(item)
        if array.ndim == 0 and array.dtype.kind in "iu":
            basic.append(int(item))
            continue
        axes = array.ndim if array.dtype == bool else int(item is not None)
        basic += [...] if item is ... else [slice(None)] * axes
        rest.append(item)
    return x[tuple(basic if ... in basic else [*basic, ...])], tuple(rest)


@api("paddle.Tensor.__getitem__", MOVEMENT, ALL, domain={"index": subscripts("index", lambda _: False)})
def getitem(x: Array, index: Any) -> Array:
    view, rest = _integers_first(x, index)
    return view[rest] if rest else view


@api("paddle.Tensor.__setitem__", MOVEMENT, ALL, domain={"index": subscripts("index", lambda _: True)})
def setitem(x: Array, index: Any, value: Any, *, input_dtype: str | None = None) -> Effects:
    result = x.copy()
    view, rest = _integers_first(result, index)
    view[rest or ...] = value
    return Effects(typed(result, input_dtype), written=x)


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
    return reduced(x, tuple(indices), value, "add" if accumulate else "assign")


@api("paddle.Tensor.fill_", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, modes=("dygraph",))
def fill_(x: Array, value: float) -> Effects:
    return setitem(x, ..., value)


@api("paddle.Tensor.zero_", MOVEMENT, REAL + BOOL, gpu_dtypes=HALF, modes=("dygraph",))
def zero_(x: Array) -> Effects:
    return fill_(x, 0)
