"""Pass gradients back from a call's outputs, in the way that its circumstances say."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from paddle_conform.execute.modes.mode import Handles, Mode
from paddle_conform.execute.request import Request
from paddle_conform.execute.session import Output
from paddle_conform.model import dtypes
from paddle_conform.model.case import Tensor
from paddle_conform.program.nodes import Expr, Role, paddle

Outputs = Mapping[str, Output]


class ShapesNeeded(Exception):
    """An upstream gradient needs the shape of an output, which only a forward run can tell."""


def differentiate(mode: Mode, request: Request, outputs: Outputs, inputs: Handles) -> None:
    """Pass a seeded random gradient back from every floating output, and read those of the inputs."""
    circumstances = request.call.circumstances
    if not inputs or circumstances.without_grad:
        return
    upstream = _upstream(request, outputs, is_declared=not mode.is_eager)
    mode.seen.upstream = {path: tensor.array for path, tensor in upstream.items()}
    # An output that is cut off from the inputs passes nothing back; the judge will see if it should.
    attached = {path: tensor for path, tensor in upstream.items() if outputs[path].attached}
    if not attached:
        mode.session.values[Role.GRADIENT] = dict.fromkeys(inputs)
        return
    earlier = {path: Tensor(dtypes.rounded(np.ones(shape), name)) for path, (shape, name) in request.earlier.items()}
    if circumstances.backward in ("twice", "accumulated"):
        attached = {path: _halved(tensor) for path, tensor in attached.items()}
    passed = {
        path: mode.upstream(replace(tensor, grad=bool(circumstances.second_order)), outputs[path], earlier.get(path))
        for path, tensor in attached.items()
    }
    handles = [outputs[path].handle for path in passed]
    if circumstances.backward == "grad":
        _by_paddle_grad(mode, request, handles, passed, inputs)
        return
    if circumstances.backward == "twice":
        mode.session.do(paddle.autograd.backward(handles, list(passed.values()), retain_graph=True))
    mode.pass_back(handles, list(passed.values()), inputs)


def pass_back_half(mode: Mode, request: Request, outputs: Outputs) -> None:
    """Leave in each input half of its gradient, which the next call's pass adds to."""
    upstream = _upstream(request, outputs, is_declared=False)
    halves = {path: mode.tensor("upstream", _halved(u)) for path, u in upstream.items() if outputs[path].attached}
    if halves:
        mode.session.do(paddle.autograd.backward([outputs[path].handle for path in halves], list(halves.values())))


def _halved(tensor: Tensor) -> Tensor:
    return replace(tensor, array=np.asarray(tensor.array / 2), recipe=None)


def _by_paddle_grad(mode: Mode, request: Request, outputs: list[Expr], upstream: Handles, inputs: Handles) -> None:
    session, call = mode.session, request.call
    again = call.circumstances.second_order
    asked = paddle.grad(
        outputs, list(inputs.values()), list(upstream.values()), create_graph=bool(again), allow_unused=True
    )
    found = session.let("grads", asked)
    first = {path: found[number] for number, path in enumerate(inputs)}
    mode.read(Role.GRADIENT, first)
    if not again:
        return
    rng = np.random.default_rng(request.seed + 1)
    mode.seen.directions = {path: _draw(rng, call.tensors[path].shape, call.tensors[path].dtype) for path in again}
    linked = [
        path for path in again if not session.live or not getattr(session.ask(first[path]), "stop_gradient", True)
    ]
    targets = {**inputs, **upstream}
    if not linked:
        session.values[Role.SECOND_GRADIENT] = dict.fromkeys(targets)
        return
    directions = [mode.tensor("direction", Tensor(mode.seen.directions[path])) for path in linked]
    asked = paddle.grad([first[path] for path in linked], list(targets.values()), directions, allow_unused=True)
    second = session.let("second", asked)
    mode.read(Role.SECOND_GRADIENT, {path: second[number] for number, path in enumerate(targets)})


def _draw(rng: np.random.Generator, shape: tuple[int, ...], dtype: str) -> np.ndarray:
    values: Any = rng.uniform(0.5, 1.5, shape) * rng.choice((-1, 1), shape)
    return dtypes.rounded(values + 1j * rng.uniform(-1, 1, shape) if dtype in dtypes.COMPLEX else values, dtype)


def _upstream(request: Request, outputs: Outputs, is_declared: bool) -> dict[str, Tensor]:
    rng, wish = np.random.default_rng(request.seed), request.call.upstream
    found: dict[str, Tensor] = {}
    for number, (path, output) in enumerate(outputs.items()):
        repeated = any(output.identity == outputs[earlier].identity for earlier in found)  # Paddle takes each once.
        used = number in (request.smooth_outputs or [number]) and wish.only in (None, path)
        if not used or repeated or not dtypes.is_inexact(output.dtype):
            continue
        shape = (request.shapes or {}).get(path, output.shape)
        # What a program declares is trusted only if the reference foresees it, and no dimension is open.
        doubted = (shape and request.earlier) or shape != request.foreseen.get(path, (shape,))[0]
        if -1 in shape or (is_declared and request.shapes is None and doubted):
            raise ShapesNeeded
        values = _draw(rng, shape, output.dtype)
        draw = f"rng.uniform(0.5, 1.5, {shape}) * rng.choice((-1, 1), {shape})"
        is_first = not found and output.dtype not in dtypes.COMPLEX
        recipe = f"(lambda rng: {draw})(np.random.default_rng({request.seed}))" if is_first else None
        if wish.layout == "broadcast" and shape:
            values, recipe = np.broadcast_to(values[:1], shape).copy(), None
        layout = wish.layout
        if (muted := request.muted.get(path)) is not None and muted.shape == shape:
            values, recipe = dtypes.rounded(np.where(muted, 0, values), output.dtype), None
            layout = None if layout == "broadcast" else layout
        found[path] = Tensor(values, layout=layout, recipe=recipe)
    return found
