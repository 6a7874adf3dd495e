"""Write a case as a case file has it."""

from typing import Any

import numpy as np
import yaml

from paddle_conform.model.case import Arguments, Case, TensorSpec
from paddle_conform.model.result import MODES
from paddle_conform.model.tree import Construct, Parameter, Stream


def case_text(case: Case, name: str) -> str:
    """Return the lines that go under `cases:`."""
    call = case.call
    keys = {
        "dtypes": list(case.dtypes or ()),
        "modes": list(case.modes) if case.modes != MODES else None,
        "init": _arguments(call.init) if call.init else None,
        "args": _arguments(call.args),
    }
    lines = [f"    {key}: {_flow(value)}" for key, value in keys.items() if value]
    return "\n".join([f"  {name}:", *lines, *["    training: false"] * (not call.training)])


def _flow(value: Any) -> str:
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=10**6).strip()


def _arguments(arguments: Arguments) -> Any:
    positional = list(arguments) == list(range(len(arguments)))
    return _plain(list(arguments.values()) if positional else arguments)


def _plain(value: Any) -> Any:
    match value:
        case TensorSpec():
            return _tensor(value)
        case Parameter():
            grad = {} if value.grad is None else {"grad": _plain(value.grad)}
            return {"parameter": _plain(value.value), **grad, **_plain(dict(value.attr))}
        case Construct():
            return {"api": value.api, "init": _arguments(dict(value.init))}
        case Stream():
            return {"generator": _plain(value.items)}
        case tuple():
            return {"tuple": _plain(list(value))}
        case slice():
            return {"slice": _plain([value.start, value.stop, value.step])}
        case complex():
            return {"complex": [value.real, value.imag]}
        case list():
            return [_plain(item) for item in value]
        case dict():
            return {key: _plain(item) for key, item in value.items()}
    return "..." if value is ... else value


def _tensor(spec: TensorSpec) -> dict[str, Any]:
    keys: dict[str, Any] = {"shape": list(spec.shape), "range": spec.range and list(spec.range)}
    if spec.value is not None and spec.value.size:
        values = spec.value.astype(np.float64) if spec.value.dtype.kind == "V" else spec.value
        keys = {"value": _plain(values.tolist())}
    keys |= {"dtype": spec.dtype, "stop_gradient": spec.stop_gradient or None}
    return {key: item for key, item in keys.items() if item is not None}
