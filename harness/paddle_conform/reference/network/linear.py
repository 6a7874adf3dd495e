from typing import Any

from paddle_conform.reference import CONTRACTION, HALF, Array, Module, State, api


@api("paddle.nn.functional.linear", CONTRACTION, gpu_dtypes=HALF)
def linear(x: Array, weight: Array, bias: Array = None) -> Array:
    return x @ weight if bias is None else x @ weight + bias


@api("paddle.nn.Linear", CONTRACTION, gpu_dtypes=HALF)
def linear_layer(in_features: int, out_features: int, weight_attr: Any = None, bias_attr: Any = None) -> Module:
    def forward(input: Array, *, state: dict[str, Array]) -> Array:
        return linear(input, state["weight"], state.get("bias"))

    bias = {} if bias_attr is False else {"bias": State([out_features])}
    return Module(forward, {"weight": State([in_features, out_features]), **bias})
