"""Schedulers that take a function, and the ways to drive one that a case file cannot hold."""

import numpy as np
import paddle
import pytest
from paddle.optimizer import lr

from paddle_conform import APIBase, Construct, Parameter, compare

SCHEDULERS = {
    "LambdaDecay": APIBase(paddle.optimizer.lr.LambdaDecay),
    "MultiplicativeDecay": APIBase(paddle.optimizer.lr.MultiplicativeDecay),
}


def harmonic(epoch):
    return 1 / (1 + epoch)


@pytest.mark.parametrize("last_epoch", [-1, 4])
@pytest.mark.parametrize("scheduler", SCHEDULERS)
def test_function_of_the_epoch(scheduler, last_epoch):
    SCHEDULERS[scheduler].run(learning_rate=0.5, lr_lambda=harmonic, last_epoch=last_epoch, steps=8)


@pytest.mark.parametrize("scheduler", SCHEDULERS)
def test_function_is_required(scheduler):
    SCHEDULERS[scheduler].exception(TypeError, learning_rate=0.5, lr_lambda=0.5, steps=1)


@pytest.mark.parametrize("name", ["LambdaDecay", "MultiplicativeDecay"])
def test_function_through_sgd(name):
    schedule = Construct(f"paddle.optimizer.lr.{name}", {"learning_rate": 0.5, "lr_lambda": harmonic})
    APIBase(paddle.optimizer.SGD, types=[np.float32]).run(learning_rate=schedule, parameters=[Parameter(np.ones(3))])


@pytest.mark.parametrize("scale_mode", ["cycle", "iterations"])
def test_cyclic_scale_function_overrides_the_mode(scale_mode):
    bounds = {"base_learning_rate": 0.125, "max_learning_rate": 0.75, "step_size_up": 2, "mode": "triangular2"}
    APIBase(lr.CyclicLR).run(**bounds, scale_fn=harmonic, scale_mode=scale_mode, steps=12)


@pytest.mark.api("paddle.optimizer.lr.ReduceOnPlateau")
def test_plateau_of_a_tensor_slows_sgd():
    schedule = lr.ReduceOnPlateau(0.5, factor=0.25, patience=0)
    weight = paddle.create_parameter([1], "float32", default_initializer=paddle.nn.initializer.Constant(0.0))
    optimizer = paddle.optimizer.SGD(schedule, [weight])
    for _ in range(3):
        weight.grad = paddle.to_tensor([1.0])
        optimizer.step()
        schedule.step(paddle.to_tensor(2.0))
    compare(weight, [-(0.5 + 0.5 + 0.125)], delta=0, rtol=0)


@pytest.mark.api("paddle.optimizer.lr.CosineAnnealingDecay")
def test_step_to_a_given_epoch():
    schedule = lr.CosineAnnealingDecay(1.0, T_max=6)
    schedule.step(4)
    assert (schedule.last_epoch, schedule()) == (4, pytest.approx(0.25, rel=1e-14))


@pytest.mark.api("paddle.optimizer.lr.LRScheduler")
def test_subclass_is_stepped_saved_and_restored():
    class Harmonic(lr.LRScheduler):
        def get_lr(self):
            return self.base_lr * harmonic(self.last_epoch)

    first, second = Harmonic(), Harmonic()
    assert first() == 0.1
    first.step()
    second.set_state_dict(first.state_dict())
    assert second() == 0.1 * harmonic(1)
    second.step()
    assert second() == 0.1 * harmonic(2)


@pytest.mark.api("paddle.optimizer.lr.LRScheduler")
def test_base_class_has_no_schedule():
    with pytest.raises(NotImplementedError):
        lr.LRScheduler()
