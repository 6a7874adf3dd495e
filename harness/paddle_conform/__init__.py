"""A conformance suite for PaddlePaddle's public APIs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from paddle_conform.apibase import APIBase, compare, randtool
    from paddle_conform.model.tree import Construct, Parameter

__version__ = "0.2.0"
__all__ = ["APIBase", "Construct", "Parameter", "compare", "randtool"]


def __getattr__(name: str) -> Any:
    # Lazy, so that `--help` and the reports start without NumPy, pytest or Paddle.
    if name in __all__:
        return getattr(import_module("paddle_conform.apibase"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
