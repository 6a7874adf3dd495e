"""Losses for one class out of many."""

from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, Array, Draw, Maker, api, require
from paddle_conform.reference.activation.along_axis import log_probabilities
from paddle_conform.reference.domains import PROBABILITY, index_into, one_of
from paddle_conform.reference.loss.common import WEIGHT, layer, one_hot, reduced


def _labels(draw: Draw, shape: tuple[int, ...], axis: int) -> Array:
    """Distributions if the labels are soft; else classes, some of them the ignored one."""
    args = draw.args
    if getattr(args, "soft_label", False) and draw.shape == shape and "float" in draw.dtype:
        return np.exp(log_probabilities(draw.uniform(-2, 2), axis))
    labels = draw.rng.integers(0, shape[axis], draw.shape)
    if args.ignore_index >= 0:
        labels.flat[1::3] = args.ignore_index
    return labels


def _targets(label: Array, scores: Array, axis: int, ignore_index: int) -> Array:
    """Return one-hot rows, with the classes last. An ignored label's row is all zeros."""
    if label.ndim == scores.ndim:
        label = label.squeeze(axis)
    require(label.shape == np.moveaxis(scores, axis, -1).shape[:-1], "the labels do not fit the input")
    kept = label != ignore_index
    return one_hot(np.where(kept, label, 0), scores.shape[axis]) & kept[..., None]


def _surprise(targets: Array, log_p: Array) -> Array:
    require(targets.shape == log_p.shape, "the labels do not fit the input")
    return -np.where(targets == 0, 0, targets * log_p).sum(-1)


def _weigh_and_reduce(loss: Array, targets: Array, weight: Array, reduction: str) -> Array:
    """The mean is over the weights of the samples that count."""
    weights = targets.any(-1) if weight is None else targets @ weight
    loss = loss * weights.reshape(loss.shape)
    return loss.sum() / weights.sum() if reduction == "mean" else reduced(loss, reduction)


@api("paddle.nn.functional.label_smooth", BATCHED, gpu_dtypes=("float16",), no_grad="prior_dist")
def label_smooth(label: Array, prior_dist: Array = None, epsilon: float = 0.1) -> Array:
    require(0 <= epsilon <= 1, "epsilon is not a share")
    prior = 1 / label.shape[-1] if prior_dist is None else prior_dist.reshape(label.shape[-1])
    return (1 - epsilon) * label + epsilon * prior


@api(
    "paddle.nn.functional.cross_entropy",
    BATCHED,
    also=layer("CrossEntropyLoss"),
    domain={"label": Maker(lambda draw: _labels(draw, draw.args.input.shape, draw.args.axis)), "weight": WEIGHT},
    no_grad="label",
    keywords={"target": "label"},
)
def cross_entropy(
    input: Array,
    label: Array,
    weight: Array = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    soft_label: bool = False,
    axis: int = -1,
    use_softmax: bool = True,
    label_smoothing: float = 0.0,
) -> Array:
    require(use_softmax or np.all(input >= 0), "the input is not a probability")
    soft = label.shape == input.shape if label_smoothing else soft_label
    require(not (soft and soft_label) or np.allclose(label.sum(axis), 1, atol=0.02), "each soft label must sum to 1")
    log_p = np.moveaxis(log_probabilities(input, axis) if use_softmax else np.log(input), axis, -1)
    targets = np.moveaxis(label, axis, -1) if soft else _targets(label, input, axis, ignore_index)
    targets = label_smooth(targets, None, label_smoothing) * targets.any(-1, keepdims=True)
    loss = _surprise(targets, log_p)
    if label.ndim == input.ndim:
        loss = np.expand_dims(loss, axis)
    if weight is None and not targets.any():
        return reduced(loss, reduction)  # The documented unweighted mean of these zeros is 0.
    return _weigh_and_reduce(loss, targets, weight, reduction)


@api(
    "paddle.nn.functional.softmax_with_cross_entropy",
    BATCHED,
    domain={"label": Maker(lambda draw: _labels(draw, draw.args.logits.shape, draw.args.axis))},
    no_grad="label",
)
def softmax_with_cross_entropy(
    logits: Array,
    label: Array,
    soft_label: bool = False,
    ignore_index: int = -100,
    numeric_stable_mode: bool = True,
    return_softmax: bool = False,
    axis: int = -1,
) -> Any:
    require(soft_label or label.dtype.kind != "f", "hard labels are integers")
    label = label if label.ndim == logits.ndim else np.expand_dims(label, axis)
    loss = cross_entropy(logits, label, None, ignore_index, "none", soft_label, axis)
    return (loss, np.exp(log_probabilities(logits, axis))) if return_softmax else loss


@api(
    "paddle.nn.functional.nll_loss",
    BATCHED,
    also=layer("NLLLoss"),
    domain={"label": Maker(lambda draw: _labels(draw, draw.args.input.shape, 1), "int64"), "weight": WEIGHT},
    no_grad="weight",
)
def nll_loss(
    input: Array, label: Array, weight: Array = None, ignore_index: int = -100, reduction: str = "mean"
) -> Array:
    require(input.shape[1] > 0, "there are no classes")
    targets = _targets(label, input, 1, ignore_index)
    return _weigh_and_reduce(_surprise(targets, np.moveaxis(input, 1, -1)), targets, weight, reduction)


@api(
    "paddle.nn.functional.dice_loss",
    BATCHED,
    domain={"input": PROBABILITY, "label": index_into(lambda a: a.input.shape[-1])},
)
def dice_loss(input: Array, label: Array, epsilon: float = 1e-05) -> Array:
    require(input.ndim >= 2 and label.shape == (*input.shape[:-1], 1), "the labels do not fit the input")
    targets, sample = one_hot(label[..., 0], input.shape[-1]), tuple(range(1, input.ndim))
    return np.mean(1 - (2 * (input * targets).sum(sample) + epsilon) / ((input + targets).sum(sample) + epsilon))


@api("paddle.nn.functional.npair_loss", BATCHED, domain={"labels": one_of(0, 1, 2)}, no_grad="labels")
def npair_loss(anchor: Array, positive: Array, labels: Array, l2_reg: float = 0.002) -> Array:
    require(anchor.size and anchor.shape == positive.shape, "there are no pairs")
    same = labels.reshape(-1, 1) == labels.ravel()
    # The documentation gives no scale for the penalty, so Paddle's quarter is accepted.
    penalty = 0.25 * l2_reg * (anchor**2 + positive**2).sum(1).mean()
    return penalty + cross_entropy(anchor @ positive.T, same / same.sum(1, keepdims=True), soft_label=True)
