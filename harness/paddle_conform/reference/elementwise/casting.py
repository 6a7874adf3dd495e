from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference import ALL, ELEMENTWISE, EXACT, Array, Form, api, require, typed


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
    return typed(x, dtype)
