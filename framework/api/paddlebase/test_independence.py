"""A sample may have the right distribution and still repeat itself."""

import numpy as np
import paddle
import pytest

SHAPE = [64, 256]
SAMPLERS = {
    "rand": lambda: paddle.rand(SHAPE),
    "randn": lambda: paddle.randn(SHAPE),
    "uniform": lambda: paddle.uniform(SHAPE),
    "normal": lambda: paddle.normal(shape=SHAPE),
    "randint": lambda: paddle.randint(0, 9, SHAPE),
    "bernoulli": lambda: paddle.bernoulli(paddle.full(SHAPE, 0.5)),
    "poisson": lambda: paddle.poisson(paddle.full(SHAPE, 4.0)),
    "nn.functional.dropout": lambda: paddle.nn.functional.dropout(paddle.ones(SHAPE)),
}


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.api(f"paddle.{name}")) for name in SAMPLERS])
def test_no_two_rows_are_correlated(name):
    paddle.seed(0)
    correlations = np.corrcoef(SAMPLERS[name]().numpy()) - np.eye(SHAPE[0])
    # A correlation has a spread of 1 / 16. Among 2,016 pairs, seven times that has a chance below 1e-8.
    assert abs(correlations).max() < 7 / 16
