"""Adam as Kingma and Ba give it, AdamW with the decoupled decay of Loshchilov and Hutter, and their relatives."""

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import HALF, OPTIMIZER, Array, api
from paddle_conform.reference.training.loop import Step, optimizer


def _mean(step: Step) -> Array:
    """Update the moving average of the gradient, and return it without its bias."""
    beta1 = step.options["beta1"]
    return step.average("mean", step.grad, beta1) / (1 - beta1**step.t)


def _magnitude(step: Step) -> Array:
    """The same for its root mean square, with epsilon added."""
    beta2 = step.options["beta2"]
    square = step.average("square", step.grad**2, beta2)
    if step.options.get("amsgrad"):
        square = step.state["peak"] = np.maximum(step.state.get("peak", 0), square)
    # Epsilon follows the bias correction, as in the cited paper's algorithm 1; the docstrings' formula has it before.
    return np.sqrt(square / (1 - beta2**step.t)) + step.options["epsilon"]


def adam_direction(step: Step) -> Array:
    before = dict(step.state)
    direction = _mean(step) / _magnitude(step)
    if not (step.options["sparse"] and step.options.get("lazy_mode")):
        return direction
    touched = step.grad.any(axis=1, keepdims=True)
    step.state.update({name: np.where(touched, new, before.get(name, 0)) for name, new in step.state.items()})
    return direction * touched


@api("paddle.optimizer.Adam", OPTIMIZER, gradient=False, gpu_dtypes=HALF)
def adam(
    learning_rate: Any = 0.001,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: Any = 1e-8,
    weight_decay: Any = None,
    grad_clip: Any = None,
    lazy_mode: bool = False,
    multi_precision: bool = False,
    use_multi_tensor: bool = False,
    amsgrad: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        return step.param - step.lr * adam_direction(step)

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon, "amsgrad": amsgrad, "lazy_mode": lazy_mode}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.AdamW", OPTIMIZER, gradient=False, gpu_dtypes=HALF)
def adamw(
    learning_rate: Any = 0.001,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: Any = 1e-8,
    weight_decay: Any = 0.01,
    lr_ratio: Callable[[Any], float] | None = None,
    apply_decay_param_fun: Callable[[str], bool] | None = None,
    grad_clip: Any = None,
    lazy_mode: bool = False,
    multi_precision: bool = False,
    amsgrad: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        lr = step.lr * (lr_ratio(step.param) if lr_ratio else 1)
        decays = apply_decay_param_fun is None or apply_decay_param_fun(step.parameter.attr.get("name", ""))
        return step.param * (1 - lr * step.options["weight_decay"] * decays) - lr * adam_direction(step)

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon, "amsgrad": amsgrad, "lazy_mode": lazy_mode}
    return optimizer(update, learning_rate, decoupled=True, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.Adamax", OPTIMIZER, gradient=False)
def adamax(
    learning_rate: Any = 0.001,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: Any = 1e-8,
    weight_decay: Any = None,
    grad_clip: Any = None,
) -> Any:
    def update(step: Step) -> Array:
        decayed = step.options["beta2"] * step.state.get("norm", 0) + step.options["epsilon"]
        step.state["norm"] = np.maximum(decayed, abs(step.grad))
        return step.param - step.lr * _mean(step) / step.state["norm"]

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.NAdam", OPTIMIZER, gradient=False)
def nadam(
    learning_rate: Any = 0.002,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: float = 1e-8,
    momentum_decay: float = 0.004,
    weight_decay: Any = None,
    grad_clip: Any = None,
) -> Any:
    def update(step: Step) -> Array:
        beta1, decay = step.options["beta1"], step.options["momentum_decay"]
        mu, next_mu = (beta1 * (1 - 0.96 ** (t * decay) / 2) for t in (step.t, step.t + 1))
        product = step.state["product"] = step.state.get("product", 1) * mu
        mean = step.average("mean", step.grad, beta1)
        ahead = next_mu * mean / (1 - product * next_mu) + (1 - mu) * step.grad / (1 - product)
        return step.param - step.lr * ahead / _magnitude(step)

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon, "momentum_decay": momentum_decay}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.RAdam", OPTIMIZER, gradient=False)
def radam(
    learning_rate: Any = 0.001,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: float = 1e-8,
    weight_decay: Any = None,
    grad_clip: Any = None,
) -> Any:
    def update(step: Step) -> Array:
        beta2 = step.options["beta2"]
        mean, square = _mean(step), step.average("square", step.grad**2, beta2)
        bias, limit = 1 - beta2**step.t, 2 / (1 - beta2) - 1
        rho = limit - 2 * step.t * beta2**step.t / bias
        if rho <= 5:
            return step.param - step.lr * mean
        rectifier = np.sqrt((rho - 4) * (rho - 2) * limit / ((limit - 4) * (limit - 2) * rho))
        return step.param - step.lr * mean * rectifier * np.sqrt(bias) / (np.sqrt(square) + step.options["epsilon"])

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


_NO_NORM = {f"*{special}-in-*": "a layer that is not finite has no norm to scale by" for special in ("nan", "inf")}


@api("paddle.optimizer.Lamb", OPTIMIZER, gradient=False, without=_NO_NORM)
def lamb(
    learning_rate: Any = 0.001,
    lamb_weight_decay: float = 0.01,
    beta1: Any = 0.9,
    beta2: Any = 0.999,
    epsilon: Any = 1e-6,
    grad_clip: Any = None,
    exclude_from_weight_decay_fn: Callable[[Any], bool] | None = None,
    multi_precision: bool = False,
    always_adapt: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        excluded = exclude_from_weight_decay_fn and exclude_from_weight_decay_fn(step.param)
        decay = 0 if excluded else step.options["lamb_weight_decay"]
        direction = adam_direction(step) + decay * step.param
        size, length = np.linalg.norm(step.param), np.linalg.norm(direction)
        # The documentation is silent on both: a decay of 0 counts as excluded, and a zero norm gives a ratio of 1.
        adapts = (decay or always_adapt) and size and length
        return step.param - step.lr * (size / length if adapts else 1) * direction

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon, "lamb_weight_decay": lamb_weight_decay}
    return optimizer(update, learning_rate, grad_clip=grad_clip, **options)
