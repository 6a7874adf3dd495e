from typing import Any

import numpy as np

from paddle_conform.reference import CONTRACTION, HALF, Array, Module, State, api, require


@api("paddle.nn.functional.linear", CONTRACTION, gpu_dtypes=HALF)
def linear(x: Array, weight: Array, bias: Array = None) -> Array:
    return x @ weight if bias is None else x @ weight + bias


@api("paddle.nn.Linear", CONTRACTION, gpu_dtypes=HALF)
def linear_layer(in_features: int, out_features: int, weight_attr: Any = None, bias_attr: Any = None) -> Module:
    def forward(input: Array, *, state: dict[str, Array]) -> Array:
        return linear(input, state["weight"], state.get("bias"))

    bias = {} if bias_attr is False else {"bias": State([out_features])}
    return Module(forward, {"weight": State([in_features, out_features]), **bias})


@api("paddle.nn.functional.bilinear", CONTRACTION)
def bilinear(x1: Array, x2: Array, weight: Array, bias: Array = None) -> Array:
    require(x1.ndim == x2.ndim == 2 and len(x1) == len(x2), "the inputs must be matrices with as many rows")
    require(weight.shape[1:] == (x1.shape[1], x2.shape[1]), "the weight does not fit the inputs")
    out = np.einsum("obj,bj->bo", x1 @ weight, x2)
    return out if bias is None else out + bias


@api("paddle.nn.Bilinear", CONTRACTION, inputs="x1 x2")
def bilinear_layer(
    in1_features: int, in2_features: int, out_features: int, weight_attr: Any = None, bias_attr: Any = None
) -> Module:
    def forward(x1: Array, x2: Array, *, state: dict[str, Array]) -> Array:
        return bilinear(x1, x2, state["weight"], state.get("bias"))

    bias = {} if bias_attr is False else {"bias": State([1, out_features])}
    return Module(forward, {"weight": State([out_features, in1_features, in2_features]), **bias})
