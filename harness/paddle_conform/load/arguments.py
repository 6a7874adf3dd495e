"""The values of a case's arguments."""

import math
from typing import Any

import numpy as np
from msgspec import UNSET

from paddle_conform.load.document import Mapping, Mistakes
from paddle_conform.load.schema import TensorKeys, read_keys
from paddle_conform.model import names
from paddle_conform.model.case import Arguments, TensorSpec
from paddle_conform.model.errors import suggestion
from paddle_conform.model.tree import Construct, Parameter, Stream

MOST_ELEMENTS = 2**27

_SEQUENCES = ("tuple", "generator", "slice", "complex")
_FORMS = ("shape", "value", "parameter", "api", "params", *_SEQUENCES)
_ATTR_OPTIONS = ("name", "learning_rate", "regularizer", "trainable", "need_clip", "initializer")


def read_arguments(data: Any, line: int, mistakes: Mistakes) -> Arguments:
    """A list gives positional arguments; a mapping gives keywords, or positions by number."""
    if isinstance(data, list):
        return {position: read_value(item, line, mistakes) for position, item in enumerate(data)}
    if not isinstance(data, Mapping):
        if data is not None:
            mistakes.add(line, f"arguments are a mapping or a list; got {data!r:.40}")
        return {}
    positions = sorted(key for key in data if not isinstance(key, str) and type(key) is int)
    if positions != list(range(len(positions))) or any(type(key) not in (str, int) for key in data):
        mistakes.add(line, "arguments are named by words, or numbered from 0 without gaps")
    return {key: read_value(value, data.line_of(key), mistakes) for key, value in data.items()}


def read_value(data: Any, line: int, mistakes: Mistakes) -> Any:
    if isinstance(data, list | tuple):
        return type(data)(read_value(item, line, mistakes) for item in data)
    if not isinstance(data, Mapping):
        return ... if data == "..." else data
    form = next((key for key in _FORMS if key in data), None)
    if form in ("shape", "value"):
        return _tensor(data, mistakes)
    if form == "parameter":
        return _parameter(data, mistakes)
    if form == "api":
        return _construct(data, mistakes)
    if form == "params":  # an optimizer's parameter group
        return read_arguments(data, line, mistakes)
    if form and len(data) == 1:
        return _sequence(form, read_value(data[form], line, mistakes), data.line, mistakes)
    hint = next(filter(None, (suggestion(key, _FORMS) for key in data if key != form)), "")
    cause = f"{form} takes no other keys" if form else f"a mapping here needs one of: {', '.join(_FORMS)}{hint}"
    mistakes.add(data.line, cause)
    return None


def size_refusal(shape: Any) -> str | None:
    elements = math.prod(max(size, 1) for size in shape)
    return (
        f"the shape {list(shape)} is over the limit of {MOST_ELEMENTS:,} elements" if elements > MOST_ELEMENTS else None
    )


def _sequence(form: str, items: Any, line: int, mistakes: Mistakes) -> Any:
    try:
        if not isinstance(items, list):
            raise TypeError
        if form in ("tuple", "generator"):
            return tuple(items) if form == "tuple" else Stream(items)
        return slice(*items) if form == "slice" else complex(*map(float, items))
    except (TypeError, ValueError):
        wanted = {"slice": "[start, stop, step]", "complex": "[real, imaginary]"}.get(form, "a list")
        mistakes.add(line, f"{form} takes {wanted}")
        return None


def _tensor(data: Mapping, mistakes: Mistakes) -> TensorSpec:
    keys = read_keys(TensorKeys, data, data.line, mistakes, raw=("value",)) or TensorKeys()
    shape = tuple(keys.shape or ())
    if refusal := size_refusal(shape):
        mistakes.add(data.line_of("shape"), refusal)
        shape = ()
    if "shape" in data and data["shape"] is None:
        mistakes.add(data.line_of("shape"), "shape is empty; write [] for a 0-D tensor")
    if keys.range and not -math.inf < keys.range[0] <= keys.range[1] < math.inf:
        mistakes.add(data.line_of("range"), f"range must be finite and run upwards; got {list(keys.range)}")
    value = None
    if keys.value is not UNSET:
        value = _literal(keys, data, mistakes)
        shape = value.shape
    return TensorSpec(shape, value, keys.range, keys.dtype, keys.stop_gradient)


def _literal(keys: TensorKeys, data: Mapping, mistakes: Mistakes) -> np.ndarray:
    line = data.line_of("value")
    if keys.range:
        mistakes.add(line, "a tensor has a value or a range, not both")
    try:
        value = np.array(read_value(keys.value, line, mistakes))
    except ValueError:
        value = np.array(None)
    if value.dtype.kind not in "biufc":
        mistakes.add(line, "value must be a number, or nested lists of numbers with equal lengths")
        return np.zeros(())
    if keys.shape is None or size_refusal(keys.shape):
        return value
    if value.ndim and value.size != math.prod(keys.shape):
        mistakes.add(line, f"value has {value.size} elements, which does not fit the shape {keys.shape}")
        return value
    return value.reshape(keys.shape) if value.ndim else np.broadcast_to(value, keys.shape)


def _parameter(data: Mapping, mistakes: Mistakes) -> Parameter:
    attr = read_arguments(data, data.line, mistakes)
    value, grad = attr.pop("parameter"), attr.pop("grad", None)
    if not isinstance(value, TensorSpec):
        mistakes.add(data.line, "parameter takes a tensor, such as {shape: [3]}")
    for key in attr.keys() - set(_ATTR_OPTIONS):
        mistakes.add(data.line_of(key), f"unknown key {key}{suggestion(key, ('grad', *_ATTR_OPTIONS))}")
    return Parameter(value, grad, {str(key): option for key, option in attr.items()})


def _construct(data: Mapping, mistakes: Mistakes) -> Construct:
    api = str(data["api"])
    if refusal := names.refusal(api):
        mistakes.add(data.line_of("api"), refusal)
    for key in data.keys() - {"api", "init"}:
        mistakes.add(data.line_of(key), f"unknown key {key}; an object has the keys api and init")
    return Construct(api, read_arguments(data.get("init"), data.line_of("init"), mistakes))
