"""Paddle's type promotion, for the operands of an elementwise function."""

from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference import Array, require


def is_whole(operand: Any) -> bool:
    return np.asarray(operand).dtype.kind in "biu"


def as_float(x: Array) -> Array:
    """Integers are cast to float32 before a floating function is applied."""
    return x.astype(np.float32).astype(np.float64) if is_whole(x) else x


def promoted(x: Any, y: Any, input_dtype: str | None = None) -> tuple[Any, Any]:
    """Return two operands as Paddle combines them. With `input_dtype`, a scalar is rounded as the tensor is."""
    if not isinstance(x, np.ndarray):
        return _with_scalar(y, x, input_dtype)[::-1]
    if not isinstance(y, np.ndarray):
        return _with_scalar(x, y, input_dtype)
    if x.dtype == y.dtype or "c" in (x.dtype.kind, y.dtype.kind):
        return x, y
    require(x.ndim == 0 or y.ndim == 0, "tensors are promoted among floats, and to complex numbers, only")
    if x.dtype.kind in "iu" and y.dtype.kind in "iu" and (x.ndim or y.ndim):
        dtype = (x if x.ndim else y).dtype
        return x.astype(dtype), y.astype(dtype)
    return x, y


def _with_scalar(tensor: Array, scalar: Any, dtype: str | None) -> tuple[Any, Any]:
    if is_whole(tensor):
        if isinstance(scalar, int):
            return tensor, scalar
        tensor, dtype = as_float(tensor), dtype and "float32"
    if dtype is None or isinstance(scalar, complex):
        return tensor, scalar
    return tensor, dtypes.widen(dtypes.rounded(scalar, dtype))
