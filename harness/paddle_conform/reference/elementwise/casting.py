from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference import ALL, ELEMENTWISE, EXACT, Array, Form, UpTo, api, require, typed


@api(
    "paddle.cast",
    ELEMENTWISE,
    ALL,
    also=["Tensor.cast Tensor.astype", Form("cast_", reshapes=True), Form("Tensor.cast_", reshapes=True)],
    tolerance=EXACT,
)
def cast(x: Array, dtype: str) -> Any:
    if x.dtype.kind in "fc" and dtypes.is_integer(dtype):
        whole, limits = np.trunc(x.real), np.iinfo(dtype)
        require(np.all((limits.min <= whole) & (whole < limits.max + 1)), f"{dtype} cannot hold the values")
    if x.dtype.kind == "f" and dtype in dtypes.HALF:
        # Processors convert to half precision from float32, so float64 may be rounded twice.
        once, twice = (dtypes.widen(dtypes.rounded(v, dtype)) for v in (x, x.astype(np.float32)))
        if not np.array_equal(once, twice, equal_nan=True):
            return UpTo(typed(x, dtype), lambda got: {"output": np.where(got == twice, once, got)})
    return typed(x, dtype)
