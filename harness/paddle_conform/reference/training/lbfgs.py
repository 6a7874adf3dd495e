"""L-BFGS (Nocedal and Wright, algorithm 7.5) on the loss that a case's closure evaluates."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import OPTIMIZER, Array, Parameter, Unsupported, UpTo, api, require


def _joined(arrays: Sequence[Array]) -> Array:
    return np.concatenate([np.ravel(array) for array in arrays])


def _loss(slope: Array, x: Array) -> float:
    return np.sum((slope * x - 1) ** 2)


def _gradient(slope: Array, x: Array) -> Array:
    return 2 * slope * (slope * x - 1)


class _InverseHessian:
    """An estimate from the latest changes of the position and of the gradient."""

    def __init__(self, history_size: int) -> None:
        self.pairs: deque[tuple[Array, Array]] = deque(maxlen=history_size)
        self.last: tuple[Array, Array] | None = None

    def descent(self, x: Array, gradient: Array) -> Array:
        if self.last and (x - self.last[0]) @ (gradient - self.last[1]) > 1e-10:
            self.pairs.append((x - self.last[0], gradient - self.last[1]))
        first, self.last = self.last is None, (x, gradient)
        if first:
            # With no curvature to go by, the first step is kept short. The documentation gives no rule.
            return -gradient / max(1, abs(gradient).sum())
        direction, alphas = -gradient, []
        for s, y in reversed(self.pairs):
            alphas.append(s @ direction / (s @ y))
            direction = direction - alphas[-1] * y
        if self.pairs:
            s, y = self.pairs[-1]
            direction = direction * (s @ y) / (y @ y)
        for (s, y), alpha in zip(self.pairs, reversed(alphas), strict=True):
            direction = direction + s * (alpha - y @ direction / (s @ y))
        return direction


def _any_line_search(history: list[list[Array]], start: Array, slopes: list[Array]) -> UpTo:
    """Many step lengths meet the Wolfe conditions. All lower the loss, and enough of them reach its minimum."""

    def invariants(*outputs: Array) -> dict[str, Any]:
        points = [start, *np.split(_joined(outputs), len(slopes))]
        steps = zip(slopes, points, points[1:], strict=False)
        return {
            "each step lowers the loss": [_loss(slope, new) < _loss(slope, old) for slope, old, new in steps],
            "the minimum is reached": _loss(slopes[-1], points[-1]) < 1e-6,
        }

    return UpTo(history, invariants)


@api(
    "paddle.optimizer.LBFGS",
    OPTIMIZER,
    gradient=False,
    modes=("dygraph",),
    without={
        "*inf-in-*": "an infinite gradient gives no direction",
        "wide": "the first step is tiny beside such parameters, so its difference of gradients is mostly rounding",
    },
)
def lbfgs(
    learning_rate: float = 1.0,
    max_iter: int = 20,
    max_eval: int | None = None,
    tolerance_grad: float = 1e-7,
    tolerance_change: float = 1e-9,
    history_size: int = 100,
    line_search_fn: str | None = None,
    weight_decay: float | None = None,
    grad_clip: Any = None,
) -> Any:
    require(line_search_fn in (None, "strong_wolfe"), "there is no such line search")
    if grad_clip or callable(weight_decay):
        raise Unsupported("the reference neither clips nor takes a regularizer")

    def minimise(x: Array, slope: Array, hessian: _InverseHessian) -> Array:
        # One evaluation comes before the first iteration, and one after each.
        for _ in range(min(max_iter, max((max_eval or max_iter * 5 // 4) - 1, 1))):
            gradient = _gradient(slope, x) + (weight_decay or 0) * x
            if abs(gradient).max() <= tolerance_grad:
                break
            direction = hessian.descent(x, gradient)
            if gradient @ direction > -tolerance_change:
                break
            exact = -(gradient @ direction) / (2 * np.sum((slope * direction) ** 2))
            x, old = x + (exact if line_search_fn else learning_rate) * direction, x
            if min(abs(x - old).max(), abs(_loss(slope, x) - _loss(slope, old))) <= tolerance_change:
                break
        return x

    def train(parameters: Sequence[Parameter], steps: int = 0, via: str = "", resume_after: int = 0) -> Any:
        x = start = _joined([p.value for p in parameters])
        slopes = [_joined(step) for step in zip(*(p.grad for p in parameters), strict=True)]
        ends = np.cumsum([p.value.size for p in parameters])[:-1]
        hessian, history = _InverseHessian(history_size), []
        for slope in slopes:
            x = minimise(x, slope, hessian)
            history.append([part.reshape(p.value.shape) for p, part in zip(parameters, np.split(x, ends), strict=True)])
        return _any_line_search(history, start, slopes) if line_search_fn else history

    return train
