"""What a layer carries from one call to the next."""

import numpy as np
import paddle
import pytest
from paddle import nn

from paddle_conform import compare, randtool

BATCH_SHAPES = {"BatchNorm1D": [2, 1, 3], "BatchNorm2D": [2, 1, 3, 4], "BatchNorm3D": [2, 1, 3, 4, 5]}


def drawn(*shape):
    return paddle.to_tensor(randtool("float", -1, 1, list(shape)), "float32")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.nn.{name}")) for name in BATCH_SHAPES]
)
def test_running_mean_follows_every_batch(name):
    layer = getattr(nn, name)(1, momentum=0.75)
    for value in (4.0, 8.0):
        layer(paddle.full(BATCH_SHAPES[name], value))
    compare(layer.state_dict()["_mean"], [0.75 * 0.25 * 4 + 0.25 * 8], delta=0, rtol=1e-6)


@pytest.mark.api("paddle.nn.Dropout")
def test_train_undoes_eval():
    paddle.seed(0)
    layer = nn.Dropout()
    layer.eval()
    layer.train()
    assert set(layer(paddle.ones([20, 20])).numpy().ravel()) == {0, 2}


@pytest.mark.api("paddle.nn.Linear")
def test_loading_replaces_every_parameter():
    layer, saved = nn.Linear(2, 3), {"weight": drawn(2, 3), "bias": drawn(3)}
    layer.set_state_dict(saved)
    for name, value in saved.items():
        compare(getattr(layer, name), value.numpy(), delta=0, rtol=0)


@pytest.mark.api("paddle.nn.Embedding")
def test_padding_row_starts_at_zero():
    paddle.seed(0)
    assert nn.Embedding(3, 4, padding_idx=1).weight.numpy().any(axis=1).tolist() == [True, False, True]


@pytest.mark.api("paddle.nn.MultiHeadAttention")
def test_attending_with_a_cache_equals_a_causal_mask():
    paddle.seed(0)
    layer, x = nn.MultiHeadAttention(8, 2), drawn(3, 4, 8)
    cache, steps = layer.gen_cache(x, type=layer.Cache), []
    for time in range(4):
        step, cache = layer(x[:, time : time + 1], cache=cache)
        steps.append(step.numpy())
    at_once = layer(x, attn_mask=paddle.to_tensor(np.tri(4, dtype=bool)))
    compare(at_once, np.concatenate(steps, axis=1), delta=1e-5, rtol=0)
