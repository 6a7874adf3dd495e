"""Norms, distances and covariances."""

from typing import Any

import numpy as np

from paddle_conform.reference import (
    COMPLEX,
    CONTRACTION,
    FLOAT,
    HALF,
    REDUCTION,
    Array,
    Interval,
    Maker,
    api,
    require,
    typed,
)
from paddle_conform.reference.linalg.matrices import WELL_CONDITIONED, require_matrices, require_square
from paddle_conform.reference.reduction.totals import axes_of


def _p_norm(x: Array, p: float, axes: Any = None, keepdim: bool = False) -> Array:
    if p == 0:
        return np.sum(x != 0, axes, np.float64, keepdims=keepdim)
    if np.isinf(p):
        return (np.max if p > 0 else np.min)(abs(x), axes, keepdims=keepdim)
    return np.sum(abs(x) ** p, axes, keepdims=keepdim) ** (1 / p)


@api(
    "paddle.linalg.vector_norm",
    REDUCTION,
    FLOAT + COMPLEX,
    gpu_dtypes=HALF,
    keywords={"ord": "p", "dim": "axis"},
    out=True,
)
def vector_norm(
    x: Array, p: float | None = 2.0, axis: Any = None, keepdim: bool = False, *, dtype: str | None = None
) -> Any:
    """Without `axis` all elements count, as in the docstring's examples, although its text names the last axis."""
    require(not isinstance(p, str), "p is a number")
    return typed(_p_norm(x, 2 if p is None else p, axes_of(x, axis), keepdim), dtype)


@api("paddle.linalg.matrix_norm", CONTRACTION)
def matrix_norm(x: Array, p: Any = "fro", axis: Any = (-2, -1), keepdim: bool = False) -> Array:
    require(np.size(axis) == 2, "a matrix has two axes")
    return np.linalg.norm(x, p, tuple(axis), keepdim)


@api(
    "paddle.linalg.norm",
    REDUCTION,
    gpu_dtypes=HALF,
    also="norm Tensor.norm",
    keywords={"input": "x", "ord": "p", "dim": "axis"},
    out=True,
)
def norm(x: Array, p: Any = None, axis: Any = None, keepdim: bool = False, *, dtype: str | None = None) -> Any:
    if p == "nuc" and axis is None:
        axis = range(x.ndim)
    if np.size(axis) == 2:
        return typed(matrix_norm(x, "fro" if p is None else p, axis, keepdim), dtype)
    return vector_norm(x, 2 if p == "fro" else p, axis, keepdim, dtype=dtype)


@api("paddle.linalg.cond", CONTRACTION, also="Tensor.cond", domain={"x": WELL_CONDITIONED})
def cond(x: Array, p: Any = None) -> Array:
    (require_matrices if p in (None, 2, -2) else require_square)(x)
    return np.linalg.cond(x, p) if 0 not in x.shape[:-2] else np.zeros(x.shape[:-2])


@api("paddle.dist", REDUCTION, gpu_dtypes=HALF, also="Tensor.dist")
def dist(x: Array, y: Array, p: float = 2) -> Array:
    return _p_norm(x - y, p)


@api("paddle.cdist", CONTRACTION, also="Tensor.cdist")
def cdist(x: Array, y: Array, p: float = 2.0, compute_mode: str = "use_mm_for_euclid_dist_if_necessary") -> Array:
    require(p >= 0 and x.shape[-1] == y.shape[-1], "p is not negative, and the points have one length")
    return _p_norm(x[..., :, None, :] - y[..., None, :, :], p, -1)


@api("paddle.pdist", CONTRACTION, also="nn.functional.pdist")
def pdist(x: Array, p: float = 2.0) -> Array:
    require(x.ndim == 2, "the points are the rows of a matrix")
    first, second = np.triu_indices(len(x), 1)
    return _p_norm(x[first] - x[second], p, -1)


@api(
    "paddle.linalg.cov",
    CONTRACTION,
    also="Tensor.cov",
    domain={
        "fweights": Maker(lambda draw: draw.rng.integers(1, 5, draw.shape), "int64"),
        "aweights": Interval(0, strict=True),
    },
    no_grad="fweights",
)
def cov(x: Array, rowvar: bool = True, ddof: bool = True, fweights: Array = None, aweights: Array = None) -> Array:
    require(x.ndim in (1, 2), "x is a vector or a matrix")
    variables = np.atleast_2d(x if rowvar else x.T)
    count = variables.shape[1]
    require(count, "there are no observations")
    require(all(w is None or w.shape == (count,) for w in (fweights, aweights)), "each observation has a weight")
    return np.cov(variables, ddof=int(ddof), fweights=fweights, aweights=aweights)


@api("paddle.linalg.corrcoef", CONTRACTION, also="Tensor.corrcoef")
def corrcoef(x: Array, rowvar: bool = True) -> Array:
    covariance = cov(x, rowvar)
    deviations = np.sqrt(np.diag(np.atleast_2d(covariance)))
    return covariance / np.outer(deviations, deviations).reshape(covariance.shape)
