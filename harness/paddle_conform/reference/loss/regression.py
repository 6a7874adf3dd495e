"""Losses between real values, and between distributions."""

import numpy as np
import scipy

from paddle_conform.reference import BATCHED, HALF, Array, Interval, api, require
from paddle_conform.reference.domains import PROBABILITY
from paddle_conform.reference.loss.common import layer, reduced, require_same_shape


@api("paddle.nn.functional.square_error_cost", BATCHED)
def square_error_cost(input: Array, label: Array) -> Array:
    return (input - label) ** 2


@api("paddle.nn.functional.mse_loss", BATCHED, also=layer("MSELoss"))
def mse_loss(input: Array, label: Array, reduction: str = "mean") -> Array:
    return reduced(square_error_cost(input, label), reduction)


@api("paddle.nn.functional.l1_loss", BATCHED, also=layer("L1Loss"))
def l1_loss(input: Array, label: Array, reduction: str = "mean") -> Array:
    return reduced(abs(input - label), reduction)


@api("paddle.nn.functional.smooth_l1_loss", BATCHED, also=layer("SmoothL1Loss"))
def smooth_l1_loss(
    input: Array, label: Array, reduction: str = "mean", delta: float = 1.0, is_huber: bool = True
) -> Array:
    require_same_shape(input, label)
    return reduced(scipy.special.huber(delta, input - label) / (1 if is_huber else delta), reduction)


@api("paddle.nn.functional.kl_div", BATCHED, also=layer("KLDivLoss"), domain={"label": PROBABILITY}, no_grad="label")
def kl_div(input: Array, label: Array, reduction: str = "mean", log_target: bool = False) -> Array:
    require_same_shape(input, label)
    loss = np.exp(label) * (label - input) if log_target else scipy.special.xlogy(label, label) - label * input
    return loss.sum() / len(np.atleast_1d(loss)) if reduction == "batchmean" else reduced(loss, reduction)


@api(
    "paddle.nn.functional.poisson_nll_loss",
    BATCHED,
    gpu_dtypes=HALF,
    also=layer("PoissonNLLLoss"),
    domain={"label": Interval(0, strict=True)},
    no_grad="label",
)
def poisson_nll_loss(
    input: Array,
    label: Array,
    log_input: bool = True,
    full: bool = False,
    epsilon: float = 1e-08,
    reduction: str = "mean",
) -> Array:
    require_same_shape(input, label)
    require(epsilon > 0, "epsilon is not positive")
    loss = np.exp(input) - label * input if log_input else input - label * np.log(input + epsilon)
    stirling = label * np.log(label) - label + 0.5 * np.log(2 * np.pi * label)
    return reduced(loss + np.where(full & (label > 1), stirling, 0), reduction)


@api(
    "paddle.nn.functional.gaussian_nll_loss",
    BATCHED,
    also=layer("GaussianNLLLoss", "input label variance"),
    domain={"variance": Interval(0, strict=True)},
)
def gaussian_nll_loss(
    input: Array, label: Array, variance: Array, full: bool = False, epsilon: float = 1e-06, reduction: str = "mean"
) -> Array:
    require(np.all(variance >= 0), "a variance is negative")
    variance = np.maximum(variance[..., None] if variance.ndim < input.ndim else variance, epsilon)
    return reduced(0.5 * (np.log(variance) + (input - label) ** 2 / variance + full * np.log(2 * np.pi)), reduction)
