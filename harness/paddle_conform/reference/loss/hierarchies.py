"""Losses that reach one of very many classes in steps."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, Array, Module, State, Unsupported, api, require
from paddle_conform.reference.activation.along_axis import log_probabilities
from paddle_conform.reference.domains import index_into, one_of
from paddle_conform.reference.loss.binary import logistic_loss

_TREE = {
    "label": index_into(lambda a: a.num_classes),
    "path_table": index_into(lambda a: a.num_classes - 1),
    "path_code": one_of(0, 1, dtype="int64"),
}


def _complete_tree(label: Array, classes: int) -> tuple[Array, Array]:
    """Return the nodes above each leaf of a heap, padded with -1, and the turn taken at each."""
    require(classes >= 2 and np.all((label >= 0) & (label < classes)), "a label is not a class")
    # The documentation does not number the nodes or the turns, so the order of a heap is assumed.
    ancestors = (label.reshape(-1, 1) + classes) >> np.arange(classes.bit_length())
    return (ancestors >> 1) - 1, ancestors & 1


@api("paddle.nn.functional.hsigmoid_loss", BATCHED, cpu_only=True, domain=_TREE)
def hsigmoid_loss(
    input: Array,
    label: Array,
    num_classes: int,
    weight: Array,
    bias: Array = None,
    path_table: Array = None,
    path_code: Array = None,
    is_sparse: bool = False,
) -> Array:
    require(label.size == len(input), "each sample has one label")
    require(input.shape[1:] == weight.shape[1:], "the weight does not fit the features")
    nodes, turns = _complete_tree(label, num_classes) if path_table is None else (path_table, path_code)
    logits = np.einsum("nd,nld->nl", input, weight[nodes]) + (0 if bias is None else bias.ravel()[nodes])
    return np.where(nodes < 0, 0, logistic_loss(logits, turns)).sum(1, keepdims=True)


@api("paddle.nn.HSigmoidLoss", BATCHED, cpu_only=True, domain=_TREE, inputs="input label path_table path_code")
def hsigmoid_layer(
    feature_size: int,
    num_classes: int,
    weight_attr: Any = None,
    bias_attr: Any = None,
    is_custom: bool = False,
    is_sparse: bool = False,
) -> Module:
    def forward(
        input: Array, label: Array, path_table: Array = None, path_code: Array = None, *, state: dict[str, Array]
    ) -> Array:
        return hsigmoid_loss(input, label, num_classes, state["weight"], state.get("bias"), path_table, path_code)

    nodes = num_classes if is_custom else num_classes - 1
    bias = {} if bias_attr is False else {"bias": State([nodes, 1])}
    return Module(forward, {"weight": State([nodes, feature_size]), **bias})


@api(
    "paddle.nn.functional.adaptive_log_softmax_with_loss",
    BATCHED,
    domain={"label": index_into(lambda a: a.cutoffs[-1])},
)
def adaptive_log_softmax_with_loss(
    input: Array, label: Array, head_weight: Array, tail_weights: Any, cutoffs: Sequence[int], head_bias: Array = None
) -> tuple[Array, Array]:
    require(label.shape == input.shape[:-1] and np.all(label >= 0), "each sample has one class")
    head = log_probabilities(input @ head_weight + (0 if head_bias is None else head_bias))
    clusters = [
        head[..., [cutoffs[0] + number]] + log_probabilities(input @ narrow @ widen)
        for number, (narrow, widen) in enumerate(tail_weights)
    ]
    log_p = np.concatenate([head[..., : cutoffs[0]], *clusters], -1)
    output = np.take_along_axis(log_p, label[..., None], -1)[..., 0]
    return output, -output.mean()


@api(
    "paddle.nn.AdaptiveLogSoftmaxWithLoss",
    BATCHED,
    domain={"label": index_into(lambda a: a.cutoffs[0])},
    inputs="input label",
)
def adaptive_layer(
    in_features: int,
    n_classes: int,
    cutoffs: Sequence[int],
    weight_attr: Any = None,
    bias_attr: Any = None,
    div_value: float = 4.0,
    head_bias: bool = False,
) -> Module:
    require(np.all(np.diff([0, *cutoffs, n_classes]) > 0), "the cutoffs do not rise within the classes")

    def forward(input: Array, label: Array, *, state: dict[str, Array]) -> tuple[Array, Array]:
        if np.any(label >= cutoffs[0]):
            raise Unsupported("the layer leaves its clusters' weights out of its state, so they cannot be set")
        return adaptive_log_softmax_with_loss(input, label, state["head_weight"], [], cutoffs, state.get("head_bias"))

    size = cutoffs[0] + len(cutoffs)
    bias = {"head_bias": State([size])} if head_bias else {}
    return Module(forward, {"head_weight": State([in_features, size]), **bias})
