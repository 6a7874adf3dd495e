"""The subjects that map tensors to tensors: a function, and a class whose instance is called."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.blame import under_test
from paddle_conform.execute.building import create_inputs, invoke, with_handles
from paddle_conform.execute.modes import Mode
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Call, Tensor
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.tree import flatten


@dataclass(frozen=True)
class Request:
    """A call, and how to observe it."""

    call: Call
    dtype: str | None
    seed: int
    overwrites: bool = False  # the API writes into its first argument
    smooth_outputs: tuple[int, ...] | None = None
    shapes: dict[str, tuple[int, ...]] | None = None  # of outputs whose size a static program does not know
    muted: dict[str, np.ndarray] = field(default_factory=dict)  # by output: the elements that are passed no gradient


class InputsRefused(Exception):
    """Paddle cannot make a tensor that the call needs."""


class ShapesNeeded(Exception):
    """An upstream gradient needs the shape of an output, which only a forward run can tell."""


def run_callable(target: Callable[..., Any], request: Request, mode: Mode) -> Observation:
    call = request.call
    leaves = _create_inputs(mode, call)
    passed = dict(leaves)
    if request.overwrites and (first := next(iter(call.tensors), None)) and call.tensors[first].grad:
        # Paddle refuses to overwrite a leaf that needs a gradient.
        passed[first] = paddle._C_ops.assign(leaves[first]) if mode.dynamic else leaves[first].clone()
    seen, state = Observation(), {}
    if call.init is not None:
        target = instantiate(target, request, passed)
        state = _set_state(target, call, mode)
        seen.unset_parameters = _unset_parameters(target, state)
        call = Call(call.api, call.args)
    inputs = {path: handle for path, handle in passed.items() if path in call.tensors}
    outputs = flatten(
        mode.call(lambda handles: _invoke_watched(target, with_handles(call, handles).args, seen), inputs)
    )

    tensors = {path: value for path, value in outputs.items() if mode.is_tensor(value)}
    after = passed | state
    for path in after:
        if path.endswith(".grad"):
            after[path] = after[path.removesuffix(".grad")].grad
    if mode.dynamic:
        # Read first, so that an output stands as it was before the backward pass.
        forward = _read(mode, tensors, after)
        seen.misplaced = _misplaced(mode.device, leaves, tensors)
        if mode.runs_eagerly:
            seen.shared = {path: _sharing(tensor, inputs) for path, tensor in tensors.items()}
        # A parameter needs a gradient whatever the call says.
        if mode.runs_eagerly and not any(tensor.persistable for tensor in (inputs | tensors).values()):
            seen.attached = {path: not tensor.stop_gradient for path, tensor in tensors.items()}
    else:
        seen.declared = {path: (tuple(v.shape), arrays.dtype_name(v.dtype)) for path, v in tensors.items()}
    wanted = {path: (leaves | state)[path] for path, tensor in request.call.tensors.items() if tensor.grad}
    gradients = _differentiate(mode, request, tensors, wanted, seen)
    read = [*forward, *_read(mode, gradients)] if mode.dynamic else _read(mode, tensors, after, gradients)
    seen.outputs, seen.inputs, seen.gradients = outputs | read[0], read[1], read[2]
    return seen


def _invoke_watched(target: Callable[..., Any], args: Arguments, seen: Observation) -> Any:
    """The caller may go on using a list of sizes or axes that it passed."""
    lists = {key: list(v) for key, v in args.items() if type(v) is list and all(type(item) is int for item in v)}
    with under_test():
        result = invoke(target, args)
    seen.rewritten = {str(key): repr(args[key])[:80] for key in lists if repr(args[key]) != repr(lists[key])}
    return result


def instantiate(target: Callable[..., Any], request: Request, handles: dict[str, Any]) -> Any:
    call = request.call
    if request.dtype in dtypes.FLOAT + dtypes.HALF:
        paddle.set_default_dtype(request.dtype)  # A layer creates its parameters in the default dtype.
    init = with_handles(Call(call.api, {}, call.init), handles).init or {}
    with under_test():
        instance = invoke(target, init)
    if not call.training:
        instance.eval()
    return instance


def initial_state(target: Callable[..., Any], request: Request, mode: Mode) -> dict[str, Tensor]:
    """Return the parameters and buffers that a layer gives itself."""
    layer = instantiate(target, request, _create_inputs(mode, request.call))
    entries = layer.state_dict() if isinstance(layer, paddle.nn.Layer) else {}
    return {name: Tensor(arrays.download(value)) for name, value in entries.items()}


def _create_inputs(mode: Mode, call: Call) -> dict[str, Any]:
    try:
        return create_inputs(mode, call)
    except Exception as error:
        raise InputsRefused(f"while creating the inputs: {describe(error)}") from error


def _set_state(layer: Any, call: Call, mode: Mode) -> dict[str, Any]:
    entries = layer.state_dict() if call.state else {}
    handles = {}
    for name, tensor in call.state.items():
        if name not in entries or tuple(entries[name].shape) != tensor.shape:
            has = {key: list(value.shape) for key, value in entries.items()}
            raise LookupError(f"the layer has no {name} of shape {list(tensor.shape)}; it has {has}")
        handle = handles[f"state.{name}"] = entries[name]
        mode.assign(handle, dtypes.rounded(tensor.array, arrays.dtype_name(handle.dtype)))
        if not tensor.grad:
            handle.stop_gradient = True
    return handles


def _unset_parameters(layer: Any, state: dict[str, Any]) -> list[str]:
    named = layer.named_parameters() if isinstance(layer, paddle.nn.Layer) else ()
    assigned = set(map(id, state.values()))
    return [name for name, parameter in named if not parameter.stop_gradient and id(parameter) not in assigned]


def _sharing(output: Any, inputs: dict[str, Any]) -> list[str]:
    # Asking raises for a tensor that holds no memory, as an empty one does before 3.0.
    holders = {path: handle for path, handle in inputs.items() if handle._is_initialized() and output._is_initialized()}
    return [path for path, handle in holders.items() if output._is_shared_buffer_with(handle)]


def _read(mode: Mode, *groups: dict[str, Any]) -> list[dict[str, Any]]:
    values = iter(mode.read([handle for group in groups for handle in group.values() if handle is not None]))
    return [{path: None if handle is None else next(values) for path, handle in g.items()} for g in groups]


def _misplaced(device: str, inputs: dict[str, Any], outputs: dict[str, Any]) -> str | None:
    if device == "cpu":
        return None
    # Shapes and counts may live on the host by design; computed values may not.
    computed = {p: t for p, t in outputs.items() if inputs and dtypes.is_inexact(arrays.dtype_name(t.dtype))}
    astray = (f"{path} is on {t.place}" for path, t in (inputs | computed).items() if not arrays.is_on(t, device))
    return next(astray, None)


def _differentiate(
    mode: Mode, request: Request, outputs: dict[str, Any], inputs: dict[str, Any], seen: Observation
) -> dict[str, Any]:
    """Pass a seeded random gradient back from every floating output."""
    if not inputs:
        return {}
    rng = np.random.default_rng(request.seed)
    for number, (path, output) in enumerate(outputs.items()):
        dtype = arrays.dtype_name(output.dtype)
        repeated = any(output is outputs[earlier] for earlier in seen.upstream)  # Paddle takes each tensor once.
        used = number in (request.smooth_outputs or [number]) and request.call.upstream.only in (None, path)
        if used and not repeated and dtypes.is_inexact(dtype):
            shape = (request.shapes or {}).get(path, tuple(output.shape))
            if -1 in shape:
                raise ShapesNeeded
            values: Any = rng.uniform(0.5, 1.5, shape) * rng.choice((-1, 1), shape)
            if dtype in dtypes.COMPLEX:
                values = values + 1j * rng.uniform(-1, 1, shape)
            if (muted := request.muted.get(path)) is not None and muted.shape == shape:
                values = np.where(muted, 0, values)
            seen.upstream[path] = dtypes.rounded(values, dtype)
    # An output that is cut off from the inputs passes nothing back; the judge will see if it should.
    attached = [path for path in seen.upstream if not outputs[path].stop_gradient]
    if not attached:
        return dict.fromkeys(inputs)
    layout = request.call.upstream.layout
    upstream = [mode.upstream(Tensor(seen.upstream[path], layout=layout), outputs[path]) for path in attached]
    found = mode.gradients([outputs[path] for path in attached], list(inputs.values()), upstream)
    return dict(zip(inputs, found, strict=True))


def without_gradients(request: Request) -> Request:
    return replace(request, call=request.call.with_gradients(set()))
