"""The subjects that map tensors to tensors: a function, and a class whose instance is called."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import paddle as real

from paddle_conform.execute import arrays
from paddle_conform.execute.arguments import callee_of, create_inputs, with_handles
from paddle_conform.execute.lookup import Missing, is_property
from paddle_conform.execute.modes.mode import Handles, Invocation, Mode
from paddle_conform.execute.request import Request
from paddle_conform.execute.session import Output
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Call, Part, Tensor, part_of, split
from paddle_conform.model.observation import describe
from paddle_conform.program.nodes import Apply, Attribute, Expr, Role, paddle


class InputsRefused(Exception):
    """Paddle cannot make a tensor that the call needs."""


class ShapesNeeded(Exception):
    """An upstream gradient needs the shape of an output, which only a forward run can tell."""


def run_callable(request: Request, mode: Mode) -> None:
    call, session = request.call, mode.session
    leaves, held = _create_inputs(mode, call)
    passed = dict(leaves)
    if request.overwrites and (first := next(iter(call.tensors), None)) and call.tensors[first].grad:
        passed[first] = mode.copy(leaves[first])
    layer = _instantiate(request, mode, passed) if call.init is not None else None
    state = _state_of(layer, call, mode) if layer else {}
    restore = partial(_set_state, state, call, mode)
    restore()
    if layer and session.live:
        mode.seen.unset_parameters = _unset_parameters(session.ask(layer), session.ask(state))
    inputs = {path: handle for path, handle in passed.items() if part_of(path) is Part.ARGUMENT}
    outputs = mode.outputs(mode.call(Invocation(partial(_invoke, call, mode), inputs, call, layer, restore)))
    mode.seen.rewritten = session.interpreter.rewritten
    # Before the backward pass, so that an output stands as the call left it.
    mode.read(Role.OUTPUT, {path: output.handle for path, output in outputs.items()})
    mode.read(Role.INPUT, passed | held | state)
    if session.live:
        mode.inspect(leaves, inputs, outputs)
    wanted = {path: (leaves | state)[path] for path, tensor in call.tensors.items() if tensor.grad}
    _differentiate(mode, request, outputs, wanted)
    mode.finish()


def _invoke(call: Call, mode: Mode, handles: Handles, layer: Expr | None) -> Expr:
    arguments = with_handles(Call(call.api, call.args), handles).args
    owner, _, name = str(call.api).rpartition(".")
    if layer or call.target or owner != "paddle.Tensor":
        return Apply(layer or callee_of(call), arguments, tested_=True)
    # A method is looked up on the receiver, whose class differs from mode to mode.
    positional, keywords = split(arguments)
    if not arguments:
        raise TypeError(f"{call.api} needs a tensor to be called on")
    receiver, *rest = positional or [keywords.pop(next(iter(keywords)))]
    if name == "__setitem__":
        return mode.set_item(receiver, *rest, **keywords)
    if is_property(str(call.api)):
        return Attribute(receiver, name, tested_=True)
    others: Arguments = dict(enumerate(rest))
    others.update(keywords.items())
    return Apply(Attribute(receiver, name), others, tested_=True)


def _instantiate(request: Request, mode: Mode, handles: Handles) -> Expr:
    call, session = request.call, mode.session
    if request.dtype in dtypes.FLOAT + dtypes.HALF:
        session.do(paddle.set_default_dtype(request.dtype))  # A layer creates its parameters in the default dtype.
    init = with_handles(Call(call.api, {}, call.init), handles).init or {}
    instance = session.let("layer", Apply(callee_of(call), init, tested_=True))
    if not call.training:
        session.do(instance.eval())
    return instance


def initial_state(request: Request, mode: Mode) -> dict[str, Tensor]:
    """Return the parameters and buffers that a layer gives itself."""
    layer = mode.session.ask(_instantiate(request, mode, _create_inputs(mode, request.call)[0]))
    entries = layer.state_dict() if isinstance(layer, real.nn.Layer) else {}
    return {name: Tensor(arrays.download(value)) for name, value in entries.items()}


def _create_inputs(mode: Mode, call: Call) -> tuple[dict[str, Expr], dict[str, Expr]]:
    try:
        return create_inputs(mode, call)
    except Missing:
        raise
    except Exception as error:
        raise InputsRefused(f"while creating the inputs: {describe(error)}") from error


def _state_of(layer: Expr, call: Call, mode: Mode) -> dict[str, Expr]:
    if not call.state:
        return {}
    session = mode.session
    entries = session.let("state", layer.state_dict())
    has = {name: list(value.shape) for name, value in session.ask(entries, call.state).items()}
    for name, tensor in call.state.items():
        if has.get(name) != list(tensor.shape):
            raise LookupError(f"the layer has no {name} of shape {list(tensor.shape)}; it has {has}")
        if not tensor.grad:
            session.set(entries[name].stop_gradient, True)
    return {Part.STATE.path(name): entries[name] for name in call.state}


def _set_state(state: Handles, call: Call, mode: Mode) -> None:
    for path, handle in state.items():
        tensor = call.tensors[path]
        dtype = arrays.dtype_name(mode.session.ask(handle.dtype, tensor.dtype))
        mode.assign(handle, dtypes.rounded(tensor.array, dtype))


def _unset_parameters(layer: Any, state: dict[str, Any]) -> list[str]:
    named = layer.named_parameters() if isinstance(layer, real.nn.Layer) else ()
    assigned = set(map(id, state.values()))
    return [name for name, parameter in named if not parameter.stop_gradient and id(parameter) not in assigned]


def _differentiate(mode: Mode, request: Request, outputs: Mapping[str, Output], inputs: Handles) -> None:
    """Pass a seeded random gradient back from every floating output."""
    if not inputs:
        return
    upstream = _upstream(request, outputs, is_declared=not mode.is_eager)
    mode.seen.upstream = {path: tensor.array for path, tensor in upstream.items()}
    # An output that is cut off from the inputs passes nothing back; the judge will see if it should.
    attached = [path for path in upstream if outputs[path].attached]
    if not attached:
        mode.session.values[Role.GRADIENT] = dict.fromkeys(inputs)
        return
    earlier = {path: Tensor(dtypes.rounded(np.ones(shape), name)) for path, (shape, name) in request.earlier.items()}
    passed = [mode.upstream(upstream[path], outputs[path], earlier.get(path)) for path in attached]
    mode.pass_back([outputs[path].handle for path in attached], passed, inputs)


def _upstream(request: Request, outputs: Mapping[str, Output], is_declared: bool) -> dict[str, Tensor]:
    rng, wish = np.random.default_rng(request.seed), request.call.upstream
    found: dict[str, Tensor] = {}
    for number, (path, output) in enumerate(outputs.items()):
        repeated = any(output.identity == outputs[earlier].identity for earlier in found)  # Paddle takes each once.
        used = number in (request.smooth_outputs or [number]) and wish.only in (None, path)
        if not used or repeated or not dtypes.is_inexact(output.dtype):
            continue
        shape = (request.shapes or {}).get(path, output.shape)
        # Beside an open dimension, even a size that is declared may be wrong.
        if -1 in shape or (shape and request.earlier and request.shapes is None and is_declared):
            raise ShapesNeeded
        values: Any = rng.uniform(0.5, 1.5, shape) * rng.choice((-1, 1), shape)
        draw = f"rng.uniform(0.5, 1.5, {shape}) * rng.choice((-1, 1), {shape})"
        recipe = None if found else f"(lambda rng: {draw})(np.random.default_rng({request.seed}))"
        if output.dtype in dtypes.COMPLEX:
            values, recipe = values + 1j * rng.uniform(-1, 1, shape), None
        if (muted := request.muted.get(path)) is not None and muted.shape == shape:
            values, recipe = np.where(muted, 0, values), None
        found[path] = Tensor(dtypes.rounded(values, output.dtype), layout=wish.layout, recipe=recipe)
    return found
