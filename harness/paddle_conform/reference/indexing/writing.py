"""Write values into a copy of a tensor, at places given as a NumPy index."""

from typing import Any

import numpy as np

from paddle_conform.reference import Array, Unsupported, require

_NEAR_OVERFLOW = 1e38
_REDUCERS: dict[str, np.ufunc] = {
    **dict.fromkeys(("add", "sum", "mean"), np.add),
    **dict.fromkeys(("mul", "multiply", "prod"), np.multiply),
    "amax": np.maximum,
    "amin": np.minimum,
}


def assigned(x: Array, places: Any, values: Any) -> Array:
    result = x.copy()
    result[places] = values
    return result


def reduced(x: Array, places: Any, values: Any, reduce: str, include_self: bool = True) -> Array:
    if reduce == "assign":
        return assigned(x, places, values)
    require(reduce in _REDUCERS, f"there is no reduction {reduce}")
    if reduce == "mean" and x.dtype.kind != "f":
        raise Unsupported("the documentation does not say how a mean of integers is rounded")
    huge = np.isfinite(values) & (np.abs(values) > _NEAR_OVERFLOW)
    require(not np.any(huge), "whether the result overflows depends on the order of the updates")
    reducer = _REDUCERS[reduce]
    start = values if reducer.identity is None else reducer.identity
    result = x.copy() if include_self else assigned(x, places, start)
    reducer.at(result, places, values)
    if reduce == "mean":
        result /= reduced(np.ones(x.shape), places, 1, "add", include_self)
    return result
