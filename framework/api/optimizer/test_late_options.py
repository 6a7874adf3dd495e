"""Options that a case file cannot hold: set after construction, or given as tensors or functions."""

import paddle
import pytest

from paddle_conform import compare


def optimizers(*names):
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.optimizer.{name}")) for name in names]
    )


def trained(name, new_rate=None, learning_rate=0.25, **options):
    weight = paddle.create_parameter([2], "float32", default_initializer=paddle.nn.initializer.Constant(1.0))
    optimizer = getattr(paddle.optimizer, name)(learning_rate=learning_rate, parameters=[weight], **options)
    if new_rate:
        optimizer.set_lr(new_rate)
    for gradient in ([1.0, -2.0], [4.0, 0.5]):
        weight.grad = paddle.to_tensor(gradient)
        optimizer.step()
    return weight.numpy()


@optimizers("SGD", "Momentum", "Adam", "AdamW", "Adamax", "Adagrad", "RMSProp", "Lamb")
def test_set_lr_replaces_the_rate(name):
    compare(trained(name, new_rate=0.125), trained(name, learning_rate=0.125), delta=0, rtol=0)


@optimizers("Adam", "AdamW")
def test_betas_may_be_tensors(name):
    betas = {"beta1": 0.75, "beta2": 0.5}
    tensors = {key: paddle.to_tensor(value) for key, value in betas.items()}
    compare(trained(name, **tensors), trained(name, **betas), delta=0, rtol=1e-6)


@pytest.mark.api("paddle.optimizer.Lamb")
def test_excluded_parameter_does_not_decay():
    excluded = trained("Lamb", lamb_weight_decay=0.5, exclude_from_weight_decay_fn=lambda _: True, always_adapt=True)
    compare(excluded, trained("Lamb", lamb_weight_decay=0.0, always_adapt=True), delta=0, rtol=0)
