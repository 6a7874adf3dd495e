"""Adam as Kingma and Ba give it, and AdamW with the decoupled decay of Loshchilov and Hutter."""

from collections.abc import Callable
from typing import Any

import numpy as np

from paddle_conform.reference import HALF, OPTIMIZER, Array, api
from paddle_conform.reference.training.loop import Step, optimizer


def adam_direction(step: Step) -> Array:
    beta1, beta2, state = step.options["beta1"], step.options["beta2"], step.state
    state["mean"] = beta1 * state.get("mean", 0) + (1 - beta1) * step.grad
    state["square"] = beta2 * state.get("square", 0) + (1 - beta2) * step.grad**2
    state["peak"] = np.maximum(state.get("peak", 0), state["square"])
    square = state["peak" if step.options.get("amsgrad") else "square"]
    return state["mean"] / (1 - beta1**step.t) / (np.sqrt(square / (1 - beta2**step.t)) + step.options["epsilon"])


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

    options = {"beta1": beta1, "beta2": beta2, "epsilon": epsilon, "amsgrad": amsgrad}
    return optimizer(update, learning_rate, decoupled=True, weight_decay=weight_decay, grad_clip=grad_clip, **options)
