import functools
from typing import Any

import numpy as np

from paddle_conform.reference import COMPLEX, CONTRACTION, FLOAT, HALF, REAL, Array, Form, api, require
from paddle_conform.reference.answers import Unsupported

_OVERFLOW = {"big-integers": "the products overflow"}


@api(
    "paddle.matmul",
    CONTRACTION,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also=[
        "Tensor.matmul linalg.matmul",
        Form("Tensor.__matmul__", order="x y"),
        Form("Tensor.__rmatmul__", order="y x"),
    ],
    keywords={"input": "x", "other": "y"},
    out=True,
    without=_OVERFLOW,
)
def matmul(x: Array, y: Array, transpose_x: bool = False, transpose_y: bool = False) -> Array:
    x = np.swapaxes(x, -1, -2) if transpose_x and x.ndim > 1 else x
    y = np.swapaxes(y, -1, -2) if transpose_y and y.ndim > 1 else y
    return x @ y


@api("paddle.mm", CONTRACTION, REAL + COMPLEX, gpu_dtypes=HALF, also="Tensor.mm", without=_OVERFLOW)
def mm(input: Array, mat2: Array) -> Array:
    return input @ mat2


@api("paddle.bmm", CONTRACTION, gpu_dtypes=HALF, also="Tensor.bmm", keywords={"input": "x", "mat2": "y"}, out=True)
def bmm(x: Array, y: Array) -> Array:
    require(x.ndim == y.ndim == 3 and len(x) == len(y), "both are batches of as many matrices")
    return x @ y


@api("paddle.mv", CONTRACTION, also="Tensor.mv")
def mv(x: Array, vec: Array) -> Array:
    require(x.ndim == 2 and vec.ndim == 1, "it takes a matrix and a vector")
    return x @ vec


@api("paddle.dot", CONTRACTION, REAL + COMPLEX, also="Tensor.dot", keywords={"input": "x", "other": "y"}, out=True)
def dot(x: Array, y: Array) -> Array:
    require(x.shape == y.shape and x.ndim in (1, 2), "it takes two vectors, or batches of them, of one shape")
    return np.sum(x * y, -1, x.dtype)


@api("paddle.linalg.vecdot", CONTRACTION, REAL + COMPLEX, also="vecdot")
def vecdot(x: Array, y: Array, axis: int = -1) -> Array:
    """As in the array API standard, `x` is conjugated. Integers are summed in int64, as by `paddle.sum`."""
    return np.sum(x.conj() * y, axis)


@api("paddle.inner", CONTRACTION, REAL + COMPLEX, gpu_dtypes=HALF, also="Tensor.inner", without=_OVERFLOW)
def inner(x: Array, y: Array) -> Array:
    return np.inner(x, y)


@api(
    "paddle.outer",
    CONTRACTION,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also="Tensor.outer ger",
    keywords={"input": "x", "vec2": "y"},
    out=True,
    without=_OVERFLOW,
)
def outer(x: Array, y: Array) -> Array:
    return np.outer(x, y)


def _added(input: Array, product: Array, beta: float, alpha: float) -> Array:
    return beta * np.broadcast_to(input, product.shape) + alpha * product


@api("paddle.addmm", CONTRACTION, gpu_dtypes=HALF, also="Tensor.addmm addmm_ Tensor.addmm_")
def addmm(input: Array, x: Array, y: Array, beta: float = 1.0, alpha: float = 1.0) -> Array:
    require(x.ndim == y.ndim == 2, "x and y are matrices")
    return _added(input, x @ y, beta, alpha)


@api("paddle.baddbmm", CONTRACTION, gpu_dtypes=HALF, also="Tensor.baddbmm baddbmm_ Tensor.baddbmm_")
def baddbmm(input: Array, x: Array, y: Array, beta: float = 1.0, alpha: float = 1.0) -> Array:
    return _added(input, bmm(x, y), beta, alpha)


@api("paddle.kron", CONTRACTION, REAL + COMPLEX, gpu_dtypes=HALF, also="Tensor.kron")
def kron(x: Array, y: Array) -> Array:
    if x.size * y.size > 2**22:
        raise Unsupported("the result is too large to compare")
    return np.kron(x, y)


_FIRST_OF_LENGTH_THREE = 9


@api("paddle.cross", CONTRACTION, REAL + COMPLEX, also="Tensor.cross linalg.cross", keywords={"dim": "axis"})
def cross(x: Array, y: Array, axis: int | None = _FIRST_OF_LENGTH_THREE) -> Array:
    axis = x.shape.index(3) if axis is None or axis == _FIRST_OF_LENGTH_THREE else axis
    require(x.shape == y.shape and x.shape[axis] == 3, "both have one shape, with three elements along the axis")
    return np.cross(x, y, axis=axis)


def _contracted_axes(x: Array, axes: Any) -> tuple[list[int], list[int]]:
    if not isinstance(axes, list | tuple) and np.ndim(axes) == 0:
        require(0 <= axes <= x.ndim, "x does not have that many axes")
        return list(range(x.ndim - axes, x.ndim)), list(range(axes))
    lists: list[Any] = [*axes, []] if len(axes) and np.ndim(axes[0]) else [axes, []]
    first, second = ([int(axis) for axis in listed] for listed in lists[:2])
    # The shorter list goes on as the longer one does.
    return first + second[len(first) :], second + first[len(second) :]


@api("paddle.tensordot", CONTRACTION, also="Tensor.tensordot")
def tensordot(x: Array, y: Array, axes: Any = 2) -> Array:
    of_x, of_y = _contracted_axes(x, axes)
    x_shape, y_shape = list(x.shape), list(y.shape)
    for i, j in zip(of_x, of_y, strict=True):
        x_shape[i] = y_shape[j] = np.broadcast_shapes(x_shape[i], y_shape[j])[0]
    return np.tensordot(np.broadcast_to(x, x_shape), np.broadcast_to(y, y_shape), (of_x, of_y))


@api("paddle.einsum", CONTRACTION, FLOAT + COMPLEX, gpu_dtypes=HALF)
def einsum(equation: str, *operands: Array) -> Array:
    """Unlike NumPy's, Paddle's labels ignore case."""
    return np.einsum(equation.lower(), *operands, optimize=True)


@api("paddle.linalg.multi_dot", CONTRACTION)
def multi_dot(x: list[Array]) -> Array:
    require(len(x) > 1 and all(m.ndim == 2 for m in x[1:-1]), "it takes two or more, with matrices in the middle")
    require(x[0].ndim in (1, 2) and x[-1].ndim in (1, 2), "it takes no batches")
    return functools.reduce(np.matmul, x)
