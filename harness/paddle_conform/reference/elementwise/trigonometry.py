"""Circular and hyperbolic functions, and their inverses."""

import numpy as np

from paddle_conform.reference import ELEMENTWISE, FLOAT, HALF, REAL, Array, Interval, api, typed
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, floating
from paddle_conform.reference.elementwise.operands import as_float, is_whole

_UNIT = Interval(-1, 1)

floating("sin", np.sin, np.cos, signed_zeros=True, **INPUT_AND_OUT)
floating("cos", np.cos, lambda x: -np.sin(x), **INPUT_AND_OUT)
floating("tan", np.tan, lambda x: np.cos(x) ** -2, signed_zeros=True)
floating("asin", np.arcsin, domain=_UNIT, signed_zeros=True)
floating("acos", np.arccos, domain=_UNIT, **INPUT_AND_OUT)
floating("atan", np.arctan, lambda x: 1 / (1 + x**2), signed_zeros=True)
floating("sinh", np.sinh, np.cosh, signed_zeros=True, **INPUT_AND_OUT)
floating("cosh", np.cosh, np.sinh, **INPUT_AND_OUT)
floating("tanh", np.tanh, signed_zeros=True, **INPUT_AND_OUT)
floating("asinh", np.arcsinh, lambda x: 1 / np.hypot(x, 1), signed_zeros=True)
floating("acosh", np.arccosh, lambda x: 1 / np.sqrt(x - 1) / np.sqrt(x + 1), domain=Interval(1), **INPUT_AND_OUT)
floating("atanh", np.arctanh, domain=_UNIT, signed_zeros=True, **INPUT_AND_OUT)
# The clip keeps pi * x finite, where the result is subnormal anyway. An infinity gives NaN, as in NumPy.
floating("sinc", lambda x: np.sinc(np.where(np.isfinite(x), np.clip(x, -5e307, 5e307), x)), dtypes=FLOAT)
floating("deg2rad", np.deg2rad, dtypes=REAL, gpu_dtypes=(), also="Tensor.deg2rad")
floating("rad2deg", np.rad2deg, dtypes=REAL, gpu_dtypes=(), also="Tensor.rad2deg")


@api("paddle.atan2", ELEMENTWISE, REAL, gpu_dtypes=HALF, also="Tensor.atan2", signed_zeros=True)
def atan2(x: Array, y: Array) -> Array:
    return typed(np.arctan2(x, y), "float64" if is_whole(x) else None)


@api("paddle.stanh", ELEMENTWISE, REAL, gpu_dtypes=HALF, also="Tensor.stanh")
def stanh(x: Array, scale_a: float = 0.67, scale_b: float = 1.7159) -> Array:
    return scale_b * np.tanh(scale_a * as_float(x))
