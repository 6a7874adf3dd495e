"""The parameters that a layer gives itself. Case files replace them before the first call."""

import numpy as np
import paddle
import pytest
import scipy
from paddle import nn

from paddle_conform import compare
from paddle_conform.reference.random.evidence import uniformity

SIZES = {
    "Linear": (3, 4),
    "Bilinear": (2, 3, 4),
    "Embedding": (3, 4),
    "PReLU": (),
    "LayerNorm": (4,),
    "GroupNorm": (2, 4),
    "BatchNorm1D": (4,),
    "BatchNorm2D": (4,),
    "BatchNorm3D": (4,),
    **dict.fromkeys(("Conv1D", "Conv2D", "Conv3D", "Conv1DTranspose", "Conv2DTranspose", "Conv3DTranspose"), (2, 4, 3)),
}
NORMALISERS = [name for name in SIZES if "Norm" in name]
BIASED = [name for name in SIZES if name not in ("Embedding", "PReLU")]
CELLS = ["SimpleRNNCell", "GRUCell", "LSTMCell"]


def layers(names):
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.nn.{name}")) for name in names]
    )


def constant(value):
    return paddle.ParamAttr(initializer=nn.initializer.Constant(value))


def assert_filled(parameter, value):
    compare(parameter.numpy(), np.full(parameter.shape, value), delta=0, rtol=0)


def assert_uniform(values, low, high):
    values = np.asarray(values, "float64").ravel()
    assert low - 1e-6 <= values.min() and values.max() <= high + 1e-6
    assert min(uniformity(np.clip((values - low) / (high - low), 0, 1)).values()) > 1e-6


@pytest.fixture(autouse=True)
def seed():
    paddle.seed(0)


@layers(BIASED)
def test_bias_starts_at_zero(name):
    assert_filled(getattr(nn, name)(*SIZES[name]).bias, 0)


@layers(NORMALISERS)
def test_scale_starts_at_one(name):
    assert_filled(getattr(nn, name)(*SIZES[name]).weight, 1)


@layers(["BatchNorm1D", "BatchNorm2D", "BatchNorm3D"])
def test_running_statistics_start_standard(name):
    state = getattr(nn, name)(4).state_dict()
    assert_filled(state["_mean"], 0)
    assert_filled(state["_variance"], 1)


@layers(["Linear", "Embedding"])
def test_weight_is_xavier_uniform(name):
    limit = np.sqrt(6 / (200 + 300))
    assert_uniform(getattr(nn, name)(200, 300).weight, -limit, limit)


@layers(["Conv1D", "Conv2D", "Conv3D"])
def test_filters_are_normal_with_a_variance_of_two_over_their_size(name):
    weight = getattr(nn, name)(40, 200, 3).weight
    assert_uniform(scipy.special.ndtr(weight.numpy() / np.sqrt(2 / np.prod(weight.shape[1:]))), 0, 1)


@layers(CELLS)
def test_cell_is_uniform_within_the_inverse_root_of_its_size(name):
    for parameter in getattr(nn, name)(50, 400).parameters():
        assert_uniform(parameter, -0.05, 0.05)


@layers(SIZES)
def test_weight_attr_gives_the_weight(name):
    weight, *_ = getattr(nn, name)(*SIZES[name], weight_attr=constant(0.75)).parameters()
    assert_filled(weight, 0.75)


@layers(BIASED)
def test_bias_attr_gives_the_bias(name):
    assert_filled(getattr(nn, name)(*SIZES[name], bias_attr=constant(0.75)).bias, 0.75)


@layers([*CELLS, "SimpleRNN", "GRU", "LSTM"])
def test_each_recurrent_attr_gives_its_parameter(name):
    values = {"weight_ih": 0.25, "weight_hh": 0.5, "bias_ih": 0.75, "bias_hh": 1.25}
    layer = getattr(nn, name)(2, 3, **{f"{key}_attr": constant(value) for key, value in values.items()})
    for key, value in values.items():
        assert_filled(getattr(layer, key if name in CELLS else f"{key}_l0"), value)


@layers(["Linear", "Conv2D", "Embedding", "LayerNorm"])
def test_untrainable_weight_gets_no_gradient(name):
    assert getattr(nn, name)(*SIZES[name], weight_attr=paddle.ParamAttr(trainable=False)).weight.stop_gradient


@pytest.mark.api("paddle.nn.AdaptiveLogSoftmaxWithLoss")
def test_each_cluster_is_narrower_by_div_value():
    if not hasattr(nn, "AdaptiveLogSoftmaxWithLoss"):
        pytest.skip("this release has no AdaptiveLogSoftmaxWithLoss")
    layer = nn.AdaptiveLogSoftmaxWithLoss(16, 9, [3, 7], div_value=2.0)
    shapes = [[list(weight.shape) for weight in cluster] for cluster in layer.tail_weights]
    assert shapes == [[[16, 8], [8, 4]], [[16, 4], [4, 2]]]


@pytest.mark.api("paddle.nn.AdaptiveLogSoftmaxWithLoss")
def test_cluster_weights_are_parameters():
    if not hasattr(nn, "AdaptiveLogSoftmaxWithLoss"):
        pytest.skip("this release has no AdaptiveLogSoftmaxWithLoss")
    count = len(nn.AdaptiveLogSoftmaxWithLoss(16, 9, [3, 7]).parameters())
    assert count == 5, f"{count} of 5 weights are registered"
