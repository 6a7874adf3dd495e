"""Between NumPy arrays and Paddle's tensors, with as little of Paddle's public API as will do."""

from functools import cache
from typing import Any

import numpy as np
import paddle

from paddle_conform.model import dtypes
from paddle_conform.model.case import GAP, Tensor

_STATIC_NAMES = {"fp16": "float16", "fp32": "float32", "fp64": "float64", "bf16": "bfloat16"}


@cache
def place_of(device: str) -> Any:
    kind, _, number = device.partition(":")
    if kind == "cpu":
        return paddle.CPUPlace()
    return paddle.CUDAPlace(int(number)) if kind == "gpu" else paddle.CustomPlace(kind, int(number))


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


def upload(array: np.ndarray, place: Any) -> Any:
    return paddle.Tensor(value=for_paddle(array), place=place, persistable=False, zero_copy=False, stop_gradient=True)


def upload_view(tensor: Tensor, place: Any) -> Any:
    """Return the tensor's values as a non-contiguous view of another buffer."""
    array = tensor.array
    if tensor.layout == "transposed":
        buffer = np.ascontiguousarray(array.T)
        view, offset = buffer.T, 0
    else:
        # Whatever reads the gaps finds values that it cannot mistake for the right ones.
        buffer = np.full((*array.shape[:-1], 2 * array.shape[-1] + 1), GAP).astype(array.dtype)
        view, offset = buffer[..., 1::2], array.itemsize
        view[...] = array
    strides = [stride // array.itemsize for stride in view.strides]
    return paddle._C_ops.as_strided(upload(buffer, place), list(array.shape), strides, offset).detach()


def download(tensor: Any) -> np.ndarray:
    return from_paddle(tensor.numpy())
