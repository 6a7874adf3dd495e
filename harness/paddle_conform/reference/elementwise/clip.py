from typing import Any

import numpy as np

from paddle_conform.reference import ELEMENTWISE, EXACT, HALF, REAL, Array, api, require, typed


@api(
    "paddle.clip",
    ELEMENTWISE,
    REAL,
    gpu_dtypes=HALF,
    also="clamp Tensor.clip Tensor.clamp Tensor.clip_",
    tolerance=EXACT,
    no_grad="min max",
    keywords={"input": "x"},
    out=True,
)
def clip(x: Array, min: Any = None, max: Any = None) -> Any:
    require(min is None or max is None or min <= max, "min is above max")
    require(np.size(min) == np.size(max) == 1, "a bound is one number")
    bounds = [np.asarray(bound) for bound in (min, max) if bound is not None]
    promoted = x.dtype.kind == "i" and any(bound.dtype.kind == "f" for bound in bounds)
    result = x if min is None else np.maximum(x, np.asarray(min).item())
    result = result if max is None else np.minimum(result, np.asarray(max).item())
    return typed(result, "float32" if promoted else None)
