"""Cholesky, LU and QR, and what is built from their packed forms."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import COMPLEX, CONTRACTION, FLOAT, Array, Draw, Maker, Unsupported, UpTo, api, require
from paddle_conform.reference.linalg.matrices import (
    EITHER_TRIANGLE,
    POSITIVE_DEFINITE,
    WELL_CONDITIONED,
    adjoint,
    hermitian_from,
    require_matrices,
    require_square,
)


@api("paddle.linalg.cholesky", CONTRACTION, also="cholesky Tensor.cholesky", domain={"x": POSITIVE_DEFINITE})
def cholesky(x: Array, upper: bool = False) -> Array:
    return np.linalg.cholesky(hermitian_from(x, upper), upper=upper)


@api("paddle.linalg.lu", CONTRACTION, FLOAT + COMPLEX, also="Tensor.lu", domain={"x": WELL_CONDITIONED})
def lu(x: Array, pivot: bool = True, get_infos: bool = False) -> tuple[Array, ...]:
    """Pivots count from 1, and an info is the position of the first zero pivot, as in LAPACK."""
    require_matrices(x)
    if not pivot:
        raise Unsupported("the reference always pivots")
    batch = x.shape[:-2]
    packed, pivots, infos = x.copy(), np.zeros((*batch, min(x.shape[-2:])), np.int32), np.zeros(batch, np.int32)
    getrf = scipy.linalg.get_lapack_funcs("getrf", (x,))
    for index in np.ndindex(batch) if x.size else ():
        packed[index], pivots[index], infos[index] = getrf(x[index])
    return (packed, pivots + 1, infos)[: 3 if get_infos else 2]


def _pivots(draw: Draw, packed: Any) -> Array:
    """Each row is swapped with itself or a later one."""
    return draw.rng.integers(np.arange(draw.shape[-1]), packed.shape[-2], draw.shape) + 1


@api(
    "paddle.linalg.lu_unpack",
    CONTRACTION,
    FLOAT + COMPLEX,
    also="Tensor.lu_unpack",
    domain={"y": Maker(lambda draw: _pivots(draw, draw.args.x), "int32")},
)
def lu_unpack(x: Array, y: Array, unpack_ludata: bool = True, unpack_pivots: bool = True) -> tuple[Array, ...]:
    require_matrices(x)
    if not (unpack_ludata and unpack_pivots):
        raise Unsupported("nothing says what stands for a part that is not unpacked")
    rows, size = x.shape[-2], min(x.shape[-2:])
    require(y.shape == (*x.shape[:-2], size), "each step of the elimination has a pivot")
    require(np.all((y >= 1) & (y <= rows)), "a pivot is the number of a row")
    permutation = np.zeros((*x.shape[:-1], rows), x.dtype) + np.eye(rows)
    for *batch, i in np.ndindex(y.shape):
        matrix, j = permutation[*batch], y[*batch, i] - 1
        matrix[:, [i, j]] = matrix[:, [j, i]]
    return permutation, np.tril(x[..., :size], -1) + np.eye(rows, size), np.triu(x[..., :size, :])


@api(
    "paddle.linalg.lu_solve",
    CONTRACTION,
    FLOAT + COMPLEX,
    domain={"lu": EITHER_TRIANGLE, "pivots": Maker(lambda draw: _pivots(draw, draw.args.lu), "int32")},
)
def lu_solve(b: Array, lu: Array, pivots: Array, trans: str = "N") -> Array:
    require_square(lu)
    require_matrices(b)
    permutation, lower, upper = lu_unpack(lu, pivots)
    a = permutation @ lower @ upper
    return np.linalg.solve({"N": a, "T": adjoint(a).conj(), "C": adjoint(a)}[trans], b)


@api("paddle.linalg.qr", CONTRACTION, FLOAT + COMPLEX, also="Tensor.qr", domain={"x": WELL_CONDITIONED})
def qr(x: Array, mode: str = "reduced") -> UpTo:
    """The values may have any signs. The gradient is judged with those that Householder reflections give."""

    def of_r(r: Array) -> dict[str, Array]:
        return {"R^H R": adjoint(r) @ r, "R below the diagonal": np.tril(r, -1)}

    def of_both(q: Array, r: Array) -> dict[str, Array]:
        return {"Q R": q @ r, "Q^H Q": adjoint(q) @ q, "R below the diagonal": np.tril(r, -1)}

    result = np.linalg.qr(x, mode)  # type: ignore[call-overload]
    return UpTo(result, of_r) if mode == "r" else UpTo(tuple(result), of_both)


def _reflected(x: Array, tau: Array) -> Array:
    """Return the square product of the reflections that the columns of `x` hold below its diagonal."""
    require_matrices(x)
    rows = x.shape[-2]
    require(tau.shape[:-1] == x.shape[:-2] and tau.shape[-1] <= min(x.shape[-2:]), "tau does not fit x")
    vectors = np.tril(x, -1) + np.eye(*x.shape[-2:])
    product = np.zeros((*x.shape[:-1], rows), x.dtype) + np.eye(rows)
    for i in range(tau.shape[-1]):
        vector = vectors[..., i : i + 1]
        product = product - tau[..., i, None, None] * (product @ vector) @ adjoint(vector)
    return product


# With these no reflection lengthens a vector by much, so that rounding errors do not grow.
_REFLECTIONS = {
    "x": Maker(lambda draw: draw.uniform() / np.sqrt(max(draw.shape[-2:], default=1) or 1)),
    "tau": Maker(lambda draw: 1.25 + draw.uniform(-0.25, 0.25)),
}


@api(
    "paddle.linalg.householder_product",
    CONTRACTION,
    FLOAT + COMPLEX,
    also="Tensor.householder_product",
    domain=_REFLECTIONS,
)
def householder_product(x: Array, tau: Array) -> Array:
    require(x.shape[-2] >= x.shape[-1], "x has no more columns than rows")
    return _reflected(x, tau)[..., : x.shape[-1]]


@api("paddle.linalg.ormqr", CONTRACTION, FLOAT + COMPLEX, also="Tensor.ormqr", domain=_REFLECTIONS)
def ormqr(x: Array, tau: Array, y: Array, left: bool = True, transpose: bool = False) -> Array:
    require(tau.shape[-1] == min(x.shape[-2:]) and x.shape[:-2] == y.shape[:-2], "tau or y does not fit x")
    q = adjoint(_reflected(x, tau)) if transpose else _reflected(x, tau)
    return q @ y if left else y @ q
