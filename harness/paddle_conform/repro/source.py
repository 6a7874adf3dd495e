"""Values as Python source."""

import base64
import math
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Tensor, split
from paddle_conform.model.tree import Construct, Parameter, Stream, join

_MOST_LISTED = 400
_MOST_LISTED_WITH_RECIPE = 24


class NotWritable(Exception):
    """The call holds something that has no source here, such as a Python case's own function."""


def variable(path: str) -> str:
    name = re.sub(r"\W", "_", path.removeprefix("init."))
    return f"x{name}" if name[0].isdigit() else f"{name}_" if name in ("out", "np", "paddle") else name


def number(value: Any) -> str:
    if isinstance(value, complex):
        return f"complex({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return "np.nan" if math.isnan(value) else "np.inf" if value > 0 else "-np.inf"
    return repr(value)


def array(tensor: Tensor) -> str:
    """NumPy has no bfloat16, so those values are written as float32."""
    dtype = "float32" if tensor.dtype == "bfloat16" else tensor.dtype
    values = dtypes.rounded(tensor.array, dtype)
    if not values.size:
        return f'np.zeros({list(values.shape)}, "{dtype}")'
    if tensor.recipe and values.size > _MOST_LISTED_WITH_RECIPE:
        return f'{tensor.recipe}.astype("{dtype}")'
    if values.size <= _MOST_LISTED:
        return f'np.array({_nested(values)}, "{dtype}")'
    packed = base64.b64encode(zlib.compress(values.tobytes())).decode()
    return f'np.frombuffer(zlib.decompress(base64.b64decode("{packed}")), "{dtype}").reshape({list(values.shape)})'


def _nested(values: np.ndarray) -> str:
    if values.ndim:
        return f"[{', '.join(map(_nested, values))}]"
    # `str` gives the fewest digits that still name this float32.
    return number(float(str(values)) if values.dtype.kind == "f" else values.item())


def expression(value: Any, path: str, name_of: Callable[[str], str] = variable) -> str:
    """Write an argument. Tensors and parameters stand as the variables that hold them."""

    def items(children: Any) -> str:
        return ", ".join(expression(child, join(path, i), name_of) for i, child in enumerate(children))

    match value:
        case Tensor() | Parameter():
            return name_of(path)
        case Construct():
            return f"{value.api}({arguments(value.init, path, name_of)})"
        case Stream():
            return f"(item for item in [{items(value.items)}])"
        case list():
            return f"[{items(value)}]"
        case tuple():
            return f"({items(value)}{',' * (len(value) == 1)})"
        case dict():
            return "{" + ", ".join(f"{k!r}: {expression(v, join(path, k), name_of)}" for k, v in value.items()) + "}"
        case slice():
            ends = {"start": value.start, "stop": value.stop, "step": value.step}
            return f"slice({', '.join(expression(end, join(path, key), name_of) for key, end in ends.items())})"
        case None | bool() | int() | float() | complex() | str():
            return number(value)
    if value is ...:
        return "..."
    if isinstance(value, type) and issubclass(value, np.generic):
        return f"np.{value.__name__}"
    raise NotWritable(path)


def arguments(given: Mapping[Any, Any], path: str = "", name_of: Callable[[str], str] = variable) -> str:
    positional, keywords = split(given)
    if not all(key.isidentifier() for key in keywords):
        raise NotWritable(path)
    parts = [expression(value, join(path, i), name_of) for i, value in enumerate(positional)]
    return ", ".join(parts + [f"{k}={expression(v, join(path, k), name_of)}" for k, v in keywords.items()])


def subscripts(path: str) -> str:
    """Turn `output.0.1` into `[0][1]`."""
    return "".join(f"[{key}]" if key.isdigit() else f"[{key!r}]" for key in path.split(".")[1:])
