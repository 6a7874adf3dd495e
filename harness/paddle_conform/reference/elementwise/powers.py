"""Powers, exponentials and logarithms."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import ELEMENTWISE, HALF, REAL, Array, Form, Interval, api, require
from paddle_conform.reference.domains import NONZERO, POSITIVE
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, NUMBERS, all_forms, floating, methods
from paddle_conform.reference.elementwise.operands import as_float, is_whole, promoted

floating("exp", np.exp, np.exp, also=methods("exp"), **INPUT_AND_OUT)
# NumPy's expm1 and log1p lose precision on complex numbers.
floating(
    "expm1", lambda x: scipy.special.expm1(x), np.exp, also="Tensor.expm1 expm1_", signed_zeros=True, **INPUT_AND_OUT
)
floating(
    "log1p", lambda x: scipy.special.log1p(x), lambda x: 1 / (1 + x), Interval(-1), signed_zeros=True, **INPUT_AND_OUT
)
floating("log", np.log, np.reciprocal, POSITIVE, **INPUT_AND_OUT)
floating("log2", np.log2, lambda x: 1 / (x * np.log(2)), POSITIVE, **INPUT_AND_OUT)
floating("log10", np.log10, lambda x: 1 / (x * np.log(10)), POSITIVE, **INPUT_AND_OUT)
floating("sqrt", np.sqrt, lambda x: 0.5 * x**-0.5, POSITIVE, also=methods("sqrt"), signed_zeros=True, **INPUT_AND_OUT)
floating(
    "rsqrt", lambda x: 1 / np.sqrt(x), lambda x: -0.5 * x**-1.5, POSITIVE, REAL, also=methods("rsqrt"), **INPUT_AND_OUT
)
floating("reciprocal", lambda x: 1 / x, lambda x: -1 / x**2, NONZERO, also=methods("reciprocal"))


@api("paddle.square", ELEMENTWISE, NUMBERS, gpu_dtypes=HALF, also=all_forms("square"), derivative=lambda x: 2 * x)
def square(x: Array) -> Array:
    return x * x


@api("paddle.Tensor.__pow__", ELEMENTWISE, NUMBERS, gpu_dtypes=HALF, also=[Form("Tensor.__rpow__", order="y x")])
def power_operator(x: Any, y: Any) -> Array:
    x, y = promoted(x, y)
    if is_whole(x) and is_whole(y):
        require(np.all(y >= 0), "an integer has no negative integer power")
        limit = np.iinfo(np.result_type(x, y)).max
        require(np.all(np.power(np.abs(x * 1.0), y) <= limit), "the power overflows")
        return np.power(x, y)
    require(not np.iscomplexobj(x) or np.isfinite(x).all(), "an infinite complex number has no defined power")
    return np.float_power(x, y)


@api(
    "paddle.pow",
    ELEMENTWISE,
    NUMBERS,
    gpu_dtypes=HALF,
    also=all_forms("pow"),
    keywords={"input": "x", "exponent": "y"},
    out=True,
)
def power(x: Array, y: Any) -> Array:
    """Unlike the operator, it keeps the dtype of x beside a scalar."""
    if is_whole(x) and isinstance(y, float):
        require(y.is_integer(), "integers cannot hold a fractional power")
        y = int(y)
    return power_operator(x, y)


@api("paddle.logaddexp", ELEMENTWISE, REAL, gpu_dtypes=HALF, also="Tensor.logaddexp")
def logaddexp(x: Array, y: Array) -> Array:
    return np.logaddexp(as_float(x), as_float(y))


@api("paddle.hypot", ELEMENTWISE, REAL, also=all_forms("hypot"))
def hypot(x: Array, y: Array) -> Array:
    return np.hypot(as_float(x), as_float(y))


@api("paddle.ldexp", ELEMENTWISE, REAL, also=all_forms("ldexp"), domain={"y": Interval(-12, 12, strict=True)})
def ldexp(x: Array, y: Array) -> Array:
    # In two halves, because 2**y alone may overflow where the product does not.
    return as_float(x) * np.exp2(y / 2) * np.exp2(y / 2)
