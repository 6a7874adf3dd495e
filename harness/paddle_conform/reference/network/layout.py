"""What APIs on batches of 1-D, 2-D and 3-D images share. A `data_format` tells the number of spatial axes."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import Array, require

FORMATS = {1: "NCL", 2: "NCHW", 3: "NCDHW"}
_CHANNELS_LAST = ("NLC", "NWC", "NHWC", "NDHWC")


def channels_first(x: Array, data_format: str) -> Array:
    require(data_format.upper() in (*FORMATS.values(), "NCW", *_CHANNELS_LAST), "unknown data_format")
    require(x.ndim == len(data_format), "the input's rank is not that of data_format")
    return np.moveaxis(x, -1, 1) if is_channels_last(data_format) else x


def in_format(x: Array, data_format: str) -> Array:
    return np.moveaxis(x, 1, -1) if is_channels_last(data_format) else x


def is_channels_last(data_format: str) -> bool:
    return data_format.upper() in _CHANNELS_LAST


def default_format(x: Array) -> str:
    require(x.ndim - 2 in FORMATS, "the input must have 3, 4 or 5 dimensions")
    return FORMATS[x.ndim - 2]


def per_axis(value: Any, count: int, convert: Callable[[Any], Any] = int) -> list[Any]:
    """Return a number for each axis, from one number, a tensor, or a list of numbers and tensors."""
    items = list(value) if isinstance(value, list | tuple) or np.ndim(value) else [value] * count
    require(len(items) == count, f"{count} values are needed")
    return [None if item is None else convert(np.asarray(item).item()) for item in items]


def specialised(function: Callable[..., Any], parameters: str = "", **defaults: Any) -> Callable[..., Any]:
    """Return `function` with other defaults, and with just these parameters in this order."""
    own = inspect.signature(function).parameters
    names = parameters.split() or list(own)

    def reference(*args: Any, **keywords: Any) -> Any:
        return function(**defaults | dict(zip(names, args, strict=False)) | keywords)

    kept = [own[name].replace(default=defaults.get(name, own[name].default)) for name in names]
    reference.__signature__ = inspect.Signature(kept)  # type: ignore[attr-defined]
    return reference
