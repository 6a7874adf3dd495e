"""Broadcast, tile and repeat."""

import itertools
from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, COMPLEX, HALF, MOVEMENT, REAL, Array, Unsupported, api, require
from paddle_conform.reference.manipulation.arguments import COMMON, between, entries, ints, length_of

_OUTGROWS_MEMORY = {"large": "the result grows as the product of the lengths"}
_WIDER = entries(lambda a: [2] * (length_of(a.shape) - len(a.x.shape)) + [2 if n == 1 else n for n in a.x.shape])


@api(
    "paddle.expand",
    MOVEMENT,
    (*COMMON, "uint8"),
    gpu_dtypes=HALF,
    also="Tensor.expand broadcast_to Tensor.broadcast_to",
    domain={"shape": _WIDER},
    keywords={"input": "x", "size": "shape"},
)
def expand(x: Array, shape: Any, *more_sizes: Any) -> Array:
    sizes = ints(shape, more_sizes)
    return np.broadcast_to(x, [x.shape[i] if size == -1 else size for i, size in enumerate(sizes, -len(sizes))])


@api("paddle.expand_as", MOVEMENT, REAL + BOOL, also="Tensor.expand_as", no_grad="y")
def expand_as(x: Array, y: Array) -> Array:
    return np.broadcast_to(x, y.shape)


@api("paddle.broadcast_tensors", MOVEMENT, COMMON, gpu_dtypes=("float16",))
def broadcast_tensors(input: list[Array]) -> Any:
    return np.broadcast_arrays(*input)


@api("paddle.broadcast_shape", MOVEMENT)
def broadcast_shape(x_shape: Any, y_shape: Any) -> Any:
    return broadcast_shapes(x_shape, y_shape)


@api("paddle.broadcast_shapes", MOVEMENT)
def broadcast_shapes(*shapes: Any) -> Any:
    if any(-1 in shape for shape in shapes):
        raise Unsupported("the documentation does not say how an unknown size is broadcast")
    return np.broadcast_shapes(*shapes)


@api(
    "paddle.tile",
    MOVEMENT,
    COMMON,
    gpu_dtypes=HALF,
    also="Tensor.tile",
    domain={"repeat_times": between(1, 3)},
    keywords={"input": "x", "dims": "repeat_times"},
)
def tile(x: Array, repeat_times: Any) -> Array:
    return np.tile(x, ints(repeat_times))


@api("paddle.Tensor.repeat", MOVEMENT, REAL, gpu_dtypes=HALF, domain={"repeats": between(1, 3)})
def repeat(input: Array, repeats: Any, *more_repeats: Any) -> Array:
    return tile(input, [repeats, more_repeats])


@api(
    "paddle.repeat_interleave",
    MOVEMENT,
    REAL,
    also="Tensor.repeat_interleave",
    domain={"repeats": between(1, 3)},
    keywords={"input": "x", "dim": "axis"},
)
def repeat_interleave(x: Array, repeats: Any, axis: int | None = None, *, output_size: int | None = None) -> Array:
    result = np.repeat(x, repeats, axis)
    require(output_size in (None, result.shape[axis or 0]), "output_size is not the sum of the repeats")
    return result


@api("paddle.meshgrid", MOVEMENT, REAL + COMPLEX, gpu_dtypes=HALF, without=_OUTGROWS_MEMORY)
def meshgrid(*args: Any, indexing: Any = None) -> Any:
    vectors = args[0] if isinstance(args[0], list | tuple) else args
    require(all(vector.ndim <= 1 for vector in vectors), "an input is not a vector")
    return np.meshgrid(*vectors, indexing=indexing or "ij")


@api("paddle.cartesian_prod", MOVEMENT, REAL + COMPLEX, gpu_dtypes=HALF, without=_OUTGROWS_MEMORY)
def cartesian_prod(x: list[Array]) -> Array:
    require(all(vector.ndim == 1 for vector in x), "an input is not a vector")
    return x[0] if len(x) == 1 else np.stack([grid.ravel() for grid in meshgrid(x)], 1)


@api(
    "paddle.combinations", MOVEMENT, REAL, gpu_dtypes=("float16",), also="Tensor.combinations", without=_OUTGROWS_MEMORY
)
def combinations(x: Array, r: int = 2, with_replacement: bool = False) -> Array:
    require(x.ndim == 1, "x is not a vector")
    if r == 0:
        raise Unsupported("the shape of no choices is not documented")
    choose = itertools.combinations_with_replacement if with_replacement else itertools.combinations
    return x[np.array(list(choose(range(len(x)), r)), int).reshape(-1, r)]
