"""Diagonals, triangles and the matrices that are built from them."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import (
    BOOL,
    COMPLEX,
    CONTRACTION,
    HALF,
    MOVEMENT,
    REAL,
    Array,
    Effects,
    Form,
    Unsupported,
    api,
    require,
)
from paddle_conform.reference.manipulation.arguments import COMMON

_DIMS = {"axis1": "dim1", "axis2": "dim2"}


@api("paddle.tril", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.tril tril_ Tensor.tril_", out=True)
def tril(x: Array, diagonal: int = 0) -> Array:
    require(x.ndim >= 2, "x is not a matrix")
    return np.tril(x, diagonal)


@api("paddle.triu", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.triu triu_ Tensor.triu_", out=True)
def triu(x: Array, diagonal: int = 0) -> Array:
    require(x.ndim >= 2, "x is not a matrix")
    return np.triu(x, diagonal)


@api("paddle.diag", MOVEMENT, REAL + COMPLEX, gpu_dtypes=HALF, also="Tensor.diag")
def diag(x: Array, offset: int = 0, padding_value: float = 0) -> Array:
    result = np.diag(x, offset)
    if x.ndim == 1:
        result[~np.eye(len(result), k=offset, dtype=bool)] = padding_value
    return result


@api("paddle.diagflat", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.diagflat")
def diagflat(x: Array, offset: int = 0) -> Array:
    return np.diagflat(x, offset)


@api(
    "paddle.diagonal",
    MOVEMENT,
    REAL + BOOL,
    gpu_dtypes=HALF,
    also="Tensor.diagonal linalg.diagonal",
    keywords={"input": "x", "dim1": "axis1", "dim2": "axis2"},
)
def diagonal(x: Array, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    return np.diagonal(x, offset, axis1, axis2)


@api(
    "paddle.diagonal_scatter",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also=[
        "Tensor.diagonal_scatter",
        Form("Tensor.fill_diagonal_tensor", rename=_DIMS, modes=("dygraph",)),
        Form("Tensor.fill_diagonal_tensor_", rename=_DIMS),
    ],
)
def diagonal_scatter(x: Array, y: Array, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    places = np.arange(x.size).reshape(x.shape).diagonal(offset, axis1, axis2)
    require(y.shape == places.shape, "y does not have the diagonal's shape")
    result = x.copy()
    result.put(places, y)
    return result


@api("paddle.diag_embed", MOVEMENT, REAL, also="Tensor.diag_embed nn.functional.diag_embed")
def diag_embed(input: Array, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Array:
    size = input.shape[-1] + abs(offset)
    zeros = np.zeros((*input.shape[:-1], size, size), input.dtype)
    return np.moveaxis(diagonal_scatter(zeros, input, offset, -2, -1), (-2, -1), (dim1, dim2))


@api("paddle.Tensor.fill_diagonal_", MOVEMENT, REAL + BOOL, gpu_dtypes=("float16",), modes=("dygraph",))
def fill_diagonal_(x: Array, value: float, offset: int = 0, wrap: bool = False) -> Effects:
    result = x.copy()
    if not offset:
        np.fill_diagonal(result, value, wrap)
    elif x.ndim == 2 and not (wrap and x.shape[0] > x.shape[1]):
        result[np.eye(len(x), x.shape[1], k=offset, dtype=bool)] = value
    else:
        raise Unsupported("an offset is not defined for a diagonal that wraps, or that has more than two axes")
    return Effects(result, written=x)


@api("paddle.block_diag", MOVEMENT, COMMON, gpu_dtypes=HALF)
def block_diag(inputs: list[Array]) -> Array:
    return scipy.linalg.block_diag(*inputs)


@api("paddle.vander", CONTRACTION, REAL + COMPLEX, also="Tensor.vander")
def vander(x: Array, n: Any = None, increasing: bool = False) -> Array:
    return np.vander(x, n, increasing).astype(x.dtype)
