"""Logical and bitwise functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import BOOL, ELEMENTWISE, HALF, INT, SMALL_INT, Array, Form, Maker, api, require
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, NUMBERS, OTHER_AND_OUT, all_forms, operators
from paddle_conform.reference.elementwise.operands import promoted

_TRUTHS = BOOL + NUMBERS + ("int8",)
_BITS = INT + SMALL_INT
_SHIFTS = Maker(lambda draw: draw.rng.integers(0, np.iinfo(draw.dtype).bits, draw.shape))


def _logical_facts(name: str) -> dict[str, Any]:
    in_place = [Form(f"{owner}{name}_", recasts=True) for owner in ("", "Tensor.")]
    return {"also": [f"Tensor.{name}", *in_place], "gpu_dtypes": HALF, "gradient": False}


def _connective(name: str, function: Callable[[Any, Any], Array], **bitwise_facts: Any) -> None:
    @api(f"paddle.logical_{name}", ELEMENTWISE, _TRUTHS, **_logical_facts(f"logical_{name}"), **OTHER_AND_OUT)
    def logical(x: Array, y: Array) -> Array:
        return function(x != 0, y != 0)

    also: list[str | Form] = [all_forms(f"bitwise_{name}"), Form(f"Tensor.__{name}__", order="x y")]

    # The reflected operator is for Python integers only.
    @api(f"paddle.Tensor.__r{name}__", ELEMENTWISE, _BITS + BOOL)
    @api(f"paddle.bitwise_{name}", ELEMENTWISE, _BITS + BOOL, also=also, **bitwise_facts)
    def bitwise(x: Array, y: Array) -> Array:
        return function(*promoted(x, y))


_connective("and", np.bitwise_and, out=True)
_connective("or", np.bitwise_or, **OTHER_AND_OUT)
_connective("xor", np.bitwise_xor, out=True)


@api("paddle.logical_not", ELEMENTWISE, _TRUTHS, **_logical_facts("logical_not"), **INPUT_AND_OUT)
def logical_not(x: Array) -> Array:
    return x == 0


@api(
    "paddle.bitwise_not",
    ELEMENTWISE,
    _BITS + BOOL,
    also=[all_forms("bitwise_not"), "bitwise_invert", all_forms("bitwise_invert"), "Tensor.__invert__"],
    out=True,
)
def bitwise_not(x: Array) -> Array:
    return ~x


@api(
    "paddle.bitwise_left_shift",
    ELEMENTWISE,
    _BITS,
    also=[all_forms("bitwise_left_shift"), *operators("lshift")],
    domain={"y": _SHIFTS},
    out=True,
)
def bitwise_left_shift(x: Array, y: Array, is_arithmetic: bool = True) -> Array:
    require(np.all(y >= 0), "a shift is not negative")
    return x << y


@api(
    "paddle.bitwise_right_shift",
    ELEMENTWISE,
    _BITS,
    also=[all_forms("bitwise_right_shift"), *operators("rshift")],
    domain={"y": _SHIFTS},
    out=True,
)
def bitwise_right_shift(x: Array, y: Array, is_arithmetic: bool = True) -> Array:
    require(np.all(y >= 0), "a shift is not negative")
    if is_arithmetic:
        return x >> y
    unsigned = f"u{x.itemsize}"
    return (x.astype(unsigned) >> y.astype(unsigned)).astype(x.dtype)
