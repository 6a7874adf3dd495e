"""Make a layer, give it the call's state, and do to it what the call's circumstances say."""

from collections.abc import Iterator
from typing import Any

import paddle as real

from paddle_conform.execute import arrays
from paddle_conform.execute.arguments import callee_of, with_handles
from paddle_conform.execute.modes.mode import Handles, Mode
from paddle_conform.execute.request import Request
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Part
from paddle_conform.program.nodes import Apply, Expr, copy, os, paddle, tempfile


def prepare(request: Request, mode: Mode, handles: Handles) -> tuple[Expr, dict[str, Expr]]:
    """Return the layer to call, and its parameters and buffers by path."""
    call, session = request.call, mode.session
    handling = call.circumstances.layer
    layer = instantiate(request, mode, handles, "float64" if handling == "recast" else request.dtype)
    state = _state_of(layer, call, mode)
    set_state(state, call, mode)
    is_layer = isinstance(session.ask(layer), real.nn.Layer)  # A clipper is called like one.
    if handling and (is_layer or not session.live):
        layer = _handled(request, mode, handles, layer, state)
        state = _state_of(layer, call, mode)
    if is_layer:
        made, assigned = session.ask(layer), set(map(id, session.ask(state).values()))
        trained = {name: p for name, p in made.named_parameters() if not p.stop_gradient}
        mode.seen.unset_parameters = [name for name, parameter in trained.items() if id(parameter) not in assigned]
        mode.seen.lost_parameters = _lost_parameters(made) if handling == "reloaded" else []
    return layer, state


def instantiate(request: Request, mode: Mode, handles: Handles, dtype: str | None) -> Expr:
    call, session = request.call, mode.session
    if dtype in dtypes.FLOAT + dtypes.HALF:
        session.do(paddle.set_default_dtype(dtype))  # A layer creates its parameters in the default dtype.
    init = with_handles(Call(call.api, {}, call.init), handles).init or {}
    instance = session.let("layer", Apply(callee_of(call), init, tested_=True))
    if not call.training and hasattr(session.ask(instance, real.nn.Layer), "eval"):
        session.do(instance.eval())
    return instance


def set_state(state: Handles, call: Call, mode: Mode) -> None:
    for path, handle in state.items():
        tensor = call.tensors[path]
        dtype = arrays.dtype_name(mode.session.ask(handle.dtype, tensor.dtype))
        mode.assign(handle, dtypes.rounded(tensor.array, dtype))


def _handled(request: Request, mode: Mode, handles: Handles, layer: Expr, state: Handles) -> Expr:
    call, session = request.call, mode.session
    match call.circumstances.layer:
        case "copied":
            twin = session.let("twin", copy.deepcopy(layer))
            # A copy that still shares a tensor with the original now computes with zeros.
            for handle in state.values():
                session.do(handle.detach().zero_())
            return twin
        case "reloaded":
            folder = session.let("folder", tempfile.TemporaryDirectory())
            file = session.let("file", os.path.join(folder.name, "layer.pdparams"))
            session.do(paddle.save(layer.state_dict(), file))
            fresh = instantiate(request, mode, handles, request.dtype)
            session.do(fresh.set_state_dict(paddle.load(file)))
            session.do(folder.cleanup())
            return fresh
        case "recast":
            session.do(paddle.set_default_dtype(request.dtype))
            session.do(layer.to(dtype=request.dtype))
        case _:
            for switch in (layer.eval, layer.train) if call.training else (layer.train, layer.eval):
                session.do(switch())
    return layer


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


def _lost_parameters(layer: Any) -> list[str]:
    """Name the trainable tensors that a layer holds in a public attribute, and neither trains nor saves."""
    kept = set(map(id, layer.state_dict().values())) & set(map(id, layer.parameters()))
    return [
        name
        for prefix, part in layer.named_sublayers(include_self=True)
        for key, value in vars(part).items()
        if not key.startswith("_")
        for name, parameter in _parameters_in(f"{prefix}.{key}".lstrip("."), value)
        if id(parameter) not in kept and not parameter.stop_gradient
    ]


def _parameters_in(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, real.base.framework.EagerParamBase):
        yield path, value
    elif isinstance(value, list | tuple | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _parameters_in(f"{path}.{key}", item)
