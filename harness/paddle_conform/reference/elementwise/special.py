"""Error, gamma and Bessel functions, and logit."""

import numpy as np
import scipy

from paddle_conform.reference import ELEMENTWISE, FLOAT, HALF, REAL, Array, Interval, api, require
from paddle_conform.reference.domains import POSITIVE
from paddle_conform.reference.elementwise.declaring import all_forms, floating, methods
from paddle_conform.reference.elementwise.operands import as_float


def _log_gamma(x: Array) -> Array:
    # As in C, the logarithm of the magnitude is +inf at either infinity.
    return np.where(np.isinf(x), np.inf, scipy.special.gammaln(x))


def _unscaled(scaled: Array, x: Array) -> Array:
    # In two halves, because exp(|x|) overflows before a Bessel function does.
    half = np.exp(abs(x) / 2)
    return np.where(np.isinf(x), np.copysign(np.inf, scaled), scaled * half * half)


def _i0(x: Array) -> Array:
    return _unscaled(scipy.special.i0e(x), x)


def _i1(x: Array) -> Array:
    return _unscaled(scipy.special.i1e(x), x)


floating(
    "erf",
    lambda x: scipy.special.erf(x),
    lambda x: 2 / np.sqrt(np.pi) * np.exp(-(x**2)),
    dtypes=REAL,
    also="Tensor.erf erf_",
)
floating("erfinv", lambda x: scipy.special.erfinv(x), domain=Interval(-1, 1), dtypes=REAL, also=methods("erfinv"))
floating("lgamma", _log_gamma, dtypes=REAL)
floating("gammaln", _log_gamma, dtypes=FLOAT)
floating("digamma", lambda x: scipy.special.digamma(x), domain=POSITIVE, dtypes=REAL)
floating("i0", _i0, _i1, dtypes=REAL, gpu_dtypes=())
floating("i0e", lambda x: scipy.special.i0e(x), dtypes=REAL, gpu_dtypes=(), also="Tensor.i0e")
floating("i1", _i1, dtypes=REAL, gpu_dtypes=(), also="Tensor.i1")
floating("i1e", lambda x: scipy.special.i1e(x), dtypes=REAL, gpu_dtypes=(), also="Tensor.i1e")


@api("paddle.polygamma", ELEMENTWISE, REAL, also=all_forms("polygamma"), domain={"x": POSITIVE})
def polygamma(x: Array, n: int) -> Array:
    require(isinstance(n, int) and n >= 0, "n is a natural number")
    # The n-th derivative of digamma, as in the documented example; the formula above it is one order short.
    return scipy.special.polygamma(n, as_float(x))


@api(
    "paddle.multigammaln",
    ELEMENTWISE,
    gpu_dtypes=HALF,
    also=all_forms("multigammaln"),
    domain={"x": Interval(2, strict=True)},
)
def multigammaln(x: Array, p: int) -> Array:
    require(p >= 1, "p is at least 1")
    return p * (p - 1) / 4 * np.log(np.pi) + sum(_log_gamma(x - j / 2) for j in range(p))


_GAMMA_ARGUMENTS = dict.fromkeys("xy", Interval(0, strict=True))


@api("paddle.gammainc", ELEMENTWISE, also=all_forms("gammainc"), domain=_GAMMA_ARGUMENTS, no_grad="x")
def gammainc(x: Array, y: Array) -> Array:
    return scipy.special.gammainc(x, y)


@api("paddle.gammaincc", ELEMENTWISE, also=all_forms("gammaincc"), domain=_GAMMA_ARGUMENTS, no_grad="x")
def gammaincc(x: Array, y: Array) -> Array:
    return scipy.special.gammaincc(x, y)


@api("paddle.logit", ELEMENTWISE, gpu_dtypes=HALF, also=all_forms("logit"), domain={"x": Interval(0, 1)})
def logit(x: Array, eps: float | None = None) -> Array:
    x = as_float(x)
    return scipy.special.logit(np.clip(x, eps, 1 - eps) if eps else x)
