"""Read the result that a case gives itself, which has no more structure than nested lists."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Call
from paddle_conform.model.tree import join
from paddle_conform.reference.evaluate import floating_dtype


def shaped_like(expected: Any, outputs: Mapping[str, Any], path: str) -> dict[str, Any]:
    """Read nested lists as one array, or as several outputs, whichever Paddle returned there."""
    if path not in outputs and (isinstance(expected, list | tuple) or np.ndim(expected)):
        parts = (shaped_like(part, outputs, join(path, i)) for i, part in enumerate(expected))
        return {key: value for part in parts for key, value in part.items()}
    if not isinstance(outputs.get(path), np.ndarray):
        return {path: expected.item() if isinstance(expected, np.generic | np.ndarray) else expected}
    try:
        return {path: dtypes.widen(np.asarray(expected))}
    except ValueError:
        return {join(path, i): part for i, part in enumerate(expected)}  # Ragged, so it cannot be one tensor.


def agree(reference: Mapping[str, Any], expected: Mapping[str, Any]) -> bool:
    """Tell whether the reference describes the behaviour that the case expects, and so can add to it."""
    return reference.keys() == expected.keys() and all(
        isinstance(value, np.ndarray)
        and value.shape == getattr(expected[path], "shape", None)
        and np.allclose(value, expected[path], rtol=1e-3, atol=1e-5, equal_nan=True)
        for path, value in reference.items()
    )


def implied_dtypes(call: Call, outputs: Mapping[str, Any]) -> dict[str, str]:
    """With nothing else to go on, a fractional result has the precision of the inputs."""
    floating = floating_dtype(call)
    if floating is None or "dtype" in call.args or "dtype" in (call.init or {}):
        return {}
    return {
        path: floating
        for path, value in outputs.items()
        if isinstance(value, np.ndarray) and value.dtype.kind == "f" and np.any(np.isfinite(value) & (value % 1 != 0))
    }
