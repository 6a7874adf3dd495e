"""Activations built on the exponential."""

import numpy as np
import scipy

from paddle_conform.reference import (
    COMPLEX,
    ELEMENTWISE,
    FLOAT,
    HALF,
    INT,
    Array,
    Effects,
    Form,
    Tolerance,
    api,
    require,
)

_INPUT = {"input": "x"}


def _logistic(x: Array) -> Array:
    return 1 / (1 + np.exp(-x)) if np.iscomplexobj(x) else scipy.special.expit(x * 1.0)


def _log_one_plus_exp(x: Array) -> Array:
    return np.log(1 + np.exp(x)) if np.iscomplexobj(x) else np.logaddexp(0, x)


def _gated(x: Array, gate: Array) -> Array:
    """The gates close faster than x grows, so the limit at -inf is 0."""
    return np.where(gate == 0, 0, x * gate)


def _elu_slope(x: Array, alpha: float) -> Array:
    return np.select([x > 0, x < 0], [1, alpha * np.exp(x)], np.nan)  # Zero may be a kink.


@api("paddle.nn.functional.elu", ELEMENTWISE, also="nn.functional.elu_ nn.ELU", derivative=_elu_slope)
def elu(x: Array, alpha: float = 1.0) -> Array:
    return np.where(x > 0, x, alpha * np.expm1(x))


@api("paddle.nn.functional.celu", ELEMENTWISE, gpu_dtypes=("float16",), also="nn.CELU")
def celu(x: Array, alpha: float = 1.0) -> Array:
    require(alpha != 0, "alpha is zero")
    return np.where(x > 0, x, alpha * np.expm1(x / alpha))


@api("paddle.nn.functional.selu", ELEMENTWISE, also="nn.SELU")
def selu(x: Array, scale: float = 1.0507009873554805, alpha: float = 1.6732632423543772) -> Array:
    require(scale > 1 and alpha >= 0, "scale must be above 1, and alpha not negative")
    return scale * elu(x, alpha)


@api(
    "paddle.nn.functional.gelu",
    ELEMENTWISE,
    also="nn.GELU",
    keywords=_INPUT,
    tolerance=Tolerance(floor=1, reason="The documented 1 + erf and 1 + tanh cancel for negative x."),
)
def gelu(x: Array, approximate: bool | str = False) -> Array:
    require(approximate in (True, False, "tanh", "none"), "unknown approximation")
    if approximate in (True, "tanh"):
        return _gated(x, _logistic(2 * np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
    return _gated(x, scipy.special.ndtr(x))


@api(
    "paddle.nn.functional.sigmoid",
    ELEMENTWISE,
    FLOAT + COMPLEX + INT,
    gpu_dtypes=HALF,
    also=["nn.Sigmoid sigmoid Tensor.sigmoid", Form("Tensor.sigmoid_", dtypes=FLOAT + COMPLEX)],
    keywords=_INPUT,
    out=True,
)
def sigmoid(x: Array) -> Array:
    return _logistic(x)


@api(
    "paddle.nn.functional.log_sigmoid",
    ELEMENTWISE,
    FLOAT + COMPLEX,
    also="nn.functional.logsigmoid nn.LogSigmoid",
    keywords=_INPUT,
)
def log_sigmoid(x: Array) -> Array:
    return -_log_one_plus_exp(-x)


@api("paddle.nn.functional.swish", ELEMENTWISE, also="nn.Swish")
def swish(x: Array) -> Array:
    return _gated(x, _logistic(x))


@api(
    "paddle.nn.functional.silu", ELEMENTWISE, FLOAT + COMPLEX, gpu_dtypes=HALF, also="nn.Silu nn.SiLU", keywords=_INPUT
)
def silu(x: Array, inplace: bool = False) -> Effects:
    return Effects(swish(x), written=x if inplace else None)


@api("paddle.nn.functional.softplus", ELEMENTWISE, FLOAT + COMPLEX, also="nn.Softplus")
def softplus(x: Array, beta: float = 1, threshold: float = 20) -> Array:
    # The docs leave out a negative beta and a complex x; the line is taken where the exponential is large.
    return np.where((beta * x).real > threshold, x, _log_one_plus_exp(beta * x) / beta)


@api("paddle.nn.functional.mish", ELEMENTWISE, also="nn.Mish")
def mish(x: Array) -> Array:
    return _gated(x, np.tanh(softplus(x)))


@api("paddle.nn.functional.softsign", ELEMENTWISE, FLOAT + COMPLEX, also="nn.Softsign")
def softsign(x: Array) -> Array:
    return np.where(np.isinf(x) & np.isrealobj(x), np.sign(x), x / (1 + abs(x)))


@api(
    "paddle.nn.functional.tanh",
    ELEMENTWISE,
    FLOAT + INT,
    gpu_dtypes=HALF,
    also=["nn.Tanh", Form("nn.functional.tanh_", dtypes=FLOAT)],
    keywords=_INPUT,
    out=True,
)
def tanh(x: Array) -> Array:
    return np.tanh(x * 1.0)


@api(
    "paddle.nn.functional.tanhshrink",
    ELEMENTWISE,
    also="nn.Tanhshrink",
    tolerance=Tolerance(floor=1, reason="The documented x - tanh(x) cancels near zero."),
)
def tanhshrink(x: Array) -> Array:
    return x - np.tanh(x)
