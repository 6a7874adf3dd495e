"""Normalisation by the statistics of a batch, or by their running averages."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from paddle_conform.reference import BATCHED, Array, Effects, Interval, Module, State, Unsupported, api, require
from paddle_conform.reference.activation.rectifiers import relu
from paddle_conform.reference.activation.smooth import sigmoid, tanh
from paddle_conform.reference.normalisation.channels import channel_axis, per_channel, scale_and_shift
from paddle_conform.reference.normalisation.samples import affine_state

_ACTIVATIONS: dict[str | None, Callable[[Array], Array]] = {
    None: lambda x: x,
    "relu": relu,
    "sigmoid": sigmoid,
    "tanh": tanh,
}


@api(
    "paddle.nn.functional.batch_norm",
    BATCHED,
    domain={"running_var": Interval(0, strict=True)},
    no_grad="running_mean running_var",
)
def batch_norm(
    x: Array,
    running_mean: Array,
    running_var: Array,
    weight: Array = None,
    bias: Array = None,
    training: bool = False,
    momentum: float = 0.9,
    epsilon: float = 1e-05,
    data_format: str = "NCHW",
    use_global_stats: bool | None = None,
) -> Effects:
    require(2 <= x.ndim <= 5, "the input has two to five dimensions")
    axis = channel_axis(data_format) % x.ndim
    mean, variance, changes = running_mean, running_var, []
    if x.size and not (not training if use_global_stats is None else use_global_stats):
        others = tuple(other for other in range(x.ndim) if other != axis)
        mean, variance = x.mean(others), x.var(others)
        changes = [
            (running, momentum * running + (1 - momentum) * batch.reshape(running.shape))
            for running, batch in ((running_mean, mean), (running_var, variance))
        ]
    standard = (x - per_channel(mean, x, axis)) / per_channel(variance + epsilon, x, axis) ** 0.5
    # Nothing says whether an evaluation that uses the batch's statistics also tracks them.
    return Effects(scale_and_shift(standard, weight, bias, axis), changes, optional=not training)


def _state(channels: int, weight_attr: Any, bias_attr: Any) -> dict[str, State]:
    return affine_state(channels, weight_attr, bias_attr) | {
        "_mean": State([channels], trainable=False),
        "_variance": State([channels], (0.5, 2), trainable=False),
    }


def _with_state(x: Array, state: dict[str, Array], *options: Any) -> Effects:
    return batch_norm(x, state["_mean"], state["_variance"], state.get("weight"), state.get("bias"), *options)


def _declare_layer(name: str, ranks: tuple[int, ...], default_format: str) -> None:
    @api(name, BATCHED, inputs="input")
    def layer(
        num_features: int,
        momentum: float = 0.9,
        epsilon: float = 1e-05,
        weight_attr: Any = None,
        bias_attr: Any = None,
        data_format: str = default_format,
        use_global_stats: bool | None = None,
    ) -> Module:
        def forward(input: Array, *, state: dict[str, Array], training: bool) -> Effects:
            require(input.ndim in ranks, "the input's rank is not this layer's")
            return _with_state(input, state, training, momentum, epsilon, data_format, use_global_stats)

        return Module(forward, _state(num_features, weight_attr, bias_attr))


_declare_layer("paddle.nn.BatchNorm1D", (2, 3), "NCL")
_declare_layer("paddle.nn.BatchNorm2D", (4,), "NCHW")
_declare_layer("paddle.nn.BatchNorm3D", (5,), "NCDHW")


@api("paddle.nn.BatchNorm", BATCHED, inputs="input")
def any_rank_layer(
    num_channels: int,
    act: str | None = None,
    is_test: bool = False,
    momentum: float = 0.9,
    epsilon: float = 1e-05,
    param_attr: Any = None,
    bias_attr: Any = None,
    dtype: str = "float32",
    data_layout: str = "NCHW",
    in_place: bool = False,
    moving_mean_name: str | None = None,
    moving_variance_name: str | None = None,
    do_model_average_for_mean_and_var: bool = True,
    use_global_stats: bool = False,
    trainable_statistics: bool = False,
) -> Module:
    if is_test or in_place or act not in _ACTIVATIONS:
        raise Unsupported("is_test and in_place differ by mode, and only common activations are modelled")

    def forward(input: Array, *, state: dict[str, Array], training: bool) -> Effects:
        frozen = use_global_stats or not (training or trainable_statistics)
        effects = _with_state(input, state, training, momentum, epsilon, data_layout, frozen)
        return replace(effects, result=_ACTIVATIONS[act](effects.result))

    return Module(forward, _state(num_channels, param_attr, bias_attr))
