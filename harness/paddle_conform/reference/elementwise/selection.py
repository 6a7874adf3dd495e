"""Functions that pick each element from one of two tensors."""

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import ELEMENTWISE, EXACT, HALF, REAL, Array, Effects, api, require
from paddle_conform.reference.domains import MASK
from paddle_conform.reference.elementwise.declaring import OTHER_AND_OUT
from paddle_conform.reference.elementwise.operands import promoted

_SELECTING: dict[str, Any] = {"kind": ELEMENTWISE, "dtypes": REAL, "gpu_dtypes": HALF, "tolerance": EXACT}


def _extremum(name: str, function: Callable[[Array, Array], Array], **facts: Any) -> None:
    @api(f"paddle.{name}", also=f"Tensor.{name}", **_SELECTING, **facts)
    def reference(x: Array, y: Array) -> Array:
        return function(*promoted(x, y))


_extremum("maximum", np.maximum, **OTHER_AND_OUT)
_extremum("minimum", np.minimum, **OTHER_AND_OUT)
_extremum("fmax", np.fmax)
_extremum("fmin", np.fmin)


@api("paddle.where", also="Tensor.where", domain={"condition": MASK}, **_SELECTING, **OTHER_AND_OUT)
def where(condition: Array, x: Any = None, y: Any = None) -> Any:
    require((x is None) == (y is None), "x and y are given together")
    if x is None:
        return np.nonzero(condition)
    require(condition.dtype == bool, "a mask is boolean")
    return np.where(condition, x, y)


@api("paddle.where_", also="Tensor.where_", domain={"condition": MASK}, modes=("dygraph",), no_grad="x", **_SELECTING)
def where_(condition: Array, x: Array, y: Array) -> Effects:
    """It overwrites x, not its first argument."""
    result = where(condition, x, y)
    require(result.shape == np.shape(x), "the result does not fit x")
    return Effects(result, written=x)
