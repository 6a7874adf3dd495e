"""Second gradients against ones that are worked out by hand."""

import numpy as np
import pytest

from paddle_conform.judge.curvature import Curvature, NotSmooth

X, U, V = np.random.default_rng(0).uniform(0.5, 2, (3, 2, 5))


def curvature(function, x=X):
    return Curvature(lambda inputs: {"output": function(inputs["x"])}, {"x": x}, {"output": U}, {"x": V})


@pytest.mark.parametrize(("path", "right"), [("x", -np.sin(X) * U * V), ("output", np.cos(X) * V)])
def test_the_right_one_passes_and_one_slightly_off_fails(path, right):
    assert curvature(np.sin).check(path, right) == []
    wrong = right.copy()
    wrong[1, 2] *= 1.001
    assert [finding.index for finding in curvature(np.sin).check(path, wrong)] == [(1, 2)]


def test_no_gradient_means_zero():
    assert curvature(lambda x: 3 * x).check("x", None) == []
    assert len(curvature(np.exp).check("x", None)) == 1


def test_nan_fails():
    assert len(curvature(np.exp).check("x", np.full(X.shape, np.nan))) == 1


def test_nothing_is_asked_at_a_kink():
    with pytest.raises(NotSmooth):
        curvature(abs, np.zeros_like(X)).check("x", None)
