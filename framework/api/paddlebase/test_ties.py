"""Gradients at ties, where differences allow several answers and the documentation chooses one."""

import numpy as np
import paddle
import pytest

from paddle_conform import compare

ROWS = np.array([[3.0, 1.0, 3.0, 1.0, 3.0], [2.0, 5.0, 0.0, 5.0, 4.0]])
UPSTREAM = np.array([[1.5], [-6.0]])


def each(*names):
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.{name}")) for name in names]
    )


def gradient_of(values, x):
    return paddle.grad(values, x, paddle.to_tensor(UPSTREAM))[0]


@each("max", "min", "amax", "amin")
def test_amax_shares_the_gradient_and_max_repeats_it(name):
    x = paddle.to_tensor(ROWS, stop_gradient=False)
    tied = getattr(np, name)(ROWS, 1, keepdims=True) == ROWS
    share = tied / tied.sum(1, keepdims=True) if name.startswith("a") else tied
    compare(gradient_of(getattr(paddle, name)(x, 1, keepdim=True), x), UPSTREAM * share, delta=0, rtol=0)


@each("mode", "kthvalue", "topk")
def test_gradient_goes_to_the_returned_index(name):
    x = paddle.to_tensor(ROWS, stop_gradient=False)
    options = {"mode": {"keepdim": True}, "kthvalue": {"k": 4, "keepdim": True}, "topk": {"k": 1}}[name]
    values, indices = getattr(paddle, name)(x, **options)
    compare(gradient_of(values, x), UPSTREAM * (np.arange(5) == indices.numpy()), delta=0, rtol=0)
