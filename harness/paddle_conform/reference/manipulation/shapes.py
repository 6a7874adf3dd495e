"""The same elements in the same order, under another shape."""

import math
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from paddle_conform.reference import ALL, BOOL, HALF, MOVEMENT, REAL, Array, Form, Module, Unsupported, api, require
from paddle_conform.reference.manipulation.arguments import COMMON, FIRST_AXIS, entries, factors, ints


def _with_in_place(name: str) -> list[str | Form]:
    return [f"Tensor.{name}", Form(f"{name}_", reshapes=True), Form(f"Tensor.{name}_", reshapes=True)]


@api(
    "paddle.reshape",
    MOVEMENT,
    ALL,
    also=_with_in_place("reshape"),
    domain={"shape": entries(lambda a: factors(a.shape, math.prod(a.x.shape)))},
)
def reshape(x: Array, shape: Any, *more_sizes: Any) -> Array:
    sizes = ints(shape, more_sizes)
    require(min(sizes, default=0) >= -1, "a size is below -1")
    try:
        return x.reshape([x.shape[i] if size == 0 else size for i, size in enumerate(sizes)])
    except (ValueError, IndexError):
        # A 0 copies the size of x. Where that cannot fit an empty x, the documentation is silent: it is a size of 0.
        return x.reshape(sizes)


@api(
    "paddle.flatten",
    MOVEMENT,
    (*REAL, "int8", "uint8"),
    gpu_dtypes=HALF,
    also=[*_with_in_place("flatten"), Form("nn.Flatten", defaults={"start_axis": 1})],
    keywords={"input": "x", "start_dim": "start_axis", "end_dim": "stop_axis"},
)
def flatten(x: Array, start_axis: int = 0, stop_axis: int = -1) -> Array:
    shape = x.shape or (1,)
    start, stop = (normalize_axis_index(axis, len(shape)) for axis in (start_axis, stop_axis))
    require(start <= stop, "start_axis is after stop_axis")
    return x.reshape(*shape[:start], math.prod(shape[start : stop + 1]), *shape[stop + 1 :])


@api("paddle.ravel", MOVEMENT, REAL, gpu_dtypes=HALF, also="Tensor.ravel")
def ravel(input: Array) -> Array:
    return input.ravel()


@api(
    "paddle.unflatten",
    MOVEMENT,
    REAL + BOOL,
    gpu_dtypes=HALF,
    also="Tensor.unflatten nn.Unflatten",
    domain={"shape": entries(lambda a: factors(a.shape, a.x.shape[a.axis]))},
    keywords={"input": "x", "dim": "axis", "sizes": "shape"},
)
def unflatten(x: Array, axis: int, shape: Any) -> Array:
    axis = normalize_axis_index(axis, x.ndim)
    sizes = np.arange(x.shape[axis]).reshape(ints(shape)).shape
    return x.reshape(*x.shape[:axis], *sizes, *x.shape[axis + 1 :])


@api(
    "paddle.squeeze",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also=_with_in_place("squeeze"),
    domain={"axis": FIRST_AXIS},
    keywords={"input": "x", "dim": "axis"},
)
def squeeze(x: Array, axis: Any = None) -> Array:
    # The documentation is silent on an empty list: it counts as no axis given, as in a reduction.
    axes = {normalize_axis_index(a, max(x.ndim, 1)) for a in ints(axis)} or range(x.ndim)
    return x.reshape([size for i, size in enumerate(x.shape) if size != 1 or i not in axes])


@api(
    "paddle.unsqueeze",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also=_with_in_place("unsqueeze"),
    domain={"axis": FIRST_AXIS},
    keywords={"input": "x", "dim": "axis"},
)
def unsqueeze(x: Array, axis: Any) -> Array:
    axes = ints(axis)
    rank = x.ndim + len(axes)
    if len({normalize_axis_index(one, rank) for one in axes}) < len(axes):
        raise Unsupported("axes are documented as those of the output, which leaves a repeated one undefined")
    return np.expand_dims(x, axes)


@api("paddle.atleast_1d", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.atleast_1d")
def atleast_1d(*inputs: Array) -> Any:
    return np.atleast_1d(*inputs)


@api("paddle.atleast_2d", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.atleast_2d")
def atleast_2d(*inputs: Array) -> Any:
    return np.atleast_2d(*inputs)


@api("paddle.atleast_3d", MOVEMENT, COMMON, gpu_dtypes=HALF, also="Tensor.atleast_3d")
def atleast_3d(*inputs: Array) -> Any:
    return np.atleast_3d(*inputs)


@api(
    "paddle.nn.Identity",
    MOVEMENT,
    REAL,
    gpu_dtypes=HALF,
    inputs="input",
    without=dict.fromkeys(["text-for-tensor", "unknown-keyword"], "it takes anything"),
)
def identity(*_args: Any, **_keywords: Any) -> Module:
    return Module(lambda input: input)
