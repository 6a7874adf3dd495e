"""Layers that add noise in training. The noise is recovered from the result, and then tested."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.model import dtypes
from paddle_conform.reference import HALF, RANDOM, Array, Effects, Form, Sample, api, require
from paddle_conform.reference.domains import NONZERO, PROBABILITY
from paddle_conform.reference.random.discrete import category_levels
from paddle_conform.reference.random.evidence import Tests, coins, uniformity

_SELU_SATURATION = -1.0507009873554805 * 1.6732632423543772
_EPSILONS = 8
_DROPOUT: dict[str, Any] = {"gpu_dtypes": HALF, "domain": {"x": NONZERO, "p": PROBABILITY}, "no_grad": "p"}


def _close(got: Array, wanted: Array, dtype: str) -> Array:
    return abs(got - wanted) <= _EPSILONS * dtypes.epsilon(dtype) * np.max(abs(wanted), initial=0)


def _masked(kept: Array, dropped: float, p: Any, axes: Any, dtype: str) -> Sample:
    """Each element is `dropped` with probability p, else as in `kept`. The mask varies along `axes` alone."""
    if isinstance(p, np.ndarray) and np.all(p == p.astype(np.float32)) and dtype == "float64":
        dtype = "float32"  # The scale is computed from p, which may be a tensor of that dtype.
    shared = tuple(axis for axis in range(kept.ndim) if axes is not None and axis not in axes)

    def explained(values: Array, precision: str) -> tuple[Array, bool]:
        is_dropped = np.all(_close(values, np.asarray(dropped), precision), shared)
        return is_dropped, bool(np.all(is_dropped | np.all(_close(values, kept, precision), shared)))

    def tests(values: Array) -> Tests:
        # Lost precision is a finding of its own, so that it does not cover for a wrong scale or mask.
        is_dropped, roughly = explained(values, "float32" if dtype == "float64" else dtype)
        return {
            "each unit is dropped, or kept and scaled": roughly,
            "the scale has the precision of the dtype": not roughly or explained(values, dtype)[1],
            **coins(is_dropped, p),
        }

    return Sample(kept, tests)


@api(
    "paddle.nn.functional.dropout",
    RANDOM,
    also=[Form("nn.Dropout", order="x p inplace axis mode")],
    **_DROPOUT,
)
def dropout(
    x: Array,
    p: Any = 0.5,
    axis: Any = None,
    training: bool = True,
    inplace: Any = False,
    mode: str = "upscale_in_train",
    *,
    input_dtype: str,
) -> Any:
    if isinstance(inplace, str):  # The position of `mode` before `inplace` was added.
        inplace, mode = False, inplace
    require(0 <= p <= 1 and mode in ("upscale_in_train", "downscale_in_infer"), "p or the mode is invalid")
    axes = None if axis is None else np.ravel(axis).tolist()
    require(all(0 <= each < x.ndim for each in axes or ()), "an axis is out of range")
    upscale = mode == "upscale_in_train"
    if p == 0 or (upscale and not training):
        result = x
    elif p == 1 or not training:
        result = x * (1 - p)
    else:
        result = _masked(x / (1 - p) if upscale else x, 0, p, axes, input_dtype)
    return Effects(result, written=x) if inplace else result


def _whole_channels(x: Array, p: Any, training: bool, layout: str, layouts: tuple[str, ...], dtype: str) -> Any:
    require(layout in layouts and x.ndim == len(layout), "x does not have this layout")
    return dropout(x, p, [0, layout.index("C")], training, input_dtype=dtype)


@api("paddle.nn.functional.dropout1d", RANDOM, gpu_dtypes=HALF, domain={"input": NONZERO})
def dropout1d(input: Array, p: float = 0.5, training: bool = True, inplace: bool = False, *, input_dtype: str) -> Any:
    return _whole_channels(input, p, training, "NCL"[-input.ndim :], ("NCL", "CL"), input_dtype)


@api("paddle.nn.functional.dropout2d", RANDOM, also="nn.Dropout2D", **_DROPOUT)
def dropout2d(x: Array, p: Any = 0.5, training: bool = True, data_format: str = "NCHW", *, input_dtype: str) -> Any:
    return _whole_channels(x, p, training, data_format, ("NCHW", "NHWC"), input_dtype)


@api("paddle.nn.functional.dropout3d", RANDOM, also="nn.Dropout3D", **_DROPOUT)
def dropout3d(x: Array, p: Any = 0.5, training: bool = True, data_format: str = "NCDHW", *, input_dtype: str) -> Any:
    return _whole_channels(x, p, training, data_format, ("NCDHW", "NDHWC"), input_dtype)


def _alpha(x: Array, p: float, training: bool, axes: Any, dtype: str) -> Any:
    """Klambauer et al.: saturate the dropped units, then restore a mean of 0 and a variance of 1."""
    require(0 <= p <= 1, "p is not a probability")
    if not training or p == 0:
        return x
    if p == 1:
        return np.zeros_like(x)
    scale = ((1 - p) * (1 + p * _SELU_SATURATION**2)) ** -0.5
    return _masked(scale * (x - p * _SELU_SATURATION), scale * (1 - p) * _SELU_SATURATION, p, axes, dtype)


@api("paddle.nn.functional.alpha_dropout", RANDOM, gpu_dtypes=HALF, also="nn.AlphaDropout")
def alpha_dropout(x: Array, p: float = 0.5, training: bool = True, *, input_dtype: str) -> Any:
    return _alpha(x, p, training, None, input_dtype)


@api("paddle.nn.functional.feature_alpha_dropout", RANDOM, gpu_dtypes=HALF, also="nn.FeatureAlphaDropout")
def feature_alpha_dropout(x: Array, p: float = 0.5, training: bool = True, *, input_dtype: str) -> Any:
    require(x.ndim >= 2 or not training, "x has no channels")
    return _alpha(x, p, training, (0, 1), input_dtype)


@api("paddle.nn.functional.rrelu", RANDOM, also="nn.RReLU")
def rrelu(x: Array, lower: float = 0.125, upper: float = 1 / 3, training: bool = True, *, input_dtype: str) -> Any:
    require(0 <= lower <= upper <= 1, "the bounds are invalid")
    negative = x < 0
    if not training or lower == upper:
        return np.where(negative, (lower + upper) / 2 * x, x)
    resolved = upper - lower > 256 * dtypes.epsilon(input_dtype) * upper  # The dtype has many values in between.

    def tests(values: Array) -> Tests:
        slopes = values[negative] / x[negative]
        return {
            "the rest is unchanged": np.array_equal(values[~negative], x[~negative]),
            "slopes lie within the bounds": bool(np.all(_close(slopes, slopes.clip(lower, upper), input_dtype))),
            **(uniformity((slopes - lower) / (upper - lower)) if resolved else {}),
        }

    return Sample(x, tests)


@api("paddle.nn.functional.gumbel_softmax", RANDOM, gpu_dtypes=("float16",))
def gumbel_softmax(
    x: Array, temperature: float = 1.0, hard: bool = False, axis: int = -1, *, input_dtype: str
) -> Sample:
    require(temperature > 0, "the temperature must be positive")
    logits = np.moveaxis(np.atleast_1d(x), axis, -1)

    if not x.size:
        return Sample(x, lambda _: {})

    def tests(values: Array) -> Tests:
        rows = np.moveaxis(np.atleast_1d(values), axis, -1)
        winners = category_levels(np.exp(logits - logits.max(-1, keepdims=True)), rows.argmax(-1, keepdims=True))
        found: Tests = {
            "rows sum to 1": bool(np.all(_close(rows.sum(-1), np.ones(1), input_dtype)) and np.all(rows >= 0)),
            "the largest follows softmax(x)": min(uniformity(winners).values()),
        }
        if hard:
            return found | {"rows are one-hot": bool(np.isin(rows, (0, 1)).all())}
        if rows.shape[-1] < 2 or rows[..., :2].min(initial=1) < dtypes.float_info(input_dtype).tiny:
            return found
        # The difference of two Gumbel variables is logistic.
        noise = temperature * np.log(rows[..., 0] / rows[..., 1]) - (logits[..., 0] - logits[..., 1])
        return found | uniformity(scipy.special.expit(noise))

    return Sample(x, tests)
