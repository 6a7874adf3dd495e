"""Linear systems, inverses, determinants and functions of a matrix."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.model import dtypes
from paddle_conform.reference import COMPLEX, CONTRACTION, FLOAT, Array, Interval, api, require
from paddle_conform.reference.linalg.matrices import (
    CHOLESKY_FACTOR,
    EITHER_TRIANGLE,
    HERMITIAN_IF_SAID,
    ITERATED,
    WELL_CONDITIONED,
    adjoint,
    hermitian_from,
    require_matrices,
    require_square,
    triangle,
)

_INVERTIBLE = {"x": WELL_CONDITIONED}
_THRESHOLD = Interval(0, 2, strict=True)


@api("paddle.linalg.inv", CONTRACTION, FLOAT + COMPLEX, also="inverse Tensor.inverse", domain=_INVERTIBLE)
def inv(x: Array) -> Array:
    return np.linalg.inv(x)


@api(
    "paddle.linalg.pinv",
    CONTRACTION,
    FLOAT + COMPLEX,
    also="Tensor.pinv",
    domain={"x": HERMITIAN_IF_SAID},
    no_grad="rcond",
    tolerance=ITERATED,
)
def pinv(x: Array, rcond: Any = 1e-15, hermitian: bool = False) -> Array:
    require_matrices(x)
    return np.linalg.pinv(hermitian_from(x) if hermitian else x, rcond)


@api("paddle.linalg.det", CONTRACTION, FLOAT + COMPLEX, domain=_INVERTIBLE)
def det(x: Array) -> Array:
    return np.linalg.det(x)


@api("paddle.linalg.slogdet", CONTRACTION, FLOAT + COMPLEX, also="Tensor.slogdet", domain=_INVERTIBLE)
def slogdet(x: Array) -> Array:
    return np.stack(np.linalg.slogdet(x))


@api("paddle.linalg.matrix_power", CONTRACTION, also="Tensor.matrix_power", domain=_INVERTIBLE)
def matrix_power(x: Array, n: int) -> Array:
    return np.linalg.matrix_power(x, n)


@api("paddle.linalg.matrix_exp", CONTRACTION, domain=_INVERTIBLE)
def matrix_exp(x: Array) -> Array:
    require_square(x)
    return scipy.linalg.expm(x) if x.size else x


@api(
    "paddle.linalg.matrix_rank",
    CONTRACTION,
    FLOAT + COMPLEX,
    domain={"x": HERMITIAN_IF_SAID, "tol": _THRESHOLD, "atol": _THRESHOLD, "rtol": Interval(0, 1, strict=True)},
    gradient=False,
)
def matrix_rank(
    x: Array, tol: Any = None, hermitian: bool = False, atol: Any = None, rtol: Any = None, *, input_dtype: str
) -> Array:
    require_matrices(x)
    require(tol is None or (atol is None and rtol is None), "tol goes alone")
    values = np.linalg.svdvals(hermitian_from(x) if hermitian else x)
    if tol is None:
        atol = 0 if atol is None else atol
        if rtol is None:
            rtol = np.where(atol > 0, 0, max(x.shape[-2:]) * dtypes.epsilon(input_dtype))
        tol = np.maximum(atol, values.max(-1, initial=0) * rtol)
    return np.sum(values > np.asarray(tol)[..., None], -1)


@api(
    "paddle.linalg.solve",
    CONTRACTION,
    also="Tensor.solve",
    domain=_INVERTIBLE,
    keywords={"A": "x", "B": "y"},
    out=True,
)
def solve(x: Array, y: Array, left: bool = True) -> Array:
    if not left:
        return adjoint(np.linalg.solve(adjoint(x), adjoint(y)))
    if y.ndim == 1 or y.shape == x.shape[:-1]:
        return np.linalg.solve(x, y[..., None])[..., 0]
    return np.linalg.solve(x, y)


@api("paddle.linalg.triangular_solve", CONTRACTION, FLOAT + COMPLEX, domain={"x": EITHER_TRIANGLE})
def triangular_solve(
    x: Array, y: Array, upper: bool = True, transpose: bool = False, unitriangular: bool = False
) -> Array:
    require_square(x)
    require_matrices(y)
    size = x.shape[-1]
    require(y.shape[-2] == size, "y has a row for each equation")
    if transpose:
        x, upper = np.swapaxes(x, -1, -2), not upper
    solution = np.zeros(np.broadcast_shapes(x.shape[:-2], y.shape[:-2]) + y.shape[-2:], y.dtype)
    for i in reversed(range(size)) if upper else range(size):
        known = slice(i + 1, None) if upper else slice(i)
        rest = y[..., i, :] - (x[..., i, None, known] @ solution[..., known, :])[..., 0, :]
        solution[..., i, :] = rest if unitriangular else rest / x[..., i, i, None]
    return solution


def _from_factor(factor: Array, upper: bool) -> Array:
    require_square(factor)
    return adjoint(factor) @ factor if upper else factor @ adjoint(factor)


@api("paddle.linalg.cholesky_solve", CONTRACTION, also="Tensor.cholesky_solve", domain={"y": CHOLESKY_FACTOR})
def cholesky_solve(x: Array, y: Array, upper: bool = False) -> Array:
    require_matrices(x)
    return np.linalg.solve(_from_factor(triangle(y, upper), upper), x)


@api("paddle.linalg.cholesky_inverse", CONTRACTION, also="Tensor.cholesky_inverse", domain={"x": CHOLESKY_FACTOR})
def cholesky_inverse(x: Array, upper: bool = False) -> Array:
    """The documented formula multiplies the whole of `x`, so both triangles get a gradient."""
    require(x.ndim == 2, "it takes no batches")
    return np.linalg.inv(_from_factor(x, upper))


@api("paddle.linalg.lstsq", CONTRACTION, also="Tensor.lstsq", domain=_INVERTIBLE, gradient=False, tolerance=ITERATED)
def lstsq(
    x: Array, y: Array, rcond: float | None = None, driver: str | None = None, *, input_dtype: str
) -> tuple[Any, ...]:
    """The docs name no dtype for the rank. It is LAPACK's int32, and an index's int64 where there is none."""
    require_matrices(x)
    require_matrices(y)
    rows, columns = x.shape[-2:]
    rcond = max(rows, columns) * dtypes.epsilon(input_dtype) if rcond is None else rcond
    solution = np.linalg.pinv(x, rcond) @ y
    rank, nothing = matrix_rank(x, rtol=rcond, input_dtype=input_dtype), np.zeros(0)
    return (
        solution,
        np.sum((x @ solution - y) ** 2, -2) if rows > columns and np.all(rank == columns) else nothing,
        np.zeros(0, np.int64) if driver == "gels" else rank.astype(np.int32),
        np.linalg.svdvals(x) if driver in ("gelsd", "gelss") else nothing,
    )
