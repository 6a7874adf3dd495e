"""General kinds of fault, to plant in any API.

A fault is a trigger, which says for which calls it shows, and an effect, which wraps the real API.
"""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import paddle

from paddle_conform.execute import arrays
from paddle_conform.model import dtypes
from paddle_conform.model.case import Variant
from paddle_conform.model.tree import flatten, transform
from paddle_conform.reference import record as kinds
from paddle_conform.reference.binding import CONTEXT
from paddle_conform.reference.record import Record

Effect = Callable[[Callable[..., Any], list[Any], dict[str, Any]], Any]


@dataclass(frozen=True)
class Traits:
    """What an API is like, which decides the faults that it can have at all."""

    record: Record
    inputs: frozenset[str]  # the dtypes of its tensors
    outputs: frozenset[str]
    differentiable: bool

    def maps(self, *names: str) -> bool:
        return bool(self.inputs & set(names)) and bool(self.outputs & set(names))

    def takes(self, *names: str) -> bool:
        return bool(self.outputs) and bool(self.inputs & set(names or self.inputs))


@dataclass(frozen=True)
class Fault:
    name: str
    effect: Effect
    possible: Callable[[Traits], Any] = lambda traits: traits.outputs
    trigger: Callable[[Variant], Any] = lambda variant: not variant.raises
    mode: str | None = None
    in_constructor: bool = False


def _is_tensor(value: Any) -> bool:
    return hasattr(value, "stop_gradient")


def _dtype(tensor: Any) -> str:
    return arrays.dtype_name(tensor.dtype)


