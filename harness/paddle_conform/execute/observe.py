"""Make one call in one mode on one device."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import paddle

from paddle_conform.execute import arrays, subjects, training
from paddle_conform.execute.blame import came_from_api
from paddle_conform.execute.lookup import Missing, resolve
from paddle_conform.execute.modes import MODES, Mode
from paddle_conform.execute.state import GlobalState
from paddle_conform.execute.subjects import InputsRefused, Request, ShapesNeeded
from paddle_conform.model.case import Tensor
from paddle_conform.model.observation import Observation, describe

_FALLBACK = "FLAGS_enable_api_kernel_fallback"


def observe(request: Request, mode: str, device: str) -> Observation:
    try:
        return _attempt(request, mode, device)
    except ShapesNeeded:
        forward = observe(subjects.without_gradients(request), mode, device)
        if forward.error:
            return forward
        shapes = {path: getattr(value, "shape", ()) for path, value in forward.outputs.items()}
        return observe(replace(request, shapes=shapes), mode, device)
    except Missing as error:
        return Observation(missing=str(error))
    except InputsRefused as error:
        return Observation(error=error, unprepared=True)
    except Exception as error:
        if not any(tensor.grad for tensor in request.call.tensors.values()):
            return Observation(error=error, unprepared=not came_from_api(error))
        # A broken backward pass must not hide what the forward pass gives.
        forward = observe(subjects.without_gradients(request), mode, device)
        forward.gradient_error = None if forward.error else error
        return forward


def initial_state(request: Request) -> dict[str, Tensor]:
    with _entered(request, "dygraph", "cpu") as mode:
        return subjects.initial_state(_target(request), request, mode)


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


def _target(request: Request) -> Callable[..., Any]:
    return request.call.target or resolve(request.call.api or "")


def _attempt(request: Request, mode_name: str, device: str) -> Observation:
    target = _target(request)
    with _entered(request, mode_name, device) as mode:
        return _subject(target)(target, request, mode)


def _subject(target: Callable[..., Any]) -> Callable[[Callable[..., Any], Request, Mode], Observation]:
    if isinstance(target, type) and issubclass(target, paddle.optimizer.Optimizer):
        return training.run_optimizer
    if isinstance(target, type) and issubclass(target, paddle.optimizer.lr.LRScheduler):
        return training.run_scheduler
    return subjects.run_callable


@contextmanager
def _entered(request: Request, mode_name: str, device: str) -> Iterator[Mode]:
    before = GlobalState.capture()
    mode = MODES[mode_name](device)
    try:
        with warnings.catch_warnings(action="ignore"), paddle.utils.unique_name.guard(), mode.entered():
            paddle.base.framework._set_expected_place(arrays.place_of(device))
            paddle.set_grad_enabled(True)
            paddle.seed(request.seed)
            yield mode
    finally:
        before.restore()
