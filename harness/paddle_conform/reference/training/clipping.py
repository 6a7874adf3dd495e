"""A clipper's reference takes and returns (parameter, gradient) pairs."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import (
    HALF,
    REDUCTION,
    Array,
    Effects,
    Parameter,
    api,
    require,
)

Pairs = Sequence[tuple[Any, Array]]
Clipper = Callable[[Pairs], Effects]

_DYGRAPH = ("dygraph",)
_NOT_TRACED = ("dygraph", "static")  # An optimizer calls its clipper outside any traced function.
_NOT_A_GRADIENT = {"misfit-*": "a gradient's shape is not checked against its parameter's"}


def _clipper(clip: Callable[[list[Array]], list[Array]], in_place: bool = False) -> Clipper:
    """Apply `clip` to the gradients whose parameters want it, and drop the pairs without a gradient."""

    def clipper(params_grads: Pairs) -> Effects:
        pairs = [(parameter, grad) for parameter, grad in params_grads if grad is not None]
        wanted = [getattr(parameter, "attr", {}).get("need_clip", True) for parameter, _ in pairs]
        clipped = iter(clip([grad for (_, grad), chosen in zip(pairs, wanted, strict=True) if chosen]))
        result = [(p, next(clipped) if chosen else grad) for (p, grad), chosen in zip(pairs, wanted, strict=True)]
        changes = [(old[1], new[1]) for old, new in zip(pairs, result, strict=True)]
        return Effects(result, changes if in_place else [], optional=True)

    return clipper


def _norm(grads: Sequence[Array], order: float = 2) -> Any:
    return np.linalg.norm(np.concatenate([np.ravel(grad) for grad in grads] + [np.zeros(1)]), order)


def _limited(grads: list[Array], limit: float) -> list[Array]:
    return [grad * (limit / np.maximum(_norm(grads), limit)) for grad in grads]


@api(
    "paddle.nn.ClipGradByValue", REDUCTION, gradient=False, gpu_dtypes=HALF, modes=_NOT_TRACED, without=_NOT_A_GRADIENT
)
def clip_grad_by_value(max: float, min: float | None = None) -> Clipper:
    require(min is not None or max > 0, "without min, max must be positive")
    return _clipper(lambda grads: [np.clip(grad, -max if min is None else min, max) for grad in grads])


@api(
    "paddle.nn.ClipGradByNorm",
    REDUCTION,
    ("float32",),
    gradient=False,
    gpu_dtypes=HALF,
    modes=_NOT_TRACED,
    without=_NOT_A_GRADIENT,
)
def clip_grad_by_norm(clip_norm: float) -> Clipper:
    return _clipper(lambda grads: [_limited([grad], clip_norm)[0] for grad in grads])


@api(
    "paddle.nn.ClipGradByGlobalNorm",
    REDUCTION,
    gradient=False,
    gpu_dtypes=HALF,
    modes=_NOT_TRACED,
    without=_NOT_A_GRADIENT,
)
def clip_grad_by_global_norm(
    clip_norm: float, group_name: str = "default_group", auto_skip_clip: bool = False
) -> Clipper:
    # Its formula assigns to each gradient, so the given ones may be overwritten.
    return _clipper(lambda grads: _limited(grads, clip_norm), in_place=True)


def _held_gradients(parameters: Parameter | Sequence[Parameter]) -> list[Array]:
    listed = [parameters] if isinstance(parameters, Parameter) else parameters
    return [parameter.grad for parameter in listed if parameter.grad is not None]


@api("paddle.nn.utils.clip_grad_norm_", REDUCTION, gradient=False, modes=_DYGRAPH, without=_NOT_A_GRADIENT)
def clip_grad_norm_(
    parameters: Any, max_norm: float, norm_type: float = 2.0, error_if_nonfinite: bool = False
) -> Effects:
    grads = _held_gradients(parameters)
    total = _norm(grads, float(norm_type))
    require(np.isfinite(total) or not error_if_nonfinite, "the norm is not finite")
    factor = 1.0 if total <= max_norm else max_norm / total
    return Effects(total, [(grad, grad * factor) for grad in grads])


@api("paddle.nn.utils.clip_grad_value_", REDUCTION, gradient=False, modes=_DYGRAPH, without=_NOT_A_GRADIENT)
def clip_grad_value_(parameters: Any, clip_value: float) -> Effects:
    return Effects(None, [(grad, np.clip(grad, -clip_value, clip_value)) for grad in _held_gradients(parameters)])
