"""Activations that are straight lines between kinks."""

from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, ELEMENTWISE, EXACT, HALF, Array, Form, Module, State, api, require
from paddle_conform.reference.normalisation.channels import channel_axis, per_channel


@api("paddle.nn.functional.relu", ELEMENTWISE, gpu_dtypes=HALF, also="nn.functional.relu_ nn.ReLU", tolerance=EXACT)
def relu(x: Array) -> Array:
    return np.maximum(x, 0)


@api("paddle.nn.functional.relu6", ELEMENTWISE, also="nn.ReLU6", tolerance=EXACT)
def relu6(x: Array) -> Array:
    return np.clip(x, 0, 6)


@api("paddle.nn.functional.leaky_relu", ELEMENTWISE, gpu_dtypes=HALF, also="nn.functional.leaky_relu_ nn.LeakyReLU")
def leaky_relu(x: Array, negative_slope: float = 0.01) -> Array:
    return np.where(x < 0, negative_slope * x, x)


@api("paddle.nn.functional.prelu", BATCHED)
def prelu(x: Array, weight: Array, data_format: str = "NCHW") -> Array:
    require(weight.ndim <= 1, "the weight is a number or a vector")
    slope = weight.reshape(()) if weight.size == 1 else per_channel(weight, x, channel_axis(data_format))
    return leaky_relu(x, slope)


@api("paddle.nn.PReLU", BATCHED, inputs="x")
def prelu_layer(
    num_parameters: int = 1, init: float = 0.25, weight_attr: Any = None, data_format: str = "NCHW"
) -> Module:
    def forward(x: Array, *, state: dict[str, Array]) -> Array:
        return prelu(x, state["_weight"], data_format)

    return Module(forward, {"_weight": State([num_parameters])})


@api(
    "paddle.nn.functional.thresholded_relu",
    ELEMENTWISE,
    also="nn.functional.thresholded_relu_ nn.ThresholdedReLU",
    tolerance=EXACT,
)
def thresholded_relu(x: Array, threshold: float = 1.0, value: float = 0.0) -> Array:
    # The docs are silent on NaN, which is kept, as in PyTorch.
    return np.where(x <= threshold, value, x)


@api("paddle.nn.functional.hardtanh", ELEMENTWISE, also="nn.functional.hardtanh_ nn.Hardtanh", tolerance=EXACT)
def hardtanh(x: Array, min: float = -1.0, max: float = 1.0) -> Array:
    return np.clip(x, min, max)


@api("paddle.nn.functional.hardsigmoid", ELEMENTWISE, also=[Form("nn.Hardsigmoid", order="x")])
def hardsigmoid(x: Array, slope: float = 0.1666667, offset: float = 0.5) -> Array:
    return np.select([x <= -3, x >= 3], [0, 1], slope * x + offset)


@api("paddle.nn.functional.hardswish", ELEMENTWISE, also="nn.Hardswish")
def hardswish(x: Array) -> Array:
    return np.where(x <= -3, 0, np.where(x >= 3, x, x * (x + 3) / 6))


@api("paddle.nn.functional.hardshrink", ELEMENTWISE, also="nn.Hardshrink", tolerance=EXACT)
def hardshrink(x: Array, threshold: float = 0.5) -> Array:
    return np.where(abs(x) <= threshold, 0, x)


@api("paddle.nn.functional.softshrink", ELEMENTWISE, also="nn.Softshrink")
def softshrink(x: Array, threshold: float = 0.5) -> Array:
    require(threshold >= 0, "the threshold is negative")
    return x - np.clip(x, -threshold, threshold)


@api("paddle.nn.functional.maxout", BATCHED, gpu_dtypes=("float16",), also="nn.Maxout", tolerance=EXACT)
def maxout(x: Array, groups: int, axis: int = 1) -> Array:
    require(x.ndim == 4 and axis in (1, 3, -1), "the channels are axis 1 or 3 of four")
    require(groups > 0, "there are no groups")
    x = np.moveaxis(x, axis, -1)
    return np.moveaxis(x.reshape(*x.shape[:-1], x.shape[-1] // groups, groups).max(-1), -1, axis)
