"""Run a reference on a call."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Call
from paddle_conform.model.tree import Construct, Stream, flatten
from paddle_conform.reference import registry
from paddle_conform.reference.answers import Effects, Sample, Typed, Unsupported, UpTo
from paddle_conform.reference.binding import apply, respelled
from paddle_conform.reference.layers import Module
from paddle_conform.reference.record import MOVEMENT, Record

# What NumPy and `require` raise for a call that has no answer. Anything else is a fault in the reference.
UNDEFINED = (ValueError, IndexError, ZeroDivisionError, OverflowError)


@dataclass
class Answer:
    """What a call must give, by path. Floats are not rounded: `dtypes` says what Paddle must return."""

    outputs: dict[str, Any]
    dtypes: dict[str, str] = field(default_factory=dict)
    changes: dict[str, np.ndarray] = field(default_factory=dict)
    changes_optional: bool = False
    written: str | None = None
    unchecked: tuple[str, ...] = ()  # inputs that may change in any way
    invariants: Callable[..., Mapping[str, Any]] | None = None
    tests: Callable[..., Mapping[str, float | bool]] | None = None


def wide_inputs(call: Call) -> dict[str, np.ndarray]:
    return {path: dtypes.widen(tensor.array) for path, tensor in call.tensors.items()}


def evaluate(record: Record, call: Call, inputs: Mapping[str, np.ndarray] | None = None) -> Answer:
    """Return the reference's answer, at `inputs` if given, else at the call's own."""
    arrays = {path: array.view() for path, array in (inputs or wide_inputs(call)).items()}
    for array in arrays.values():
        array.flags.writeable = False
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        result = _invoke(record, call.map(arrays.get, _stand_in), _input_dtype(call))
    answer = Answer({})
    paths = {id(array): path for path, array in arrays.items()}
    if isinstance(result, Effects):
        answer.changes = {paths[id(old)]: np.asarray(new) for old, new in result.changes}
        answer.written, answer.changes_optional = paths.get(id(result.written)), result.optional
        result = result.result
    if isinstance(result, UpTo):
        answer.invariants, result = result.invariants, result.result
    elif isinstance(result, Sample):
        answer.tests, result = result.tests, result.like
    floating = floating_dtype(call) or "float32"
    for path, leaf in flatten(result).items():
        if record.kind is MOVEMENT and isinstance(leaf, np.ndarray):
            leaf = _as_viewed(leaf, call, arrays, floating)
        if isinstance(leaf, Typed | np.ndarray | np.generic):
            leaf, answer.dtypes[path] = _with_dtype(leaf, floating)
        answer.outputs[path] = leaf
    return answer


def construct(record: Record, call: Call) -> Any:
    """Return the reference's stand-in for the object that a call of a class builds."""
    return apply(record.reference, call.map(lambda _, leaf: leaf, _stand_in).init or {})


def floating_dtype(call: Call) -> str | None:
    """Return the precision of a call's result: the widest of its tensors', where 0-D ones count last."""
    inexact = [t for t in call.tensors.values() if dtypes.is_inexact(t.dtype)]
    names = {dtypes.real_part(t.dtype) for t in [t for t in inexact if t.shape] or inexact}
    if len(names) > 1:
        return "float64" if "float64" in names else "float32"
    return names.pop() if names else None


def _input_dtype(call: Call) -> str | None:
    return next((tensor.dtype for tensor in call.tensors.values()), None)


def _invoke(record: Record, call: Call, input_dtype: str | None) -> Any:
    if record.is_class:
        built = apply(record.reference, respelled(record, call.init or {}))
        forward = built.forward if isinstance(built, Module) else built
        return apply(forward, call.args, input_dtype=input_dtype, state=call.state, training=call.training)
    args = respelled(record, call.args)
    out = args.pop("out", None) if "out" not in record.signature.parameters else None
    result = apply(record.reference, args, input_dtype=input_dtype)
    if out is None:
        return result
    return replace(result, written=out) if isinstance(result, Effects) else Effects(result, written=out)


def _stand_in(_path: str, node: Any) -> Any:
    if isinstance(node, Stream):
        return node.items
    if isinstance(node, Construct) and (record := registry.find(node.api)):
        return apply(record.reference, node.init)
    if isinstance(node, Construct) and node.api.startswith(("paddle.optimizer", "paddle.regularizer")):
        raise Unsupported(f"{node.api} has no reference")
    return node


def _as_viewed(output: np.ndarray, call: Call, arrays: Mapping[str, np.ndarray], floating: str) -> Any:
    """A view of one input is not promoted by the others."""
    for path, tensor in call.tensors.items():
        is_other = dtypes.is_inexact(tensor.dtype) and dtypes.real_part(tensor.dtype) != floating
        if is_other and np.may_share_memory(output, arrays[path]):
            return Typed(output, tensor.dtype)
    return output


def _with_dtype(leaf: Any, floating: str) -> tuple[np.ndarray, str]:
    if isinstance(leaf, Typed):
        array = np.asarray(leaf.array)
        if not dtypes.is_inexact(leaf.dtype):
            return array if array.dtype == leaf.dtype else dtypes.rounded(array, leaf.dtype), leaf.dtype
        return array.astype(np.complex128 if leaf.dtype in dtypes.COMPLEX else np.float64, copy=False), leaf.dtype
    array = np.asarray(leaf)
    name = dtypes.name_of(array.dtype)
    follows_inputs = {"float64": floating, "complex128": dtypes.with_imaginary_part(floating)}
    return dtypes.widen(array), follows_inputs.get(name, name)
