"""Rounding, and the representation of floating-point numbers."""

from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference import ELEMENTWISE, EXACT, HALF, REAL, Array, Tolerance, Unsupported, api, require, typed
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, NUMBERS, all_forms, methods
from paddle_conform.reference.elementwise.operands import is_whole


@api("paddle.ceil", ELEMENTWISE, REAL + HALF, also=methods("ceil"), tolerance=EXACT, signed_zeros=True, **INPUT_AND_OUT)
def ceil(x: Array) -> Array:
    return x if is_whole(x) else np.ceil(x)


@api(
    "paddle.floor", ELEMENTWISE, REAL + HALF, also=methods("floor"), tolerance=EXACT, signed_zeros=True, **INPUT_AND_OUT
)
def floor(x: Array) -> Array:
    return x if is_whole(x) else np.floor(x)


@api(
    "paddle.round",
    ELEMENTWISE,
    NUMBERS,
    gpu_dtypes=HALF,
    also=methods("round"),
    tolerance=Tolerance(2),
    **INPUT_AND_OUT,
)
def round_(x: Array, decimals: int = 0) -> Array:
    """The docs are silent on halves, which go to the even neighbour, as in NumPy and PyTorch."""
    rounded = np.round(x, decimals)
    # NumPy scales by a power of ten, which overflows for numbers that have no decimals to lose.
    return np.where(np.isfinite(rounded), rounded, x)


@api("paddle.trunc", ELEMENTWISE, REAL, also=all_forms("trunc"), tolerance=EXACT, signed_zeros=True)
def trunc(input: Array) -> Array:
    return input if is_whole(input) else np.trunc(input)


@api("paddle.frac", ELEMENTWISE, REAL, also=all_forms("frac"), tolerance=EXACT, **INPUT_AND_OUT)
def frac(x: Array) -> Array:
    return x - trunc(x)


@api("paddle.nan_to_num", ELEMENTWISE, also=all_forms("nan_to_num"), tolerance=EXACT)
def nan_to_num(
    x: Array, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None, *, input_dtype: str
) -> Array:
    top = float(dtypes.float_info(input_dtype).max)
    return np.nan_to_num(
        x, nan=nan, posinf=top if posinf is None else posinf, neginf=-top if neginf is None else neginf
    )


@api("paddle.nextafter", ELEMENTWISE, also="Tensor.nextafter", tolerance=EXACT, gradient=False)
def nextafter(x: Array, y: Array, *, input_dtype: str) -> Any:
    if not np.array_equal(y.astype(input_dtype), y, equal_nan=True):
        raise Unsupported("the result's dtype for two different ones is not documented")
    return typed(np.nextafter(x.astype(input_dtype), y.astype(input_dtype)), input_dtype)


@api("paddle.frexp", ELEMENTWISE, also="Tensor.frexp", tolerance=EXACT, gradient=False)
def frexp(x: Array) -> tuple[Array, Array]:
    require(np.isfinite(x).all(), "only finite numbers have an exponent")
    mantissa, exponent = np.frexp(x)
    return mantissa, exponent.astype(float)
