"""Continuous distributions."""

import math
from typing import Any

import numpy as np
import scipy

from paddle_conform.model.dtypes import real_part, rounded, with_imaginary_part
from paddle_conform.reference import COMPLEX, FLOAT, HALF, RANDOM, Array, Effects, Sample, api, require, typed
from paddle_conform.reference.random.arguments import ABOVE_ZERO, OVERWRITING, SAMPLER, SHAPE_TENSOR, sizes
from paddle_conform.reference.random.evidence import Tests, continuous, uniformity

_SIZED: dict[str, Any] = {"domain": SHAPE_TENSOR, "keywords": {"size": "shape"}, "out": True, **SAMPLER}
_GAUSSIAN = {**SHAPE_TENSOR, "std": ABOVE_ZERO}


def _uniform(shape: Any, dtype: str, low: Any, high: Any) -> Sample:
    require(low < high, "the range is empty")
    closed = continuous(shape, dtype, lambda v: (v - low) / (high - low), lambda v: (v >= low) & (v <= high))
    return Sample(closed.like, lambda v: {**closed.tests(v), "the upper end is excluded": bool(np.all(v != high))})


@api("paddle.uniform", RANDOM, gpu_dtypes=HALF, domain=SHAPE_TENSOR, out=True, **SAMPLER)
def uniform(shape: Any, dtype: str | None = None, min: Any = 0, max: Any = 1.0, seed: int = 0) -> Sample:
    return _uniform(sizes(shape), dtype or "float32", min, max)


@api("paddle.Tensor.uniform_", RANDOM, gpu_dtypes=HALF, keywords={"from": "min", "to": "max"}, **OVERWRITING)
def uniform_(x: Array, min: float = 0, max: float = 1.0, seed: int = 0, *, input_dtype: str) -> Effects:
    return Effects(_uniform(x.shape, input_dtype, min, max), written=x)


@api("paddle.rand", RANDOM, **_SIZED)
def rand(shape: Any, dtype: str | None = None, *, requires_grad: bool = False) -> Sample:
    return _uniform(sizes(shape), dtype or "float32", 0, 1)


@api("paddle.rand_like", RANDOM, FLOAT + HALF, **SAMPLER)
def rand_like(input: Array, *, dtype: str | None = None, requires_grad: bool = False, input_dtype: str) -> Sample:
    return _uniform(input.shape, dtype or input_dtype, 0, 1)


def _normal(shape: Any, dtype: str, mean: Any, std: Any) -> Sample:
    if np.isscalar(std) and std == 0:
        wanted = rounded(np.asarray(mean), dtype)
        return Sample(typed(np.zeros(shape), dtype), lambda v: {"values equal the mean": bool(np.all(v == wanted))})
    require(np.all(np.greater(std, 0)), "std must be positive")
    if dtype not in COMPLEX:
        return continuous(shape, dtype, lambda v: scipy.special.ndtr((v - mean) / std))

    def tests(values: Array) -> Tests:
        # The two parts share the variance.
        scores = (values - mean) / std * math.sqrt(2)
        return uniformity(scipy.special.ndtr(np.stack([scores.real, scores.imag], -1)))

    return Sample(typed(np.zeros(shape), dtype), tests)


def _layout(mean: Any, std: Any, shape: Any, input_dtype: str | None) -> tuple[tuple[int, ...], str, Any]:
    """Return the result's shape and dtype, which follow the first tensor parameter, and std in that shape."""
    tensors = [parameter for parameter in (mean, std) if isinstance(parameter, np.ndarray)]
    dtype = real_part(input_dtype or "") if tensors and input_dtype in FLOAT + COMPLEX else "float32"
    shape = tensors[0].shape if tensors else sizes(shape)
    std = std.reshape(shape) if isinstance(std, np.ndarray) else std
    return shape, with_imaginary_part(dtype) if np.iscomplexobj(mean) else dtype, std


@api("paddle.normal", RANDOM, domain=_GAUSSIAN, keywords={"size": "shape"}, out=True, **SAMPLER)
def normal(mean: Any = 0.0, std: Any = 1.0, shape: Any = None, *, input_dtype: str | None) -> Sample:
    shape, dtype, std = _layout(mean, std, shape, input_dtype)
    return _normal(shape, dtype, mean, std)


@api("paddle.normal_", RANDOM, also="Tensor.normal_", **OVERWRITING)
def normal_(x: Array, mean: Any = 0.0, std: float = 1.0, *, input_dtype: str) -> Effects:
    return Effects(_normal(x.shape, input_dtype, mean, std), written=x)


@api("paddle.randn", RANDOM, FLOAT + HALF + COMPLEX, **_SIZED)
@api("paddle.standard_normal", RANDOM, FLOAT + HALF + COMPLEX, domain=SHAPE_TENSOR, out=True, **SAMPLER)
def standard_normal(shape: Any, dtype: str | None = None, *, requires_grad: bool = False) -> Sample:
    return _normal(sizes(shape), dtype or "float32", 0, 1)


@api("paddle.randn_like", RANDOM, FLOAT + HALF + COMPLEX, keywords={"input": "x"}, **SAMPLER)
def randn_like(x: Array, dtype: str | None = None, *, requires_grad: bool = False, input_dtype: str) -> Sample:
    return _normal(x.shape, dtype or input_dtype, 0, 1)


def _log_normal(shape: Any, dtype: str, mean: Any, std: Any) -> Sample:
    return continuous(shape, dtype, lambda v: scipy.special.ndtr((np.log(v) - mean) / std), lambda v: v > 0)


@api("paddle.log_normal", RANDOM, domain=_GAUSSIAN, **SAMPLER)
def log_normal(mean: Any = 1.0, std: Any = 2.0, shape: Any = None, *, input_dtype: str | None) -> Sample:
    shape, dtype, std = _layout(mean, std, shape, input_dtype)
    return _log_normal(shape, dtype, mean, std)


@api("paddle.log_normal_", RANDOM, also="Tensor.log_normal_", **OVERWRITING)
def log_normal_(x: Array, mean: float = 1.0, std: float = 2.0, *, input_dtype: str) -> Effects:
    return Effects(_log_normal(x.shape, input_dtype, mean, std), written=x)


@api("paddle.standard_gamma", RANDOM, gpu_dtypes=HALF, domain={"x": ABOVE_ZERO}, **SAMPLER)
def standard_gamma(x: Array, *, input_dtype: str) -> Sample:
    return continuous(x.shape, input_dtype, lambda v: scipy.special.gammainc(x, v), lambda v: v >= 0)


@api("paddle.Tensor.exponential_", RANDOM, keywords={"lambd": "lam"}, **OVERWRITING)
def exponential_(x: Array, lam: float = 1.0, *, input_dtype: str) -> Effects:
    require(lam > 0, "the rate must be positive")
    return Effects(continuous(x.shape, input_dtype, lambda v: -np.expm1(-lam * v), lambda v: v >= 0), written=x)


@api("paddle.cauchy_", RANDOM, also="Tensor.cauchy_", **OVERWRITING)
def cauchy_(x: Array, loc: float = 0, scale: float = 1, *, input_dtype: str) -> Effects:
    return Effects(continuous(x.shape, input_dtype, lambda v: 0.5 + np.arctan((v - loc) / scale) / np.pi), written=x)
