"""Normalisation of each sample by its own mean and variance."""

import math
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, FLOAT, HALF, Array, Module, State, api, require
from paddle_conform.reference.normalisation.channels import channel_axis, scale_and_shift

_ALIASES = {"input": "x", "eps": "epsilon"}


def affine_state(size: int, weight_attr: Any, bias_attr: Any, weight: str = "weight") -> dict[str, State]:
    return {name: State([size]) for name, attr in {weight: weight_attr, "bias": bias_attr}.items() if attr is not False}


def _standardised(rows: Array, epsilon: float) -> Array:
    return (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + epsilon)


def _rows(x: Array, normalized_shape: Any) -> Array:
    """Flatten x to a row for each block of `normalized_shape`."""
    block = tuple(np.ravel(normalized_shape))
    require(x.shape[-len(block) :] == block, "the input does not end in normalized_shape")
    return x.reshape(math.prod(x.shape[: -len(block)]), math.prod(block))


@api("paddle.nn.functional.layer_norm", BATCHED, gpu_dtypes=HALF, also="layer_norm", keywords=_ALIASES)
def layer_norm(
    x: Array, normalized_shape: Any, weight: Array = None, bias: Array = None, epsilon: float = 1e-05
) -> Array:
    return scale_and_shift(_standardised(_rows(x, normalized_shape), epsilon), weight, bias, -1).reshape(x.shape)


@api("paddle.nn.LayerNorm", BATCHED, inputs="input", keywords={"eps": "epsilon"})
def layer_norm_layer(
    normalized_shape: Any,
    epsilon: float = 1e-05,
    *,
    elementwise_affine: bool = True,
    bias: bool = True,
    device: Any = None,
    dtype: Any = None,
    weight_attr: Any = None,
    bias_attr: Any = None,
) -> Module:
    def forward(input: Array, *, state: dict[str, Array]) -> Array:
        return layer_norm(input, normalized_shape, state.get("weight"), state.get("bias"), epsilon)

    state = affine_state(int(np.prod(normalized_shape)), weight_attr, bias and bias_attr)
    return Module(forward, state if elementwise_affine else {})


@api("paddle.nn.functional.rms_norm", BATCHED, (), gpu_dtypes=FLOAT, smooth_outputs=(0,))
def rms_norm(input: Array, normalized_shape: Any, weight: Array = None, eps: float = 1e-05) -> tuple[Array, Array]:
    rows = _rows(input, normalized_shape)
    inverse = 1 / np.sqrt(np.mean(rows**2, -1) + eps)
    return scale_and_shift(rows * inverse[:, None], weight, None, -1).reshape(input.shape), inverse


@api("paddle.nn.functional.group_norm", BATCHED, also="group_norm", keywords=_ALIASES)
def group_norm(
    x: Array, num_groups: int, epsilon: Any = 1e-05, weight: Array = None, bias: Array = None, data_format: str = "NCHW"
) -> Array:
    if epsilon is None or np.ndim(epsilon):  # the other documented order: weight, bias, eps
        weight, bias, epsilon = (epsilon, weight, bias or 1e-05) if np.ndim(bias) == 0 else (epsilon, bias, 1e-05)
    axis = channel_axis(data_format)
    x = np.moveaxis(x, axis, 1)
    require(0 < num_groups <= x.shape[1] and x.shape[1] % num_groups == 0, "the groups do not divide the channels")
    groups = x.reshape(len(x), num_groups, math.prod(x.shape[1:]) // num_groups)
    return np.moveaxis(scale_and_shift(_standardised(groups, epsilon).reshape(x.shape), weight, bias, 1), 1, axis)


@api("paddle.nn.GroupNorm", BATCHED, inputs="input", keywords={"eps": "epsilon"})
def group_norm_layer(
    num_groups: int,
    num_channels: int,
    epsilon: float = 1e-05,
    *,
    affine: bool = True,
    device: Any = None,
    dtype: Any = None,
    weight_attr: Any = None,
    bias_attr: Any = None,
    data_format: str = "NCHW",
) -> Module:
    def forward(input: Array, *, state: dict[str, Array]) -> Array:
        return group_norm(input, num_groups, epsilon, state.get("weight"), state.get("bias"), data_format)

    return Module(forward, affine_state(num_channels, weight_attr, bias_attr) if affine else {})


@api("paddle.nn.functional.instance_norm", BATCHED, no_grad="running_mean running_var")
def instance_norm(
    x: Array,
    running_mean: Array = None,
    running_var: Array = None,
    weight: Array = None,
    bias: Array = None,
    use_input_stats: bool = True,
    momentum: float = 0.9,
    eps: float = 1e-05,
    data_format: str = "NCHW",
) -> Array:
    """The running statistics and their options are documented as obsolete."""
    require(channel_axis(data_format) == 1, "the channels come first")
    return group_norm(x, x.shape[1], eps, weight, bias)


def _declare_instance_layer(name: str, ranks: tuple[int, ...], default_format: str) -> None:
    @api(name, BATCHED, inputs="input")
    def layer(
        num_features: int,
        epsilon: float = 1e-05,
        momentum: float = 0.9,
        weight_attr: Any = None,
        bias_attr: Any = None,
        data_format: str = default_format,
    ) -> Module:
        def forward(input: Array, *, state: dict[str, Array]) -> Array:
            require(input.ndim in ranks, "the input's rank is not this layer's")
            weight, bias = state.get("scale"), state.get("bias")
            return instance_norm(input, weight=weight, bias=bias, eps=epsilon, data_format=data_format)

        return Module(forward, affine_state(num_features, weight_attr, bias_attr, "scale"))


_declare_instance_layer("paddle.nn.InstanceNorm1D", (2, 3), "NCL")
_declare_instance_layer("paddle.nn.InstanceNorm2D", (4,), "NCHW")
_declare_instance_layer("paddle.nn.InstanceNorm3D", (5,), "NCDHW")
