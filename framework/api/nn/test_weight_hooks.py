"""The utilities that take a layer and change how it gets its weight, which no single call can show."""

import numpy as np
import paddle
import pytest

X = np.random.default_rng(0).uniform(-1, 1, (5, 3)).astype("float32")
# Its largest singular value is well clear of the next, so that power iteration converges quickly.
WEIGHT = np.random.default_rng(1).uniform(0.5, 2, (3, 4)).astype("float32")


@pytest.fixture
def layer():
    linear = paddle.nn.Linear(3, 4, bias_attr=False)
    linear.weight.set_value(WEIGHT)
    return linear


def assert_close(tensor, wanted):
    np.testing.assert_allclose(tensor.numpy(), wanted, rtol=1e-5, atol=1e-6)


def lengths(dim):
    return np.linalg.norm(WEIGHT, axis=None if dim is None else 1 - dim, keepdims=True)


@pytest.mark.api("paddle.nn.utils.weight_norm")
@pytest.mark.parametrize("options", [{}, {"dim": 1}, {"dim": None}], ids=["default", "columns", "whole"])
def test_weight_norm_splits_the_weight_into_length_and_direction(layer, options):
    length = lengths(options.get("dim", 0))
    assert paddle.nn.utils.weight_norm(layer, **options) is layer
    assert dict(layer.named_parameters()).keys() == {"weight_g", "weight_v"}
    assert_close(layer.weight_g.flatten(), length.ravel())
    assert_close(layer(paddle.to_tensor(X)), X @ WEIGHT)

    layer.weight_g.set_value(np.full(layer.weight_g.shape, 3, "float32"))
    layer.weight_v.set_value(-2 * WEIGHT)
    assert_close(layer(paddle.to_tensor(X)), X @ (-3 * WEIGHT / length))


@pytest.mark.api("paddle.nn.utils.weight_norm")
def test_weight_norm_passes_the_gradient_to_both_parts(layer):
    paddle.nn.utils.weight_norm(layer)
    upstream = np.random.default_rng(2).uniform(-1, 1, (5, 4)).astype("float32")
    layer(paddle.to_tensor(X)).backward(paddle.to_tensor(upstream))

    of_weight, direction = X.T @ upstream, WEIGHT / lengths(0)
    along = np.sum(of_weight * direction, axis=1)
    assert_close(layer.weight_g.grad, along)
    assert_close(layer.weight_v.grad, of_weight - along[:, None] * direction)


@pytest.mark.api("paddle.nn.utils.remove_weight_norm")
def test_remove_weight_norm_keeps_the_current_weight(layer):
    paddle.nn.utils.weight_norm(layer)
    layer.weight_g.set_value(np.ones(3, "float32"))
    paddle.nn.utils.remove_weight_norm(layer)
    assert dict(layer.named_parameters()).keys() == {"weight"}
    assert_close(layer(paddle.to_tensor(X)), X @ (WEIGHT / lengths(0)))


@pytest.mark.api("paddle.nn.utils.remove_weight_norm")
def test_remove_weight_norm_refuses_a_layer_without_it(layer):
    with pytest.raises(ValueError, match="not found"):
        paddle.nn.utils.remove_weight_norm(layer)


@pytest.mark.api("paddle.nn.utils.spectral_norm")
def test_spectral_norm_divides_by_the_largest_singular_value(layer):
    assert paddle.nn.utils.spectral_norm(layer, n_power_iterations=20) is layer
    assert_close(layer(paddle.to_tensor(X)), X @ WEIGHT / np.linalg.norm(WEIGHT, 2))


@pytest.mark.api("paddle.nn.utils.spectral_norm")
@pytest.mark.parametrize(("dim", "matrix"), [(None, WEIGHT.T), (0, WEIGHT)], ids=["default", "rows"])
def test_spectral_norm_iterates_once_a_call_and_only_in_training(layer, dim, matrix):
    paddle.nn.utils.spectral_norm(layer, dim=dim)
    v = matrix.T @ layer.weight_u.numpy()
    sigma = np.linalg.norm(matrix @ v) / np.linalg.norm(v)
    assert_close(layer(paddle.to_tensor(X)), X @ WEIGHT / sigma)

    u = layer.weight_u.numpy()
    layer.eval()
    assert_close(layer(paddle.to_tensor(X)), X @ WEIGHT / sigma)
    np.testing.assert_array_equal(layer.weight_u.numpy(), u)


@pytest.mark.api("paddle.nn.utils.spectral_norm")
def test_spectral_norm_refuses_no_iterations(layer):
    with pytest.raises(ValueError, match="n_power_iterations"):
        paddle.nn.utils.spectral_norm(layer, n_power_iterations=0)
