"""What a tensor says about itself."""

from functools import partial
from typing import Any

import numpy as np

from paddle_conform.model.dtypes import rounded
from paddle_conform.reference import ALL, HALF, MOVEMENT, REAL, Array, api
from paddle_conform.reference.manipulation.arguments import COMMON

query = partial(api, kind=MOVEMENT, gradient=False)
_DYGRAPH = ("dygraph",)


@query("paddle.numel", dtypes=COMMON, gpu_dtypes=HALF, also="Tensor.numel")
def numel(x: Array) -> Array:
    return np.int64(x.size)


@query("paddle.shape", dtypes=COMMON, gpu_dtypes=HALF)
def shape(input: Array) -> Array:
    return np.array(input.shape, np.int64)


@query("paddle.rank", dtypes=REAL, also="Tensor.rank")
def rank(input: Array) -> Array:
    return np.int32(input.ndim)


@query("paddle.is_empty", dtypes=REAL, also="Tensor.is_empty")
def is_empty(x: Array) -> Array:
    return np.bool_(x.size == 0)


@query("paddle.is_complex", dtypes=ALL, also="Tensor.is_complex", keywords={"input": "x"})
def is_complex(x: Array) -> bool:
    return x.dtype.kind == "c"


@query("paddle.is_floating_point", dtypes=ALL, also="Tensor.is_floating_point", keywords={"input": "x"})
def is_floating_point(x: Array) -> bool:
    return x.dtype.kind == "f"


@query("paddle.is_integer", dtypes=ALL, also="Tensor.is_integer")
def is_integer(x: Array) -> bool:
    return x.dtype.kind in "iu"


@query(
    "paddle.is_tensor",
    also="Tensor.is_tensor",
    keywords={"obj": "x"},
    without={"text-for-tensor": "it takes any object"},
)
def is_tensor(x: Any) -> bool:
    return isinstance(x, np.ndarray)


@query("paddle.Tensor.dim", also="Tensor.ndim Tensor.ndimension")
def dim(x: Array) -> int:
    return x.ndim


@query("paddle.Tensor.shape", without={"unknown-keyword": "it is a property"})
def sizes(x: Array) -> tuple[int, ...]:
    return x.shape


@query("paddle.Tensor.__len__", modes=_DYGRAPH)
def length(x: Array) -> int:
    return x.shape[0]


@query("paddle.Tensor.element_size", dtypes=ALL, modes=_DYGRAPH)
def element_size(x: Array, *, input_dtype: str) -> int:
    return rounded(x, input_dtype).itemsize


@query("paddle.tolist", dtypes=COMMON, also="Tensor.tolist", modes=_DYGRAPH)
def tolist(x: Array) -> Any:
    return x.tolist()


@query("paddle.Tensor.item", dtypes=ALL, modes=_DYGRAPH)
def item(x: Array, *position: int) -> Any:
    return x.item(*position)
