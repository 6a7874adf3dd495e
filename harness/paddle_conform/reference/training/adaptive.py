"""Optimizers that give each element a rate of its own, without Adam's correction of bias."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import OPTIMIZER, Array, api
from paddle_conform.reference.training.loop import Step, optimizer


@api("paddle.optimizer.Adagrad", OPTIMIZER, gradient=False)
def adagrad(
    learning_rate: Any,
    epsilon: float = 1e-6,
    weight_decay: Any = None,
    grad_clip: Any = None,
    initial_accumulator_value: float = 0.0,
) -> Any:
    def update(step: Step) -> Array:
        step.state["sum"] = step.state.get("sum", step.options["initial_accumulator_value"]) + step.grad**2
        return step.param - step.lr * step.grad / (np.sqrt(step.state["sum"]) + step.options["epsilon"])

    options: dict[str, Any] = {"epsilon": epsilon, "initial_accumulator_value": initial_accumulator_value}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.Adadelta", OPTIMIZER, gradient=False)
def adadelta(
    learning_rate: Any = 0.001,
    epsilon: float = 1e-6,
    rho: float = 0.95,
    weight_decay: Any = None,
    grad_clip: Any = None,
) -> Any:
    def update(step: Step) -> Array:
        rho, epsilon = step.options["rho"], step.options["epsilon"]
        square = step.average("square", step.grad**2, rho)
        change = step.grad * np.sqrt((step.state.get("change", 0) + epsilon) / (square + epsilon))
        step.average("change", change**2, rho)
        return step.param - step.lr * change

    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, epsilon=epsilon, rho=rho)


@api("paddle.optimizer.RMSProp", OPTIMIZER, gradient=False)
def rmsprop(
    learning_rate: Any,
    rho: float = 0.95,
    epsilon: float = 1e-6,
    momentum: float = 0.0,
    centered: bool = False,
    weight_decay: Any = None,
    grad_clip: Any = None,
) -> Any:
    def update(step: Step) -> Array:
        options, state = step.options, step.state
        variance = step.average("square", step.grad**2, options["rho"])
        if options["centered"]:
            variance = variance - step.average("mean", step.grad, options["rho"]) ** 2
        change = step.lr * step.grad / np.sqrt(variance + options["epsilon"])
        state["velocity"] = options["momentum"] * state.get("velocity", 0) + change
        return step.param - state["velocity"]

    options: dict[str, Any] = {"rho": rho, "epsilon": epsilon, "momentum": momentum, "centered": centered}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


_NO_SIGN = {"*-in-*": "the rule has no branch for a product of gradients that is NaN"}


@api("paddle.optimizer.Rprop", OPTIMIZER, gradient=False, without=_NO_SIGN)
def rprop(
    learning_rate: Any = 0.001,
    learning_rate_range: tuple[float, float] = (1e-5, 50),
    etas: Sequence[float] = (0.5, 1.2),
    grad_clip: Any = None,
    multi_precision: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        agreement = step.state.get("last", 0) * step.grad
        factor = np.select([agreement < 0, agreement > 0], etas, 1)
        step.state["rate"] = np.clip(step.state.get("rate", step.lr) * factor, *learning_rate_range)
        step.state["last"] = np.where(agreement < 0, 0, step.grad)
        return step.param - step.state["rate"] * np.sign(step.state["last"])

    return optimizer(update, learning_rate, grad_clip=grad_clip)
