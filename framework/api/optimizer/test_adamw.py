"""AdamW's options that take a function, which a case file cannot hold."""

import numpy as np
import paddle
import pytest

from paddle_conform import APIBase, Parameter, randtool

adamw = APIBase(paddle.optimizer.AdamW)
EXACT = {"learning_rate": 0.125, "beta1": 0.75, "beta2": 0.875, "epsilon": 2.0**-30, "weight_decay": 0.5}


def named(*names):
    return [Parameter(randtool("float", -2, 2, [3, 4]), attr={"name": name}) for name in names]


def test_decay_applies_to_the_chosen_parameters_only():
    adamw.run(parameters=named("weight", "bias"), apply_decay_param_fun=lambda name: name == "weight", **EXACT)


@pytest.mark.parametrize("via", ["step", "minimize", "apply_gradients"])
def test_decay_is_decoupled(via):
    weight = np.array([1.0, -2.0])
    decayed = [[weight * (1 - 0.125 * 0.5) ** step] for step in (1, 2)]
    adamw.run(res=decayed, parameters=[Parameter(weight, grad=[np.zeros(2)] * 2)], via=via, **EXACT)


def test_lr_ratio():
    options = {"parameters": named("weight"), "lr_ratio": lambda parameter: 0.5, **EXACT}
    if paddle.device.is_compiled_with_cuda():
        APIBase(paddle.optimizer.AdamW, places=["gpu"]).run(**options)
    else:
        APIBase(paddle.optimizer.AdamW, places=["cpu"]).exception(NotImplementedError, match="lr_ratio", **options)
