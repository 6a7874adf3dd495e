"""The subjects that map tensors to tensors: a function, and a class whose instance is called."""

from functools import partial

import paddle as real

from paddle_conform.execute import arrays, backward, layers
from paddle_conform.execute.arguments import callee_of, create_inputs, with_handles
from paddle_conform.execute.lookup import Missing, is_property
from paddle_conform.execute.modes.mode import Handles, Invocation, Mode
from paddle_conform.execute.request import Request
from paddle_conform.model.case import Arguments, Call, Part, Tensor, part_of, split
from paddle_conform.model.observation import describe
from paddle_conform.program.nodes import Apply, Attribute, Expr, Role, paddle


class InputsRefused(Exception):
    """Paddle cannot make a tensor that the call needs."""


def run_callable(request: Request, mode: Mode) -> None:
    call, session, circumstances = request.call, mode.session, request.call.circumstances
    leaves, held = _create_inputs(mode, call)
    passed = leaves | {path: mode.copy(leaves[path]) for path in _copied(request)}
    layer, state = layers.prepare(request, mode, passed) if call.init is not None else (None, {})
    if circumstances.default_dtype:
        session.do(paddle.set_default_dtype(circumstances.default_dtype))
    inputs = {path: handle for path, handle in passed.items() if part_of(path) is Part.ARGUMENT}
    restore = partial(layers.set_state, state, call, mode)
    invocation = Invocation(partial(_invoke, call, mode), inputs, call, layer, restore)
    if circumstances.backward == "accumulated":
        backward.pass_back_half(mode, request, mode.outputs(mode.call(invocation)))
        restore()
    outputs = mode.outputs(mode.call(invocation))
    mode.seen.rewritten = session.interpreter.rewritten
    if circumstances.later:
        mode.read(Role.INPUT, passed | held | state)
        session.let("later", invocation.write(mode.inputs_of("later", circumstances.later, invocation), layer))
    # Before the backward pass, so that an output stands as the call left it.
    mode.read(Role.OUTPUT, {path: output.handle for path, output in outputs.items()})
    if not circumstances.later:
        mode.read(Role.INPUT, passed | held | state)
    if session.live:
        mode.inspect(leaves, inputs, outputs)
    wanted = {path: (leaves | state)[path] for path, tensor in call.tensors.items() if tensor.grad}
    backward.differentiate(mode, request, outputs, wanted)
    mode.finish()


def _copied(request: Request) -> list[str]:
    """Return the inputs that are the result of another call. A leaf that needs a gradient may not be overwritten."""
    tensors = request.call.tensors
    overwritten = next(iter(tensors), None) if request.overwrites else None
    return [path for path, t in tensors.items() if t.source == "computed" or (path == overwritten and t.grad)]


def _invoke(call: Call, mode: Mode, handles: Handles, layer: Expr | None) -> Expr:
    arguments = with_handles(Call(call.api, {**call.args, **call.circumstances.overrides}), handles).args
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


def initial_state(request: Request, mode: Mode) -> dict[str, Tensor]:
    """Return the parameters and buffers that a layer gives itself."""
    layer = mode.session.ask(layers.instantiate(request, mode, _create_inputs(mode, request.call)[0], request.dtype))
    entries = layer.state_dict() if isinstance(layer, real.nn.Layer) else {}
    return {name: Tensor(arrays.download(value)) for name, value in entries.items()}


def _create_inputs(mode: Mode, call: Call) -> tuple[dict[str, Expr], dict[str, Expr]]:
    try:
        return create_inputs(mode, call)
    except Missing:
        raise
    except Exception as error:
        raise InputsRefused(f"while creating the inputs: {describe(error)}") from error
