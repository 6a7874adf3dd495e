from typing import Any

from paddle_conform.reference import HALF, OPTIMIZER, api
from paddle_conform.reference.training.loop import optimizer


@api("paddle.optimizer.SGD", OPTIMIZER, gradient=False, gpu_dtypes=HALF)
def sgd(
    learning_rate: Any = 0.001, weight_decay: Any = None, grad_clip: Any = None, multi_precision: bool = False
) -> Any:
    return optimizer(
        lambda step: step.param - step.lr * step.grad,
        learning_rate,
        weight_decay=weight_decay,
        grad_clip=grad_clip,
    )
