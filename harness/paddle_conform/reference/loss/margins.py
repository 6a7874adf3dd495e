"""Hinge losses, and the distances that they compare."""

from collections.abc import Callable
from functools import partial

import numpy as np

from paddle_conform.reference import BATCHED, REDUCTION, Array, Draw, Maker, Module, api, require
from paddle_conform.reference.activation.rectifiers import relu
from paddle_conform.reference.binding import apply
from paddle_conform.reference.domains import index_into
from paddle_conform.reference.loss.common import SIGN, WEIGHT, layer, one_hot, reduced, require_same_shape

_TRIPLET = "input positive negative"


@api(
    "paddle.nn.functional.pairwise_distance",
    REDUCTION,
    gpu_dtypes=("float16",),
    also=layer("PairwiseDistance", "x y"),
    keywords={"x1": "x", "x2": "y", "eps": "epsilon"},
    without={"0-d": "It is defined for vectors and batches of them."},
)
def pairwise_distance(x: Array, y: Array, p: float = 2.0, epsilon: float = 1e-06, keepdim: bool = False) -> Array:
    # The documentation does not say where epsilon goes; this is PyTorch's place for it.
    return np.linalg.norm(x - y + epsilon, p, -1, keepdim)


@api(
    "paddle.nn.functional.cosine_similarity",
    REDUCTION,
    also=layer("CosineSimilarity", "x1 x2"),
    keywords={"dim": "axis"},
)
def cosine_similarity(x1: Array, x2: Array, axis: int = 1, eps: float = 1e-08) -> Array:
    x1, x2 = np.broadcast_arrays(x1, x2)
    # The documentation does not say what eps bounds. Here it is the divisor; PyTorch bounds each norm.
    return (x1 * x2).sum(axis) / np.maximum(np.linalg.norm(x1, axis=axis) * np.linalg.norm(x2, axis=axis), eps)


@api(
    "paddle.nn.functional.margin_ranking_loss",
    BATCHED,
    also=layer("MarginRankingLoss", "input other label"),
    domain={"label": SIGN},
    no_grad="label",
)
def margin_ranking_loss(
    input: Array, other: Array, label: Array, margin: float = 0.0, reduction: str = "mean"
) -> Array:
    return reduced(relu(margin - label * (input - other)), reduction)


@api(
    "paddle.nn.functional.hinge_embedding_loss",
    BATCHED,
    also=layer("HingeEmbeddingLoss"),
    domain={"label": SIGN},
    no_grad="label",
)
def hinge_embedding_loss(input: Array, label: Array, margin: float = 1.0, reduction: str = "mean") -> Array:
    return reduced(np.where(label == 1, input, relu(margin - input)), reduction)


@api(
    "paddle.nn.functional.cosine_embedding_loss",
    BATCHED,
    also=layer("CosineEmbeddingLoss", "input1 input2 label"),
    domain={"label": SIGN},
    no_grad="label",
)
def cosine_embedding_loss(
    input1: Array, input2: Array, label: Array, margin: float = 0, reduction: str = "mean"
) -> Array:
    require_same_shape(input1, input2)
    require(input1.ndim <= 2 and label.ndim == 1, "the inputs are vectors or batches of them")
    require(input1.any(-1).all() and input2.any(-1).all(), "a zero vector has no direction")
    cosine = cosine_similarity(input1, input2, -1, 0)
    # The documented formula has the margin outside the hinge, where it would train nothing; this is the usual loss.
    return reduced(np.where(label == 1, 1 - cosine, relu(cosine - margin)), reduction)


def _triplet_loss(distance: Callable[..., Array], triplet: tuple[Array, ...], margin: float, swap: bool) -> Array:
    require_same_shape(*triplet)
    require(margin >= 0, "the margin is negative")
    anchor, positive, negative = triplet
    far = np.minimum(distance(anchor, negative), distance(positive, negative) if swap else np.inf)
    return relu(distance(anchor, positive) - far + margin)


@api("paddle.nn.functional.triplet_margin_loss", BATCHED, also=layer("TripletMarginLoss", _TRIPLET))
def triplet_margin_loss(
    input: Array,
    positive: Array,
    negative: Array,
    margin: float = 1.0,
    p: float = 2,
    epsilon: float = 1e-06,
    swap: bool = False,
    reduction: str = "mean",
) -> Array:
    distance = partial(pairwise_distance, p=p, epsilon=epsilon)
    return reduced(_triplet_loss(distance, (input, positive, negative), margin, swap), reduction)


@api(
    "paddle.nn.functional.triplet_margin_with_distance_loss",
    BATCHED,
    also=layer("TripletMarginWithDistanceLoss", _TRIPLET),
)
def triplet_margin_with_distance_loss(
    input: Array,
    positive: Array,
    negative: Array,
    distance_function: Module | None = None,
    margin: float = 1.0,
    swap: bool = False,
    reduction: str = "mean",
) -> Array:
    def distance(x: Array, y: Array) -> Array:
        return apply(distance_function.forward, {0: x, 1: y}) if distance_function else np.linalg.norm(x - y, axis=-1)

    return reduced(_triplet_loss(distance, (input, positive, negative), margin, swap), reduction)


@api(
    "paddle.nn.functional.multi_margin_loss",
    BATCHED,
    also=layer("MultiMarginLoss"),
    domain={"label": index_into(lambda a: a.input.shape[1]), "weight": WEIGHT},
)
def multi_margin_loss(
    input: Array, label: Array, p: int = 1, margin: float = 1.0, weight: Array = None, reduction: str = "mean"
) -> Array:
    right = one_hot(label, input.shape[1])
    shortfall = margin - input[right][:, None] + input
    if weight is not None:
        shortfall = shortfall * (right @ weight)[:, None]
    return reduced(np.where(right, 0, relu(shortfall) ** p).mean(1), reduction)


def _label_lists(draw: Draw) -> Array:
    """Distinct classes, with a -1 somewhere in most rows. What follows it must not count."""
    rows, classes = draw.shape
    labels = draw.uniform().argsort(1)
    return np.where(np.arange(classes) == draw.rng.integers(1, classes + 1, (rows, 1)), -1, labels)


@api(
    "paddle.nn.functional.multi_label_margin_loss",
    BATCHED,
    also=layer("MultiLabelMarginLoss"),
    domain={"label": Maker(_label_lists, "int64")},
)
def multi_label_margin_loss(input: Array, label: Array, reduction: str = "mean") -> Array:
    require_same_shape(input, label)
    listed = np.logical_and.accumulate(label >= 0, 1)
    right = (one_hot(label * listed, input.shape[1]) & listed[..., None]).any(1)
    shortfall = 1 - np.take_along_axis(input, label * listed, 1)[..., None] + input[:, None]
    loss = np.where(listed[..., None] & ~right[:, None], relu(shortfall), 0).sum((1, 2))
    return reduced(loss / input.shape[1], reduction)
