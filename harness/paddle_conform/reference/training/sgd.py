from typing import Any

from paddle_conform.reference import HALF, OPTIMIZER, Array, api
from paddle_conform.reference.training.loop import Step, optimizer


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


@api("paddle.optimizer.Momentum", OPTIMIZER, gradient=False, gpu_dtypes=HALF)
def momentum_(
    learning_rate: Any = 0.001,
    momentum: float = 0.9,
    use_nesterov: bool = False,
    weight_decay: Any = None,
    grad_clip: Any = None,
    multi_precision: bool = False,
    rescale_grad: float = 1.0,
    use_multi_tensor: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        mu, grad = step.options["momentum"], step.grad * step.options["rescale_grad"]
        velocity = step.state["velocity"] = mu * step.state.get("velocity", 0) + grad
        return step.param - step.lr * (grad + mu * velocity if step.options["use_nesterov"] else velocity)

    options: dict[str, Any] = {"momentum": momentum, "use_nesterov": use_nesterov, "rescale_grad": rescale_grad}
    return optimizer(update, learning_rate, weight_decay=weight_decay, grad_clip=grad_clip, **options)


@api("paddle.optimizer.ASGD", OPTIMIZER, gradient=False, without={"*inf-in-*": "the running sum takes inf from inf"})
def asgd(
    learning_rate: Any = 0.001,
    batch_num: int = 1,
    weight_decay: Any = None,
    grad_clip: Any = None,
    multi_precision: bool = False,
) -> Any:
    def update(step: Step) -> Array:
        recent = step.state["recent"] = [*step.state.get("recent", []), step.grad][-batch_num:]
        decay = weight_decay(step.param) if callable(weight_decay) else (weight_decay or 0) * step.param
        return step.param - step.lr * (sum(recent) / len(recent) + decay)

    return optimizer(update, learning_rate, grad_clip=grad_clip)
