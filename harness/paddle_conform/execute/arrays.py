"""Between NumPy arrays and Paddle's tensors, with as little of Paddle's public API as will do."""

from typing import Any

import numpy as np
import paddle

from paddle_conform.model import dtypes
from paddle_conform.model.case import GAP, Tensor

_STATIC_NAMES = {"fp16": "float16", "fp32": "float32", "fp64": "float64", "bf16": "bfloat16"}


def is_on(tensor: Any, device: str) -> bool:
    return str(tensor.place) == f"Place({device})"


def for_paddle(array: np.ndarray) -> np.ndarray:
    """Return a private copy. Paddle carries bfloat16 in NumPy's uint16."""
    array = np.array(array, order="C")
    return array.view(np.uint16) if dtypes.name_of(array.dtype) == "bfloat16" else array


def from_paddle(array: np.ndarray) -> np.ndarray:
    return array.view(dtypes.numpy_dtype("bfloat16")) if array.dtype == np.uint16 else array


def dtype_name(dtype: Any) -> str:
    name = str(dtype).rpartition(".")[2].lower()
    return _STATIC_NAMES.get(name, name)


def buffer_of(tensor: Tensor) -> tuple[np.ndarray, list[int], int]:
    """Return a buffer that the tensor is a non-contiguous view of, its strides in elements and its offset in bytes."""
    array = tensor.array
    if tensor.layout == "transposed":
        buffer = np.ascontiguousarray(array.T)
        view, offset = buffer.T, 0
    else:
        # Whatever reads the gaps finds values that it cannot mistake for the right ones.
        buffer = np.full((*array.shape[:-1], 2 * array.shape[-1] + 1), GAP).astype(array.dtype)
        view, offset = buffer[..., 1::2], array.itemsize
        view[...] = array
    return buffer, [stride // array.itemsize for stride in view.strides], offset


def download(value: Any) -> np.ndarray:
    """Take a tensor, or what an executor has fetched."""
    if hasattr(value, "numpy"):
        return from_paddle(value.numpy())
    if hasattr(value, "set_lod"):
        value.set_lod([])  # Paddle refuses to convert a tensor that carries sequence offsets.
    return from_paddle(np.array(value if isinstance(value, np.ndarray) else paddle.base.executor.as_numpy(value)))
