"""What the losses share: reductions, labels, and the form of their layers."""

import numpy as np

from paddle_conform.reference import Array, Form, Interval, require
from paddle_conform.reference.domains import one_of

SIGN = one_of(-1, 1)
WEIGHT = Interval(0, strict=True)


def reduced(loss: Array, reduction: str) -> Array:
    require(reduction in ("none", "mean", "sum"), "unknown reduction")
    return loss if reduction == "none" else np.mean(loss) if reduction == "mean" else np.sum(loss)


def weighted(loss: Array, weight: Array) -> Array:
    return loss if weight is None else loss * weight


def require_same_shape(*tensors: Array) -> None:
    require(len({tensor.shape for tensor in tensors}) == 1, "the shapes differ")


def one_hot(label: Array, classes: int) -> Array:
    """The classes become a new last axis."""
    require(np.all((label >= 0) & (label < classes)), "a label is not a class")
    return label[..., None] == np.arange(classes)


def layer(name: str, inputs: str = "input label", order: str = "") -> list[Form]:
    return [Form(f"nn.{name}", inputs=inputs, order=order)]
