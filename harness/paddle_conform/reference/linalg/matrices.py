"""What the family shares: checks of shapes, and makers of matrices on which a result is well determined."""

from collections.abc import Callable

import numpy as np

from paddle_conform.reference import Array, Draw, Maker, Tolerance, require

ITERATED = Tolerance(64, reason="iteration leaves an error of epsilon times the matrix's size, also in the reference")


def adjoint(x: Array) -> Array:
    return np.swapaxes(x, -1, -2).conj()


def require_matrices(x: Array) -> None:
    require(x.ndim >= 2, "a matrix has two dimensions")


def require_square(x: Array) -> None:
    require(x.ndim >= 2 and x.shape[-1] == x.shape[-2], "the matrix is not square")


def triangle(x: Array, upper: bool, diagonal: bool = True) -> Array:
    skip = 0 if diagonal else 1
    return np.triu(x, skip) if upper else np.tril(x, -skip)


def hermitian_from(x: Array, upper: bool = False) -> Array:
    """Return the Hermitian matrix that one triangle of `x` stands for.

    The gradient by a Hermitian matrix is Hermitian by convention. So where the triangles differ by no more
    than a finite difference moves them, both count alike.
    """
    require_square(x)
    if np.all(abs(x - adjoint(x)) <= 1e-3 * abs(x).max(initial=0)):
        return (x + adjoint(x)) / 2
    half = triangle(x, upper, diagonal=False)
    return half + adjoint(half) + x.real * np.eye(x.shape[-1])


def _matrices(make: Callable[[Draw], Array]) -> Maker:
    """Leave what is no matrix, or has no element, to chance."""
    return Maker(lambda draw: make(draw) if len(draw.shape) >= 2 and all(draw.shape) else draw.uniform())


def _orthonormal(draw: Draw, rows: int, columns: int) -> Array:
    real, imaginary = draw.rng.normal(size=(2, *draw.shape[:-2], rows, columns))
    return np.linalg.qr(real + 1j * imaginary if "complex" in draw.dtype else real).Q


def _spectrum(draw: Draw, count: int) -> Array:
    """Values between 1/2 and 2 that keep their distance from each other, shaped to scale columns."""
    return 2 ** (2 * (np.arange(count) + draw.rng.uniform(0.3, 0.7, (*draw.shape[:-2], 1, count))) / count - 1)


def of_rank(draw: Draw, rank: int) -> Array:
    rows, columns = draw.shape[-2:]
    rank = min(rank, rows, columns)
    return _orthonormal(draw, rows, rank) * _spectrum(draw, rank) @ adjoint(_orthonormal(draw, columns, rank))


def _well_conditioned(draw: Draw) -> Array:
    return of_rank(draw, min(draw.shape[-2:]))


def _hermitian(draw: Draw, definite: bool = False) -> Array:
    size = draw.shape[-1]
    if size != draw.shape[-2]:
        return draw.uniform()
    vectors = _orthonormal(draw, size, size)
    x = vectors * _spectrum(draw, size) * (1 if definite else (-1) ** np.arange(size)) @ adjoint(vectors)
    return (x + adjoint(x)) / 2


def _dominant_diagonal(draw: Draw) -> Array:
    rows, columns = draw.shape[-2:]
    return draw.uniform() / np.sqrt(columns) + np.eye(rows, columns) * draw.rng.uniform(1.5, 2.5, draw.shape)


WELL_CONDITIONED = _matrices(_well_conditioned)
HERMITIAN = _matrices(_hermitian)
POSITIVE_DEFINITE = _matrices(lambda draw: _hermitian(draw, definite=True))
HERMITIAN_IF_SAID = _matrices(lambda draw: (_hermitian if draw.args.hermitian else _well_conditioned)(draw))
# Either triangle is well conditioned, and the other one holds values that must not be read.
EITHER_TRIANGLE = _matrices(_dominant_diagonal)
CHOLESKY_FACTOR = _matrices(lambda draw: triangle(_dominant_diagonal(draw), draw.args.upper))
