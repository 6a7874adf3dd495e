"""Signs, magnitudes and the parts of complex numbers."""

from typing import Any

import numpy as np

from paddle_conform.reference import COMPLEX, ELEMENTWISE, EXACT, FLOAT, HALF, REAL, SMALL_INT, Array, api, require
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, NUMBERS, all_forms
from paddle_conform.reference.elementwise.operands import promoted


@api(
    "paddle.abs",
    ELEMENTWISE,
    NUMBERS,
    gpu_dtypes=HALF,
    also=[all_forms("abs"), "Tensor.__abs__"],
    signed_zeros=True,
    **INPUT_AND_OUT,
)
def absolute(x: Array) -> Array:
    return np.abs(x)


@api(
    "paddle.neg",
    ELEMENTWISE,
    NUMBERS + SMALL_INT + HALF,
    also=[all_forms("neg"), "negative Tensor.negative Tensor.__neg__"],
    tolerance=EXACT,
    signed_zeros=True,
)
def neg(x: Array) -> Array:
    return -x


@api("paddle.positive", ELEMENTWISE, NUMBERS, gpu_dtypes=HALF, also="Tensor.__pos__", tolerance=EXACT)
def positive(x: Array) -> Array:
    return x


@api("paddle.sign", ELEMENTWISE, NUMBERS + SMALL_INT, gpu_dtypes=HALF, also="Tensor.sign", **INPUT_AND_OUT)
@api("paddle.sgn", ELEMENTWISE, FLOAT + COMPLEX, gpu_dtypes=("float16",), also="Tensor.sgn")
def sign(x: Array) -> Array:
    if not np.iscomplexobj(x):
        return np.sign(x)
    require(np.isfinite(x).all(), "an infinite complex number has no direction")
    return x / np.where(x == 0, 1, abs(x))


@api("paddle.signbit", ELEMENTWISE, REAL, gpu_dtypes=HALF, also="Tensor.signbit", gradient=False)
def signbit(x: Array) -> Array:
    return np.signbit(x)


@api("paddle.copysign", ELEMENTWISE, REAL + HALF, also=all_forms("copysign"), tolerance=EXACT, signed_zeros=True)
def copysign(x: Array, y: Any) -> Array:
    return x | np.zeros_like(y, bool) if x.dtype == bool else np.where(np.signbit(y), -abs(x), abs(x))


@api("paddle.heaviside", ELEMENTWISE, REAL, gpu_dtypes=HALF, also="Tensor.heaviside", tolerance=EXACT)
def heaviside(x: Array, y: Array) -> Array:
    require(not np.isnan(x).any(), "the documented cases leave out NaN")
    x, y = promoted(x, y)
    return np.where(x == 0, y, x > 0)


@api("paddle.real", ELEMENTWISE, COMPLEX, also="Tensor.real", tolerance=EXACT)
def real(x: Array) -> Array:
    return x.real


@api("paddle.imag", ELEMENTWISE, COMPLEX, also="Tensor.imag", tolerance=EXACT)
def imag(x: Array) -> Array:
    return x.imag


@api("paddle.conj", ELEMENTWISE, NUMBERS, gpu_dtypes=HALF, also="Tensor.conj", tolerance=EXACT)
def conj(x: Array) -> Array:
    return np.conj(x)


@api("paddle.angle", ELEMENTWISE, FLOAT + COMPLEX, also="Tensor.angle")
def angle(x: Array) -> Array:
    # Adding zero turns a real -0.0, which counts as non-negative, into 0.0.
    return np.angle(x if np.iscomplexobj(x) else x + 0.0)


@api("paddle.complex", ELEMENTWISE, tolerance=EXACT, out=True)
def from_parts(real: Array, imag: Array) -> Array:
    # `real + 1j * imag` would spread an infinity or a NaN to the other part.
    return np.stack(np.broadcast_arrays(real, imag), -1).view(complex)[..., 0]


@api("paddle.polar", ELEMENTWISE, also="Tensor.polar", out=True)
def polar(abs: Array, angle: Array) -> Array:
    return from_parts(abs * np.cos(angle), abs * np.sin(angle))
