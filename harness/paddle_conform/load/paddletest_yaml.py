"""Read PaddleTest's YAML: each case's name maps to `paddle: {api_name, inputs, params}`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from paddle_conform.load.arguments import read_value
from paddle_conform.load.document import Mapping, Mistakes, read_documents
from paddle_conform.load.foreign import (
    NotRun,
    OutOfScope,
    Unreadable,
    check_name,
    count_elements,
    dtype_named,
    foreign_case,
)
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Case, TensorSpec
from paddle_conform.reference.record import names_class

_DEFAULT_RANGE = (-1, 1)
_SECTIONS = ("api_name", "inputs", "params", "method")


def read_cases(path: Path) -> list[Case | NotRun]:
    """Raises UsageError with every mistake in the file."""
    mistakes = Mistakes(path)
    entries: list[Case | NotRun] = []
    for document in read_documents(path, mistakes):
        if not isinstance(document, Mapping):
            mistakes.add(1, "expected a mapping from each case's name to its keys")
            continue
        for name, data in document.items():
            keys = data.get("paddle") if isinstance(data, Mapping) else None
            if not isinstance(keys, Mapping) or not isinstance(api := keys.get("api_name"), str):
                mistakes.add(document.line_of(name), f"{name} needs `paddle`, with an `api_name` in it")
                continue
            api = f"paddle.Tensor.{api}" if api.startswith("__") else api
            try:
                entries.append(_case(str(name), api, keys, data.get("enable_backward") is not False, mistakes))
            except OutOfScope as reason:
                entries.append(NotRun(str(name), api, "skipped", str(reason)))
            except Unreadable as error:
                mistakes.add(keys.line_of("api_name"), str(error))
    mistakes.raise_any()
    return entries


def _case(name: str, api: str, keys: Mapping, gradients: bool, mistakes: Mistakes) -> Case:
    check_name(api)
    if keys.get("method"):
        raise OutOfScope("it calls an object's methods, and only calls of the object itself are made")
    inputs, params = (_arguments(keys.get(key), keys.line_of(key), mistakes) for key in ("inputs", "params"))
    params |= {key: _value(value, mistakes) for key, value in keys.items() if key not in _SECTIONS}
    if names_class(api):
        return foreign_case(name, api, dict(enumerate(inputs.values())), params, gradients)
    args = inputs | params
    if api.endswith("__"):
        # Operands are written left to right, so the receiver of a reflected operator may come second.
        operands = sorted(args.values(), key=lambda operand: not isinstance(operand, TensorSpec))
        args = dict(enumerate(operands if ".__r" in api else args.values()))
    return foreign_case(name, api, args, gradients=gradients)


def _arguments(data: Any, line: int, mistakes: Mistakes) -> Arguments:
    if data is not None and not isinstance(data, Mapping):
        mistakes.add(line, f"arguments are a mapping; got {data!r:.40}")
        return {}
    return {str(key): _value(value, mistakes) for key, value in (data or {}).items()}


def _value(data: Any, mistakes: Mistakes) -> Any:
    if isinstance(data, list | tuple):
        return type(data)(_value(item, mistakes) for item in data)
    return _tensor(data, mistakes) if isinstance(data, Mapping) else data


def _tensor(data: Mapping, mistakes: Mistakes) -> Any:
    """Respell the tensor as one of our own case files would have it, and read that."""
    ours = Mapping({key: value for key, value in data.items() if key not in ("random", "type")})
    ours.line, ours.lines = data.line, data.lines
    ours["dtype"] = dtype_named(str(data.get("dtype", "float32")))
    is_random = data.get("random", "value" not in data)
    for unused in ("value",) if is_random else ("shape", "range"):
        ours.pop(unused, None)
    if ("shape" if is_random else "value") not in ours:
        mistakes.add(data.line, "a tensor needs `random: true` and a shape, or a value")
        return None
    if _numbers(ours.get("shape")):
        count_elements(ours["shape"])
    if _numbers(ours.get("range")):
        ours["range"] = sorted(ours["range"])
    spec = read_value(ours, data.line, mistakes)
    if spec.value is None:
        return replace(spec, range=spec.range or _DEFAULT_RANGE)
    return replace(spec, value=dtypes.rounded(spec.value, spec.dtype or "float32"))


def _numbers(data: Any) -> bool:
    return isinstance(data, list | tuple) and all(isinstance(item, int | float) for item in data)
