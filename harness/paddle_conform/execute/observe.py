"""Make one call in one mode on one device."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np
import paddle

from paddle_conform.execute import subjects, training
from paddle_conform.execute.blame import came_from_api
from paddle_conform.execute.lookup import Missing, resolve
from paddle_conform.execute.modes import MODES
from paddle_conform.execute.modes.mode import Mode
from paddle_conform.execute.request import Request, without_gradients
from paddle_conform.execute.session import Session
from paddle_conform.execute.state import GlobalState
from paddle_conform.execute.subjects import InputsRefused, ShapesNeeded
from paddle_conform.model.case import Tensor
from paddle_conform.model.observation import Observation, describe
from paddle_conform.program.nodes import Program, Role

_FALLBACK = "FLAGS_enable_api_kernel_fallback"


def observe(request: Request, mode: str, device: str) -> Observation:
    if MODES[mode].returns_a_flat_list and not request.foreseen:
        eager = observe(request, "dygraph", device).outputs
        if not eager or not all(isinstance(value, np.ndarray) for value in eager.values()):
            return Observation(unfit="the call gives no result in dygraph that is made of tensors alone")
        request = replace(request, foreseen={path: (value.shape, value.dtype.name) for path, value in eager.items()})
    session = Session(foreseen=request.foreseen)
    try:
        return _attempt(request, MODES[mode](session, device))
    except ShapesNeeded:
        forward = observe(without_gradients(request), mode, device)
        if forward.error:
            return forward
        shapes = {path: getattr(value, "shape", ()) for path, value in forward.outputs.items()}
        # The earlier call's gradient has the reference's shape. Paddle must not be fed it for an output of another.
        if request.earlier and any(shapes.get(path) != shape for path, (shape, _) in request.foreseen.items()):
            return forward
        return observe(replace(request, shapes=shapes), mode, device)
    except Missing as error:
        return Observation(missing=str(error), program=plan(request, mode, device))
    except InputsRefused as error:
        return Observation(error=error, unprepared=True, program=session.program)
    except Exception as error:
        if reason := MODES[mode].refusal_in(describe(error)):
            return Observation(unfit=reason)
        if not any(tensor.grad for tensor in request.call.tensors.values()):
            return Observation(error=error, unprepared=not came_from_api(error), program=session.program)
        # A broken backward pass must not hide what the forward pass gives.
        forward = observe(without_gradients(request), mode, device)
        if not forward.error:
            forward.gradient_error, forward.gradient_program = error, session.program
        return forward


def plan(request: Request, mode_name: str, device: str) -> Program:
    """Return the program of a call without running it."""
    mode = MODES[mode_name](Session(live=False, foreseen=request.foreseen), device)
    with suppress(Exception):  # What is written up to there is still worth showing.
        mode.begin(request.seed)
        _subject(request)(request, mode)
    return mode.session.program


def initial_state(request: Request) -> dict[str, Tensor]:
    with _begun(request, MODES["dygraph"](Session(), "cpu")) as mode:
        return subjects.initial_state(request, mode)


def missing_kernel(request: Request, device: str) -> str | None:
    """Say which kernel of the call the device lacks, if any. Only dygraph can be made to say so."""
    before = paddle.get_flags(_FALLBACK)
    paddle.set_flags({_FALLBACK: False})
    try:
        seen = observe(request, "dygraph", device)
    finally:
        paddle.set_flags(before)
    error = seen.error or seen.gradient_error
    return describe(error) if error and "not registered" in str(error) else None


def _attempt(request: Request, mode: Mode) -> Observation:
    if request.call.target is None:
        resolve(request.call.api or "")
    with _begun(request, mode):
        _subject(request)(request, mode)
    values = mode.session.values
    seen = mode.seen
    seen.outputs, seen.inputs, seen.gradients = values[Role.OUTPUT], values[Role.INPUT], values[Role.GRADIENT]
    seen.program = mode.session.program
    return seen


def _subject(request: Request) -> Callable[[Request, Mode], None]:
    with suppress(Missing):
        target = request.call.target or resolve(request.call.api or "")
        if isinstance(target, type) and issubclass(target, paddle.optimizer.Optimizer):
            return training.run_optimizer
        if isinstance(target, type) and issubclass(target, paddle.optimizer.lr.LRScheduler):
            return training.run_scheduler
    return subjects.run_callable


@contextmanager
def _begun(request: Request, mode: Mode) -> Iterator[Mode]:
    before = GlobalState.capture()
    try:
        with warnings.catch_warnings(action="ignore"), paddle.utils.unique_name.guard(), mode.isolated():
            paddle.set_grad_enabled(True)
            mode.begin(request.seed)
            yield mode
    finally:
        before.restore()


def warm_up() -> None:
    """Build a graph without running it, so that no forked worker pays for Paddle's first one."""
    if paddle.device.is_compiled_with_cuda():
        return  # Nothing is forked, and switching modes asks for the default place, which takes memory on a card.
    before, mode = GlobalState.capture(), MODES["static"](Session(), "cpu")
    with mode.isolated():
        mode.tensor("x", Tensor(np.zeros(1)))
    before.restore()
