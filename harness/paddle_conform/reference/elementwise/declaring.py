"""What many elementwise records have in common."""

from collections.abc import Callable
from typing import Any

from paddle_conform.reference import COMPLEX, ELEMENTWISE, HALF, REAL, Array, Form, Interval, api
from paddle_conform.reference.domains import ANYWHERE
from paddle_conform.reference.elementwise.operands import as_float

NUMBERS = REAL + COMPLEX

# The spellings that PyTorch's functions of one and of two tensors have.
INPUT_AND_OUT: dict[str, Any] = {"keywords": {"input": "x"}, "out": True}
OTHER_AND_OUT: dict[str, Any] = {"keywords": {"input": "x", "other": "y"}, "out": True}


def methods(name: str) -> str:
    return f"Tensor.{name} Tensor.{name}_"


def all_forms(name: str) -> str:
    return f"{methods(name)} {name}_"


def operators(name: str) -> list[Form]:
    return [Form(f"Tensor.__{name}__", order="x y"), Form(f"Tensor.__r{name}__", order="y x")]


def floating(
    name: str,
    function: Callable[[Array], Array],
    derivative: Callable[[Array], Array] | None = None,
    domain: Interval = ANYWHERE,
    dtypes: tuple[str, ...] = NUMBERS,
    **facts: Any,
) -> None:
    """Declare a function of one tensor that takes integers as float32. By default it has every form."""
    facts = {"also": all_forms(name), "gpu_dtypes": HALF} | facts

    @api(f"paddle.{name}", ELEMENTWISE, dtypes, domain={"x": domain}, derivative=derivative, **facts)
    def reference(x: Array) -> Array:
        return function(as_float(x))
