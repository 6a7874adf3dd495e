"""Discrete distributions."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.model import dtypes
from paddle_conform.reference import HALF, INT, RANDOM, REAL, Array, Effects, Sample, api, require, typed
from paddle_conform.reference.domains import PROBABILITY, index_into, one_of
from paddle_conform.reference.random.arguments import ABOVE_ZERO, OVERWRITING, SAMPLER, SHAPE_TENSOR, sizes
from paddle_conform.reference.random.evidence import Tests, coins, discrete, prefixed, uniformity, within
from paddle_conform.reference.reduction.arguments import integer

_DRAWS_TESTED = 4


def _integers(shape: Any, dtype: str, low: int, high: int | None) -> Sample:
    start, stop = (0, low) if high is None else (low, high)
    require(start < stop, "the range is empty")
    return discrete(shape, dtype, lambda v: (v - start + 1) / (stop - start), start, stop - 1)


@api("paddle.randint", RANDOM, INT, domain=SHAPE_TENSOR, **SAMPLER)
def randint(low: int = 0, high: int | None = None, shape: Any = (1,), dtype: str | None = None) -> Sample:
    return _integers(sizes(shape), dtype or "int64", low, high)


@api("paddle.randint_like", RANDOM, REAL, gpu_dtypes=("float16",), **SAMPLER)
def randint_like(
    x: Array, low: int = 0, high: int | None = None, dtype: str | None = None, *, input_dtype: str
) -> Sample:
    return _integers(x.shape, dtype or input_dtype, low, high)


@api("paddle.Tensor.random_", RANDOM, REAL, keywords={"from": "from_"}, **OVERWRITING)
def random_(x: Array, from_: int = 0, to: int | None = None, *, input_dtype: str) -> Effects:
    if to is None and not from_:
        is_float = dtypes.is_float(input_dtype)
        to = (2 ** (dtypes.float_info(input_dtype).nmant + 1) if is_float else np.iinfo(input_dtype).max) + 1
    return Effects(_integers(x.shape, input_dtype, from_, to), written=x)


@api("paddle.randperm", RANDOM, REAL, out=True, **SAMPLER)
def randperm(n: int, dtype: str | None = "int64", *, requires_grad: bool = False) -> Sample:
    def tests(values: Array) -> Tests:
        complete = np.array_equal(np.sort(values), np.arange(n))
        order = uniformity(within(values / n, (values + 1) / n)[: n // 2])
        return {"each number occurs once": complete, **prefixed("first half", order)}

    return Sample(typed(np.arange(n), dtype or "int64"), tests)


def _bernoulli(x: Array, p: Any) -> Sample:
    require(np.all((p >= 0) & (p <= 1)), "a probability lies outside [0, 1]")
    return Sample(x, lambda v: {"values are 0 or 1": bool(np.isin(v, (0, 1)).all()), **coins(v == 1, p)})


@api("paddle.bernoulli", RANDOM, gpu_dtypes=HALF, domain={"x": PROBABILITY}, **SAMPLER)
def bernoulli(x: Array, p: float | None = None) -> Sample:
    return _bernoulli(x, x if p is None else p)


@api("paddle.bernoulli_", RANDOM, also="Tensor.bernoulli_", domain={"p": PROBABILITY}, **OVERWRITING)
def bernoulli_(x: Array, p: Any = 0.5) -> Effects:
    return Effects(_bernoulli(x, p), written=x)


@api(
    "paddle.binomial",
    RANDOM,
    gpu_dtypes=HALF,
    domain={"count": index_into(lambda _: 60), "prob": PROBABILITY},
    **SAMPLER,
)
def binomial(count: Array, prob: Array) -> Sample:
    count, prob = np.broadcast_arrays(count.astype(np.int64), prob)
    fewest, most = count * (prob == 1), count * (prob > 0)
    return discrete(count.shape, "int64", lambda v: scipy.special.bdtr(v, count, prob), fewest, most)


@api("paddle.poisson", RANDOM, gpu_dtypes=HALF, domain={"x": ABOVE_ZERO}, **SAMPLER)
def poisson(x: Array, *, input_dtype: str) -> Sample:
    return discrete(x.shape, input_dtype, lambda v: scipy.special.pdtr(v, x), 0, np.where(x > 0, np.inf, 0))


@api("paddle.geometric_", RANDOM, also="Tensor.geometric_", domain={"probs": PROBABILITY}, **OVERWRITING)
def geometric_(x: Array, probs: Any, *, input_dtype: str) -> Effects:
    def tests(values: Array) -> Tests:
        # Rounding up changes no whole number, and keeps the two findings apart.
        trials = discrete(x.shape, input_dtype, lambda v: 1 - (1 - probs) ** v, 1).tests(np.ceil(values))
        return {"values are whole numbers": bool(np.all(values % 1 == 0)), **trials}

    return Effects(Sample(x, tests), written=x)


def category_levels(weights: Array, drawn: Array) -> Array:
    """The levels of the categories that were drawn, along the last axis, from these weights."""
    shares = weights / weights.sum(-1, keepdims=True)
    up_to = np.take_along_axis(shares.cumsum(-1), drawn, -1)
    return within(up_to - np.take_along_axis(shares, drawn, -1), up_to)


def _without_replacement(weights: Array, drawn: Array) -> Tests:
    tests: Tests = {"no category repeats": bool(np.all(np.diff(np.sort(drawn)) > 0))}
    left = weights.copy()
    for number in range(min(drawn.shape[-1], _DRAWS_TESTED)):
        column = drawn[..., number : number + 1]
        tests |= prefixed(f"draw {number}", uniformity(category_levels(left, column)))
        np.put_along_axis(left, column, 0, -1)
    return tests


@api(
    "paddle.multinomial",
    RANDOM,
    gpu_dtypes=HALF,
    also="Tensor.multinomial",
    domain={"x": ABOVE_ZERO, "num_samples": one_of(1, dtype="int64")},
    keywords={"input": "x"},
    out=True,
    **SAMPLER,
)
def multinomial(x: Array, num_samples: int = 1, replacement: bool = False) -> Sample:
    needed = 1 if replacement else num_samples
    require(x.ndim in (1, 2) and num_samples > 0, "x has one or two dimensions, and something must be drawn")
    require(np.all(x >= 0) and np.all(np.sum(x > 0, -1) >= needed), "the weights do not allow this draw")

    def tests(drawn: Array) -> Tests:
        possible = bool(np.all((drawn >= 0) & (np.take_along_axis(x, drawn, -1) > 0)))
        fit = uniformity(category_levels(x, drawn)) if replacement else _without_replacement(x, drawn)
        return {"only categories with weight are drawn": possible, **fit}

    return Sample(np.zeros((*x.shape[:-1], integer(num_samples)), np.int64), tests)


@api(
    "paddle.nn.functional.class_center_sample",
    RANDOM,
    INT,
    domain={"label": index_into(lambda a: a.num_classes)},
    **SAMPLER,
)
def class_center_sample(label: Array, num_classes: int, num_samples: int, group: Any = None) -> Sample:
    require(label.ndim == 1 and 0 < num_samples <= num_classes, "the sizes do not fit")
    positives = np.unique(label)
    others = np.setdiff1d(np.arange(num_classes), positives)

    def tests(remapped: Array, centers: Array) -> Tests:
        negatives = np.setdiff1d(centers, positives)
        ranks = np.random.default_rng(0).permutation(np.searchsorted(others, negatives))
        return {
            "the centers are distinct classes": np.intersect1d(centers, np.arange(num_classes)).size == centers.size,
            "each label points at its center": bool(np.all(remapped >= 0)) and np.array_equal(centers[remapped], label),
            **prefixed("negatives", uniformity(within(ranks, ranks + 1) / max(others.size, 1))),
        }

    return Sample((label, np.zeros(max(num_samples, positives.size), label.dtype)), tests)