def _on_outputs(change: Callable[[Any], Any]) -> Effect:
    def effect(call: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
        result = call(*args, **keywords)
        result = tuple(result) if isinstance(result, tuple) else result  # A named tuple would count as one leaf.
        return transform(result, lambda _, leaf: change(leaf) if _is_tensor(leaf) else leaf)

    return effect


def _slightly_off(tensor: Any) -> Any:
    name = _dtype(tensor)
    if name == "bool":
        return paddle.logical_not(tensor)
    return tensor * (1 + 2**-12) + 2**-12 if dtypes.is_inexact(name) else (tensor.astype("int64") + 1).astype(name)


def _last_element_off(tensor: Any) -> Any:
    values = tensor.numpy()
    if values.size:
        values.flat[-1] = not values.flat[-1] if values.dtype == bool else values.flat[-1] * 1.01 + 1
    changed = paddle.to_tensor(values)
    return changed if tensor.stop_gradient else tensor + (changed - tensor.detach())


def _by_way_of(narrow: dict[str, str]) -> Effect:
    return _on_outputs(lambda t: t.astype(narrow[_dtype(t)]).astype(t.dtype) if _dtype(t) in narrow else t)


def _other_dtype(tensor: Any) -> Any:
    wider = {"float32": "float64", "float64": "float32", "complex64": "complex128", "complex128": "complex64"}
    return tensor.astype(wider.get(_dtype(tensor), "int32" if _dtype(tensor) == "int64" else "int64"))


def _scaled_gradient(tensor: Any) -> Any:
    if not tensor.stop_gradient:
        tensor = tensor.clone()
        tensor.register_hook(lambda gradient: gradient * (1 + 2**-10))
    return tensor


def _overwrite_input(call: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
    result = _on_outputs(lambda tensor: tensor.clone())(call, args, keywords)
    for tensor in filter(_is_tensor, flatten([args, keywords]).values()):
        tensor.get_tensor().set(np.zeros_like(tensor.numpy()), tensor.place)
    return result


def _raise(*_: Any) -> Any:
    raise RuntimeError("a planted fault")


def _swallow(call: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
    try:
        return call(*args, **keywords)
    except Exception:
        return None


def _given(test: Callable[[Any], Any]) -> Callable[[Variant], bool]:
    """Trigger on a valid call in which some tensor passes `test`."""
    return lambda variant: not variant.raises and any(map(test, variant.call.tensors.values()))


def _holds(test: Callable[[np.ndarray], Any], *names: str) -> Callable[[Variant], bool]:
    return _given(lambda tensor: tensor.dtype in names and np.any(test(tensor.array)))


def _of_kind(*wanted: kinds.Kind) -> Callable[[Traits], bool]:
    return lambda traits: traits.takes() and traits.record.kind in wanted


_WRONG = _on_outputs(_slightly_off)
_SHAPED = (kinds.ELEMENTWISE, kinds.REDUCTION, kinds.MOVEMENT, kinds.CONTRACTION, kinds.BATCHED)
_DIFFERENTIATED = _given(lambda tensor: tensor.grad)
_FLOATS = dtypes.FLOAT

_GENERAL = (
    Fault("values slightly off", _WRONG),
    Fault("last element wrong", _on_outputs(_last_element_off), mode="dygraph"),
    Fault("wrong in static mode only", _WRONG, lambda t: t.outputs and "static" in t.record.modes, mode="static"),
    Fault("wrong in float32 only", _WRONG, lambda t: t.takes("float32"), _given(lambda x: x.dtype == "float32")),
    Fault("float64 through float32", _by_way_of({"float64": "float32"}), lambda t: t.maps("float64")),
    Fault("wrong dtype", _on_outputs(_other_dtype)),
    Fault("extra dimension", _on_outputs(lambda tensor: tensor.unsqueeze(0))),
    Fault("gradient 0.1% off", _on_outputs(_scaled_gradient), lambda t: t.differentiable, _DIFFERENTIATED, "dygraph"),
    Fault(
        "gradient dropped", _on_outputs(lambda t: t.detach()), lambda t: t.differentiable, _DIFFERENTIATED, "dygraph"
    ),
    Fault(
        "wrong without gradients", _WRONG, lambda t: t.differentiable, lambda v: not (v.raises or _DIFFERENTIATED(v))
    ),
    Fault("input overwritten", _overwrite_input, lambda t: t.takes() and not t.record.in_place, mode="dygraph"),
    Fault("error swallowed", _swallow, lambda t: t.record.kind is not kinds.ELEMENTWISE, lambda v: v.raises),
    Fault("wrong on large inputs", _WRONG, _of_kind(*_SHAPED), _given(lambda x: x.array.size > 1000)),
    Fault("wrong on views", _WRONG, _of_kind(*_SHAPED), _given(lambda x: x.layout), "dygraph"),
    Fault("raises on 0-size inputs", _raise, _of_kind(*_SHAPED[:3]), _given(lambda x: not x.array.size)),
    Fault("raises on 0-D inputs", _raise, _of_kind(kinds.ELEMENTWISE), _given(lambda x: not x.shape)),
    Fault(
        "NaN lost",
        _on_outputs(lambda t: paddle.where(t.isnan(), paddle.ones_like(t), t) if _dtype(t) in _FLOATS else t),
        lambda t: t.maps(*_FLOATS) and _of_kind(*_SHAPED[:3])(t),
        _holds(np.isnan, *_FLOATS),
    ),
    Fault(
        "wrong on int64 above 2^53",
        _WRONG,
        lambda t: "int64" in t.record.dtypes and _of_kind(*_SHAPED[:3])(t),
        _holds(lambda values: abs(values) > 2**53, "int64"),
    ),
)


def faults_for(traits: Traits) -> Iterator[Fault]:
    record = traits.record
    driven = bool(record.kind.script)
    yield from (fault for fault in _GENERAL if not driven and fault.possible(traits))
    for name, parameter in record.signature.parameters.items():
        optional = parameter.default is not inspect.Parameter.empty
        if optional and name not in (*CONTEXT[:2], "name", "verbose") and not name.endswith("_attr"):
            yield _ignoring(name, record)


def _ignoring(name: str, record: Record) -> Fault:
    def effect(call: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
        position = record.positional.index(name) if name in record.positional else len(args)
        default = [record.signature.parameters[name].default][: len(args) - position]
        args = args[:position] + (default if position < len(args) else []) + args[position + 1 :]
        return call(*args, **{key: value for key, value in keywords.items() if key != name})

    def trigger(variant: Variant) -> bool:
        arguments = variant.call.init if record.is_class else variant.call.args
        place = record.positional.index(name) if name in record.positional else name
        return name in (arguments or {}) or place in (arguments or {})

    return Fault(f"option {name} ignored", effect, trigger=trigger, in_constructor=record.is_class)


def planted(fault: Fault, target: Any) -> Any:
    """Return the API with the fault in it."""
    if not inspect.isclass(target):
        return lambda *args, **keywords: fault.effect(target, list(args), keywords)
    method = "__init__" if fault.in_constructor else "__call__"

    def faulty(self: Any, *args: Any, **keywords: Any) -> Any:
        return fault.effect(getattr(target, method).__get__(self), list(args), keywords)

    return type(target.__name__, (target,), {method: faulty})
