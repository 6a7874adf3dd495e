"""Comparisons, and tests for special values."""

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import (
    BOOL,
    COMPLEX,
    ELEMENTWISE,
    FLOAT,
    HALF,
    REAL,
    REDUCTION,
    Array,
    Form,
    api,
    require,
)
from paddle_conform.reference.elementwise.declaring import INPUT_AND_OUT, NUMBERS, OTHER_AND_OUT
from paddle_conform.reference.elementwise.operands import promoted

_ORDERED = (*REAL, "float16", "uint8", "bool")


def _comparison(function: Callable[[Any, Any], Array], dtypes: tuple[str, ...], names: str, in_place: str) -> None:
    """`names` are the function's, then its aliases; the last of them names the operator too."""
    name, *aliases = names.split()
    also: list[str | Form] = [
        *aliases,
        *(f"Tensor.{each}" for each in (name, *aliases, f"__{aliases[-1]}__")),
        *(Form(f"{owner}{each}", recasts=True) for each in in_place.split() for owner in ("", "Tensor.")),
    ]

    @api(f"paddle.{name}", ELEMENTWISE, dtypes, gpu_dtypes=("bfloat16",), also=also, gradient=False, **OTHER_AND_OUT)
    def reference(x: Array, y: Any, *, input_dtype: str) -> Array:
        return function(*promoted(x, y, input_dtype))


_comparison(np.equal, _ORDERED + COMPLEX, "equal eq", "equal_")
_comparison(np.not_equal, _ORDERED + COMPLEX, "not_equal ne", "not_equal_")
_comparison(np.less, _ORDERED, "less_than less lt", "less_than_ less_")
_comparison(np.less_equal, _ORDERED, "less_equal le", "less_equal_")
_comparison(np.greater, _ORDERED, "greater_than greater gt", "greater_than_")
_comparison(np.greater_equal, _ORDERED, "greater_equal ge", "greater_equal_")


def _predicate(name: str, function: Callable[[Array], Array], dtypes: tuple[str, ...], **facts: Any) -> None:
    @api(f"paddle.{name}", ELEMENTWISE, dtypes, also=f"Tensor.{name}", gradient=False, **facts)
    def reference(x: Array) -> Array:
        return function(x)


_predicate("isnan", np.isnan, NUMBERS + HALF, **INPUT_AND_OUT)
_predicate("isinf", np.isinf, NUMBERS + HALF, **INPUT_AND_OUT)
_predicate("isfinite", np.isfinite, NUMBERS + HALF, **INPUT_AND_OUT)
_predicate("isneginf", np.isneginf, REAL, gpu_dtypes=HALF)
_predicate("isposinf", np.isposinf, REAL, gpu_dtypes=HALF)
_predicate("isreal", np.isreal, NUMBERS + BOOL, gpu_dtypes=HALF)


@api("paddle.isclose", ELEMENTWISE, FLOAT + COMPLEX, gpu_dtypes=("float16",), also="Tensor.isclose", gradient=False)
def isclose(x: Array, y: Array, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Array:
    # The docs do not promise broadcasting.
    require(x.shape == y.shape, "x and y have one shape")
    return np.isclose(x, y, rtol, atol, equal_nan)


@api("paddle.allclose", REDUCTION, gpu_dtypes=("float16",), also="Tensor.allclose", gradient=False)
def allclose(x: Array, y: Array, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Array:
    return np.all(isclose(x, y, rtol, atol, equal_nan))


@api("paddle.equal_all", REDUCTION, REAL + BOOL, also="Tensor.equal_all", gradient=False)
def equal_all(x: Array, y: Array) -> Array:
    return np.bool_(np.array_equal(x, y))
