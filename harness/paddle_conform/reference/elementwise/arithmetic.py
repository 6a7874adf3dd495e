"""Sums, products and quotients. Their operators also take Python scalars."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import (
    BOOL,
    ELEMENTWISE,
    HALF,
    INT,
    REAL,
    SMALL_INT,
    Array,
    Effects,
    Form,
    Unsupported,
    api,
    require,
    typed,
)
from paddle_conform.reference.domains import NONZERO
from paddle_conform.reference.elementwise.declaring import NUMBERS, OTHER_AND_OUT, all_forms, methods, operators
from paddle_conform.reference.elementwise.operands import is_whole, promoted

_ACTIVATIONS: dict[str | None, Any] = {
    None: lambda x: x,
    "tanh": np.tanh,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": lambda x: scipy.special.expit(x),
}


@api(
    "paddle.add",
    ELEMENTWISE,
    NUMBERS + SMALL_INT + BOOL,
    gpu_dtypes=HALF,
    also=[methods("add"), *operators("add")],
    signed_zeros=True,
    **OTHER_AND_OUT,
)
def add(x: Array, y: Array, *, alpha: float = 1) -> Array:
    x, y = promoted(x, y)
    return x + (y if alpha == 1 else alpha * y)


@api(
    "paddle.subtract",
    ELEMENTWISE,
    (*NUMBERS, "int16"),
    gpu_dtypes=HALF,
    also=[all_forms("subtract"), "sub", all_forms("sub"), *operators("sub")],
    signed_zeros=True,
    **OTHER_AND_OUT,
)
def subtract(x: Array, y: Array, *, alpha: float = 1) -> Array:
    x, y = promoted(x, y)
    return x - (y if alpha == 1 else alpha * y)


@api(
    "paddle.multiply",
    ELEMENTWISE,
    NUMBERS + BOOL,
    gpu_dtypes=HALF,
    also=[all_forms("multiply"), "mul", methods("mul"), *operators("mul")],
    signed_zeros=True,
    **OTHER_AND_OUT,
)
def multiply(x: Array, y: Array) -> Array:
    x, y = promoted(x, y)
    return x * y


@api(
    "paddle.divide",
    ELEMENTWISE,
    NUMBERS,
    gpu_dtypes=HALF,
    also=[
        all_forms("divide"),
        "div",
        all_forms("div"),
        *operators("truediv"),
        Form("Tensor.__div__", order="x y"),
        Form("Tensor.__rdiv__", order="y x"),
        *(Form(name, {"x": "input", "y": "other"}, "x y") for name in ("true_divide", "Tensor.true_divide")),
    ],
    domain={"y": NONZERO},
    signed_zeros=True,
    **OTHER_AND_OUT,
)
def divide(x: Array, y: Array, *, rounding_mode: str | None = None) -> Array:
    require(rounding_mode in (None, "trunc", "floor"), "unknown rounding mode")
    x, y = promoted(x, y)
    if rounding_mode is None:
        return x / y
    if rounding_mode == "floor":
        return floor_divide(x, y)
    if is_whole(x) and is_whole(y):
        return floor_divide(x - np.fmod(x, y), y)
    return np.trunc(x / y)


@api(
    "paddle.floor_divide",
    ELEMENTWISE,
    (*REAL, "int8", "uint8"),
    gpu_dtypes=HALF,
    also=[all_forms("floor_divide"), *operators("floordiv")],
    domain={"y": NONZERO},
    gradient=False,
    **OTHER_AND_OUT,
)
def floor_divide(x: Array, y: Any, *, input_dtype: str | None = None) -> Array:
    return np.floor_divide(*_dividend_and_divisor(x, y, input_dtype))


@api(
    "paddle.remainder",
    ELEMENTWISE,
    REAL,
    gpu_dtypes=HALF,
    also=["mod floor_mod", *map(all_forms, ("remainder", "mod", "floor_mod")), *operators("mod")],
    without={"magnitudes": "beside a tiny divisor, one step of a difference crosses many jumps"},
    domain={"y": NONZERO},
    **OTHER_AND_OUT,
)
def remainder(x: Array, y: Any, *, input_dtype: str | None = None) -> Array:
    return np.remainder(*_dividend_and_divisor(x, y, input_dtype))


def _dividend_and_divisor(x: Any, y: Any, input_dtype: str | None) -> tuple[Any, Any]:
    x, y = promoted(x, y, input_dtype)
    require(not (is_whole(x) and is_whole(y)) or np.all(y != 0), "integer division by zero")
    return x, y


@api("paddle.scale", ELEMENTWISE, NUMBERS + SMALL_INT + HALF, also=methods("scale"), no_grad="scale")
def scale(
    x: Array,
    scale: Any = 1.0,
    bias: float = 0.0,
    bias_after_scale: bool = True,
    act: str | None = None,
    *,
    input_dtype: str,
) -> Any:
    if act == "softmax":
        raise Unsupported("softmax is not elementwise")
    require(act in _ACTIVATIONS, "unknown activation")
    scale, bias = _in_kind_of(x, scale), _in_kind_of(x, bias)
    return typed(_ACTIVATIONS[act](scale * x + bias if bias_after_scale else scale * (x + bias)), input_dtype)


@api("paddle.increment", ELEMENTWISE, REAL, also="Tensor.increment", gradient=False)
def increment(x: Array, value: float = 1.0) -> Effects:
    require(x.size == 1, "x has one element")
    return Effects(x + _in_kind_of(x, value), written=x)


def _in_kind_of(x: Array, number: Any) -> Any:
    number = np.asarray(number).item()
    if not is_whole(x):
        return number
    require(number == int(number), "integers cannot hold the result")
    return int(number)


@api("paddle.add_n", ELEMENTWISE, NUMBERS, gpu_dtypes=HALF, also="Tensor.add_n")
def add_n(inputs: Any) -> Array:
    terms = np.stack([inputs] if isinstance(inputs, np.ndarray) else inputs)
    return terms.sum(0, terms.dtype)


@api("paddle.lerp", ELEMENTWISE, gpu_dtypes=HALF, also=methods("lerp"))
def lerp(x: Array, y: Array, weight: Any) -> Array:
    return x + weight * (y - x)


@api("paddle.gcd", ELEMENTWISE, INT, also=all_forms("gcd"))
def gcd(x: Array, y: Array) -> Array:
    return _without_overflow(math.gcd, x, y)


@api("paddle.lcm", ELEMENTWISE, INT, also=all_forms("lcm"))
def lcm(x: Array, y: Array) -> Array:
    return _without_overflow(math.lcm, x, y)


def _without_overflow(function: Callable[[int, int], int], x: Array, y: Array) -> Array:
    """Compute with Python's integers, so that a result that the dtype cannot hold is an OverflowError."""
    return np.array(np.frompyfunc(function, 2, 1)(x, y), x.dtype)
