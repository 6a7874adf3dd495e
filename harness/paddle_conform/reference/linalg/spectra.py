"""Singular values and eigenvalues. Their vectors are free in sign or phase, so only the values are differentiated."""

import numpy as np

from paddle_conform.reference import COMPLEX, CONTRACTION, FLOAT, Array, Draw, Maker, UpTo, api, require
from paddle_conform.reference.linalg.matrices import (
    HERMITIAN,
    ITERATED,
    WELL_CONDITIONED,
    adjoint,
    hermitian_from,
    of_rank,
    require_matrices,
)


def _svd_invariants(u: Array, s: Array, vh: Array) -> dict[str, Array]:
    size = s.shape[-1]
    product = u[..., :size] * s[..., None, :] @ vh[..., :size, :]
    return {"S": s, "U S V^H": product, "U^H U": adjoint(u) @ u, "V^H V": vh @ adjoint(vh)}


@api(
    "paddle.linalg.svd",
    CONTRACTION,
    FLOAT + COMPLEX,
    domain={"x": WELL_CONDITIONED},
    smooth_outputs=(1,),
    tolerance=ITERATED,
)
def svd(x: Array, full_matrices: bool = False) -> UpTo:
    return UpTo(tuple(np.linalg.svd(x, full_matrices)), _svd_invariants)


@api("paddle.linalg.svdvals", CONTRACTION, domain={"x": WELL_CONDITIONED})
def svdvals(x: Array) -> Array:
    return np.linalg.svdvals(x)


_DEFAULT_RANK = 6


def _rank_q(draw: Draw) -> Array:
    return of_rank(draw, _DEFAULT_RANK if draw.args.q is None else draw.args.q)


def _truncated_svd(x: Array, q: int | None) -> UpTo:
    """The randomised method is exact for a matrix of rank `q`, which is what the makers give."""
    require_matrices(x)
    q = min(_DEFAULT_RANK, *x.shape[-2:]) if q is None else q
    require(0 <= q <= min(x.shape[-2:]), "the matrix cannot have that rank")
    u, s, vh = np.linalg.svd(x, full_matrices=False)
    return UpTo((u[..., :q], s[..., :q], adjoint(vh)[..., :q]), lambda u, s, v: _svd_invariants(u, s, adjoint(v)))


# Added to x where M is given, so that `x - M` has rank q.
_MEAN = 0.25


@api(
    "paddle.linalg.svd_lowrank",
    CONTRACTION,
    also="Tensor.svd_lowrank",
    domain={
        "x": Maker(lambda draw: _rank_q(draw) + (0 if draw.args.M is None else _MEAN)),
        "M": Maker(lambda draw: np.full(draw.shape, _MEAN)),
    },
    smooth_outputs=(1,),
    tolerance=ITERATED,
)
def svd_lowrank(x: Array, q: int | None = None, niter: int = 2, M: Array = None) -> UpTo:
    return _truncated_svd(x if M is None else x - np.broadcast_to(M, x.shape), q)


@api(
    "paddle.linalg.pca_lowrank",
    CONTRACTION,
    also="Tensor.pca_lowrank",
    domain={"x": Maker(_rank_q)},
    smooth_outputs=(1,),
    tolerance=ITERATED,
)
def pca_lowrank(x: Array, q: int | None = None, center: bool = True, niter: int = 2) -> UpTo:
    return _truncated_svd(x - x.mean(-2, keepdims=True) if center else x, q)


def _hermitian(x: Array, uplo: str) -> Array:
    require(uplo in ("L", "U"), "UPLO is L or U")
    return hermitian_from(x, upper=uplo == "U")


@api(
    "paddle.linalg.eigh",
    CONTRACTION,
    FLOAT + COMPLEX,
    domain={"x": HERMITIAN},
    smooth_outputs=(0,),
    tolerance=ITERATED,
)
def eigh(x: Array, UPLO: str = "L") -> UpTo:
    return UpTo(
        tuple(np.linalg.eigh(_hermitian(x, UPLO))),
        lambda w, v: {"eigenvalues": w, "V W V^H": v * w[..., None, :] @ adjoint(v), "V^H V": adjoint(v) @ v},
    )


@api("paddle.linalg.eigvalsh", CONTRACTION, FLOAT + COMPLEX, also="eigvalsh Tensor.eigvalsh", domain={"x": HERMITIAN})
def eigvalsh(x: Array, UPLO: str = "L") -> Array:
    return np.linalg.eigvalsh(_hermitian(x, UPLO))


def _in_any_order(values: Array) -> Array:
    """Sort along a slanted line, on which conjugate pairs do not tie."""
    return np.take_along_axis(values, np.argsort(values.real + values.imag / np.pi), -1)


@api(
    "paddle.linalg.eig",
    CONTRACTION,
    FLOAT + COMPLEX,
    cpu_only=True,
    also="Tensor.eig",
    domain={"x": WELL_CONDITIONED},
    smooth_outputs=(0,),
    tolerance=ITERATED,
)
def eig(x: Array) -> UpTo:
    """The values may come in any order. The gradient is judged in LAPACK's, which is the only backend."""

    def invariants(w: Array, v: Array) -> dict[str, Array]:
        # The residual is added to x, so that it is judged against the size of x.
        residual = x @ v - v * w[..., None, :]
        return {"eigenvalues": _in_any_order(w), "X + X V - V W": x + residual, "|V|": np.linalg.norm(v, axis=-2)}

    return UpTo(tuple(part.astype(complex) for part in np.linalg.eig(x)), invariants)


@api(
    "paddle.linalg.eigvals",
    CONTRACTION,
    FLOAT + COMPLEX,
    cpu_only=True,
    also="Tensor.eigvals",
    domain={"x": WELL_CONDITIONED},
    gradient=False,
    tolerance=ITERATED,
)
def eigvals(x: Array) -> UpTo:
    return UpTo(np.linalg.eigvals(x).astype(complex), lambda w: {"eigenvalues": _in_any_order(w)})
