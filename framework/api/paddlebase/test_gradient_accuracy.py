"""Errors of a gradient that a random upstream gradient, or a limit relative to 1, would not show."""

import numpy as np
import paddle
import paddle.nn.functional as F
import pytest
import scipy

ROWS = 2**20
TENTH = np.float32(0.1)


def each(table):
    return [pytest.param(*row, id=api.split(".")[-1], marks=pytest.mark.api(f"paddle.{api}")) for api, *row in table]


def mish_slope(x):
    softplus = np.log1p(np.exp(x))
    return np.tanh(softplus) + x * scipy.special.expit(x) / np.cosh(softplus) ** 2


TAILS = each(
    [
        ("tanh", paddle.tanh, 25.0, lambda x: np.cosh(x) ** -2),
        ("stanh", lambda x: paddle.stanh(x, 0.5, 2.0), 50.0, lambda x: np.cosh(x / 2) ** -2),
        ("erf", paddle.erf, 12.0, lambda x: 2 / np.sqrt(np.pi) * np.exp(-x * x)),
        ("atan", paddle.atan, 1e100, lambda x: x**-2),
        ("asinh", paddle.asinh, 1e200, lambda x: 1 / x),
        ("acosh", paddle.acosh, 1e200, lambda x: 1 / x),
        ("nn.functional.sigmoid", F.sigmoid, 50.0, lambda x: np.exp(-x)),
        ("nn.functional.log_sigmoid", F.log_sigmoid, 50.0, lambda x: np.exp(-x)),
        ("nn.functional.softplus", F.softplus, -50.0, np.exp),
        ("nn.functional.mish", F.mish, -50.0, mish_slope),
    ]
)
# Each uses a row once for every row of `ones`, with a slope of 1.
BROADCASTS = each(
    [
        ("add", lambda row, ones: ones + row),
        ("subtract", lambda row, ones: row - ones),
        ("multiply", lambda row, ones: ones * row),
        ("divide", lambda row, ones: row / ones),
        ("expand", lambda row, ones: paddle.expand(row, ones.shape)),
        ("tile", lambda row, ones: paddle.tile(row, [ROWS, 1])),
        ("nn.functional.linear", lambda row, ones: F.linear(ones, paddle.eye(2), row)),
    ]
)


@pytest.mark.parametrize(("function", "point", "slope"), TAILS)
def test_a_tiny_slope_keeps_its_digits(function, point, slope):
    x = paddle.to_tensor(np.array([point]), stop_gradient=False)
    got = paddle.grad(function(x), x)[0].item()
    assert got == pytest.approx(slope(point), rel=1e-6, abs=0), f"the slope is {got}"


@pytest.mark.parametrize("function", BROADCASTS)
def test_gradient_of_a_broadcast_row_does_not_drift(function):
    row = paddle.to_tensor(np.ones(2, "float32"), stop_gradient=False)
    out = function(row, paddle.to_tensor(np.ones((ROWS, 2), "float32")))
    gradient = paddle.grad(out, row, paddle.to_tensor(np.full((ROWS, 2), TENTH)))[0].numpy()
    drift = np.abs(gradient / (ROWS * float(TENTH)) - 1).max()
    # The engine's limit for a sum of this many terms.
    assert drift <= 2 * np.sqrt(ROWS) * np.finfo("float32").eps, f"the sum is off by {drift:.1%}"
