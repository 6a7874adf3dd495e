"""Activations that mix the elements along an axis."""

from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, HALF, REDUCTION, Array, Form, Module, api, require, typed
from paddle_conform.reference.activation.smooth import sigmoid, swish

_ALIASES = {"input": "x", "dim": "axis"}


def log_probabilities(logits: Array, axis: int = -1) -> Array:
    shifted = logits - logits.max(axis, keepdims=True, initial=-np.inf)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


@api("paddle.nn.functional.log_softmax", REDUCTION, also=[Form("nn.LogSoftmax", order="x axis")])
def log_softmax(x: Array, axis: int = -1, dtype: Any = None) -> Array:
    return typed(log_probabilities(x, axis), dtype)


@api(
    "paddle.nn.functional.softmax",
    REDUCTION,
    gpu_dtypes=HALF,
    also=[Form("nn.Softmax", order="x axis"), Form("nn.functional.softmax_", order="x axis")],
    keywords=_ALIASES,
    out=True,
)
def softmax(x: Array, axis: int = -1, dtype: Any = None) -> Array:
    return typed(np.exp(log_probabilities(x, axis)), dtype)


@api("paddle.softmax", REDUCTION, gpu_dtypes=HALF, also="Tensor.softmax", out=True)
def compatible_softmax(input: Array, dim: int | None = None, dtype: Any = None) -> Array:
    implied = 0 if input.ndim in (0, 1, 3) else 1  # PyTorch's rule, which the documentation defers to
    return softmax(input, implied if dim is None else dim, dtype)


@api("paddle.nn.Softmax2D", BATCHED, inputs="x")
def softmax_2d() -> Module:
    def forward(x: Array) -> Array:
        require(x.ndim in (3, 4), "the input is an image or a batch of them")
        return softmax(x, -3)

    return Module(forward)


@api("paddle.nn.functional.glu", BATCHED, also="nn.GLU", keywords=_ALIASES)
def glu(x: Array, axis: int = -1) -> Array:
    content, gate = np.split(x, 2, axis)
    return content * sigmoid(gate)


@api("paddle.nn.functional.swiglu", BATCHED)
def swiglu(x: Array, y: Array = None) -> Array:
    if y is None:
        x, y = np.split(x, 2, -1)
    return swish(x) * y
