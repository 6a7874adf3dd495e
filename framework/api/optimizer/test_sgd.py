import numpy as np
import paddle
import pytest

from paddle_conform import APIBase, Parameter, compare, randtool

sgd = APIBase(paddle.optimizer.SGD)


def test_against_the_formula():
    weight, first, second = (randtool("float", -1, 1, [342, 345]) for _ in range(3))
    after = [[weight - 0.5 * first], [weight - 0.5 * first - 0.5 * second]]
    sgd.run(res=after, parameters=[Parameter(weight, grad=[first, second])], learning_rate=0.5)


def test_integer_learning_rate_is_refused():
    sgd.exception(TypeError, parameters=[Parameter(np.ones(3))], learning_rate=1, match="learning rate")


def ones(size):
    return paddle.create_parameter([size], "float32", default_initializer=paddle.nn.initializer.Constant(1.0))


@pytest.mark.api("paddle.optimizer.SGD")
def test_set_lr_takes_effect_on_the_next_step():
    weight = ones(2)
    optimizer = paddle.optimizer.SGD(0.5, [weight])
    weight.grad = paddle.to_tensor([1.0, 2.0])
    optimizer.step()
    optimizer.set_lr(0.25)
    optimizer.step()
    assert optimizer.get_lr() == 0.25
    compare(weight, [0.25, -0.5], delta=0, rtol=0)


@pytest.mark.api("paddle.optimizer.SGD")
def test_step_keeps_the_gradient_and_clear_grad_zeroes_it():
    weight = ones(2)
    optimizer = paddle.optimizer.SGD(0.5, [weight])
    weight.grad = paddle.to_tensor([1.0, 2.0])
    optimizer.step()
    compare(weight.grad, [1, 2], delta=0, rtol=0)
    optimizer.clear_grad()
    compare(weight.grad, [0, 0], delta=0, rtol=0)
