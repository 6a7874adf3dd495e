"""Division by a norm."""

import numpy as np

from paddle_conform.reference import BATCHED, REDUCTION, Array, api, require
from paddle_conform.reference.normalisation.channels import channel_axis


@api(
    "paddle.nn.functional.normalize",
    REDUCTION,
    keywords={"input": "x", "dim": "axis", "eps": "epsilon"},
    out=True,
    without={"zeros": "Its slope there changes within epsilon, too fast to measure. A case gives zeros without one."},
)
def normalize(x: Array, p: float = 2, axis: int = 1, epsilon: float = 1e-12) -> Array:
    return x / np.maximum(np.linalg.norm(x, p, axis, keepdims=True), epsilon)


@api(
    "paddle.nn.functional.local_response_norm",
    BATCHED,
    ("float32",),
    gpu_dtypes=("float16",),
    also="nn.LocalResponseNorm",
)
def local_response_norm(
    x: Array, size: int, alpha: float = 0.0001, beta: float = 0.75, k: float = 1.0, data_format: str = "NCHW"
) -> Array:
    """As in Caffe and PyTorch, alpha is divided by size. The docstring's formula omits that, and has its own case."""
    require(x.ndim >= 3 and size > 0, "the input has fewer than three dimensions, or the window is empty")
    axis = channel_axis(data_format)
    padding = [(0, 0)] * x.ndim
    padding[axis] = (size // 2, (size - 1) // 2)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x**2, padding), size, axis)
    return x / (k + alpha * windows.mean(-1)) ** beta
