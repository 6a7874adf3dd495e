import math
from typing import Any

import numpy as np
import scipy

from paddle_conform.model.tree import Construct
from paddle_conform.reference import RANDOM, Sample, Unsupported, api, typed


@api("paddle.create_parameter", RANDOM, gpu_dtypes=("float16",), gradient=False)
def create_parameter(
    shape: Any, dtype: str, name: Any = None, attr: Any = None, is_bias: bool = False, default_initializer: Any = None
) -> Any:
    if attr is not None:
        raise Unsupported("ParamAttr is not modelled")
    if isinstance(default_initializer, Construct) and default_initializer.api.endswith(".Constant"):
        return typed(np.full(shape, next(iter(default_initializer.init.values()), 0.0)), dtype)
    if default_initializer is not None:
        raise Unsupported("only the Constant initializer is modelled")
    zeros = typed(np.zeros(shape), dtype)
    if is_bias:
        return zeros
    if len(shape) != 2:
        raise Unsupported("Xavier's fans are modelled for a matrix only")
    limit = math.sqrt(6 / sum(shape))
    uniform = scipy.stats.uniform(-limit, 2 * limit)
    return Sample(zeros, lambda weight: {"Xavier uniform": scipy.stats.kstest(weight.ravel(), uniform.cdf).pvalue})
