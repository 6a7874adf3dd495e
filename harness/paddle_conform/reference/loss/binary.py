"""Losses for independent yes-or-no decisions."""

import numpy as np
import scipy

from paddle_conform.reference import BATCHED, Array, api, require
from paddle_conform.reference.activation.smooth import log_sigmoid, sigmoid
from paddle_conform.reference.domains import PROBABILITY, one_of
from paddle_conform.reference.loss.common import SIGN, WEIGHT, layer, reduced, require_same_shape, weighted


def logistic_loss(logit: Array, label: Array, for_yes: Array = 1, for_no: Array = 1) -> Array:
    require_same_shape(logit, label)
    return -for_yes * label * log_sigmoid(logit) - for_no * (1 - label) * log_sigmoid(-logit)


@api(
    "paddle.nn.functional.binary_cross_entropy",
    BATCHED,
    gpu_dtypes=("float16",),
    also=layer("BCELoss"),
    domain={"input": PROBABILITY, "label": PROBABILITY, "weight": WEIGHT},
    no_grad="label",
)
def binary_cross_entropy(input: Array, label: Array, weight: Array = None, reduction: str = "mean") -> Array:
    require_same_shape(input, label)
    require(np.all((input >= 0) & (input <= 1)), "the input is not a probability")
    loss = -scipy.special.xlogy(label, input) - scipy.special.xlog1py(1 - label, -input)
    return reduced(weighted(loss, weight), reduction)


@api(
    "paddle.nn.functional.binary_cross_entropy_with_logits",
    BATCHED,
    also=layer("BCEWithLogitsLoss", "logit label"),
    domain={"label": PROBABILITY, "weight": WEIGHT, "pos_weight": WEIGHT},
    no_grad="label pos_weight",
)
def binary_cross_entropy_with_logits(
    logit: Array, label: Array, weight: Array = None, reduction: str = "mean", pos_weight: Array = None
) -> Array:
    return reduced(weighted(logistic_loss(logit, label, 1 if pos_weight is None else pos_weight), weight), reduction)


@api(
    "paddle.nn.functional.log_loss",
    BATCHED,
    ("float32",),
    domain={"input": PROBABILITY, "label": PROBABILITY},
    no_grad="label",
)
def log_loss(input: Array, label: Array, epsilon: float = 0.0001) -> Array:
    require_same_shape(input, label)
    require(input.shape[1:] == (1,), "the input is not a column")
    return -label * np.log(input + epsilon) - (1 - label) * np.log(1 - input + epsilon)


@api(
    "paddle.nn.functional.sigmoid_focal_loss",
    BATCHED,
    domain={"label": one_of(0, 1), "normalizer": WEIGHT},
    no_grad="label",
)
def sigmoid_focal_loss(
    logit: Array,
    label: Array,
    normalizer: Array = None,
    alpha: float = 0.25,
    gamma: float = 2.0,
    reduction: str = "sum",
) -> Array:
    loss = logistic_loss(logit, label, alpha * sigmoid(-logit) ** gamma, (1 - alpha) * sigmoid(logit) ** gamma)
    return reduced(loss if normalizer is None else loss / normalizer.reshape(()), reduction)


@api(
    "paddle.nn.functional.soft_margin_loss",
    BATCHED,
    also=layer("SoftMarginLoss"),
    domain={"label": SIGN},
    no_grad="label",
)
def soft_margin_loss(input: Array, label: Array, reduction: str = "mean") -> Array:
    require_same_shape(input, label)
    return reduced(-log_sigmoid(label * input), reduction)


@api(
    "paddle.nn.functional.multi_label_soft_margin_loss",
    BATCHED,
    also=layer("MultiLabelSoftMarginLoss"),
    domain={"label": one_of(0, 1), "weight": WEIGHT},
    no_grad="label",
)
def multi_label_soft_margin_loss(input: Array, label: Array, weight: Array = None, reduction: str = "mean") -> Array:
    return reduced(weighted(logistic_loss(input, label), weight).mean(-1), reduction)
