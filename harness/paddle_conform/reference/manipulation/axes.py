"""Reorder the axes, or the elements along them."""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, BOOL, HALF, MOVEMENT, REAL, Array, Form, api, require
from paddle_conform.reference.manipulation.arguments import COMMON, between, ints


@api(
    "paddle.transpose",
    MOVEMENT,
    ALL,
    also=[
        "Tensor.transpose swapaxes Tensor.swapaxes swapdims Tensor.swapdims",
        Form("transpose_", order="x perm", reshapes=True),
        Form("Tensor.transpose_", order="x perm", reshapes=True),
    ],
    keywords={"input": "x"},
)
def transpose(x: Array, perm: Any = None, other: Any = None, *, dim0: Any = None, dim1: Any = None) -> Array:
    if isinstance(perm, list | tuple):
        return x.transpose(perm)
    first, second = ints(perm, other, dim0, dim1)
    return x.swapaxes(first, second)


@api("paddle.permute", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.permute")
def permute(input: Array, dims: Any, *more_dims: int) -> Array:
    return input.transpose(ints(dims, more_dims))


@api(
    "paddle.t",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    also=["Tensor.t", Form("t_", reshapes=True), Form("Tensor.t_", reshapes=True)],
)
def t(input: Array) -> Array:
    require(input.ndim <= 2, "the input has more than two dimensions")
    return input.T


@api("paddle.Tensor.T", MOVEMENT, COMMON, gpu_dtypes=HALF, without={"unknown-keyword": "it is a property"})
def reversed_axes(x: Array) -> Array:
    return x.T


@api(
    "paddle.matrix_transpose",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also="linalg.matrix_transpose Tensor.matrix_transpose Tensor.mT",
)
def matrix_transpose(x: Array) -> Array:
    return np.matrix_transpose(x)


@api("paddle.moveaxis", MOVEMENT, COMMON, also="Tensor.moveaxis")
def moveaxis(x: Array, source: Any, destination: Any) -> Array:
    return np.moveaxis(x, source, destination)


@api("paddle.flip", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.flip reverse Tensor.reverse")
def flip(x: Array, axis: Any) -> Array:
    return np.flip(x, tuple(ints(axis)))


@api(
    "paddle.roll",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also="Tensor.roll",
    domain={"shifts": between(-7, 7)},
    keywords={"input": "x", "dims": "axis"},
)
def roll(x: Array, shifts: Any, axis: Any = None) -> Array:
    shifts, axes = ints(shifts), ints(axis)
    require(len(shifts) == max(len(axes), 1), "there is not one shift for each axis")
    return np.roll(x, shifts, axes or None)


@api("paddle.rot90", MOVEMENT, REAL + BOOL, gpu_dtypes=("float16",), also="Tensor.rot90")
def rot90(x: Array, k: int = 1, axes: Any = (0, 1)) -> Array:
    return np.rot90(x, k, axes)
