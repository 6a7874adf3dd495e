"""Gradients of an elementwise API. Every element moves at once, so five calls give every slope."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from paddle_conform.judge.differences import GRADIENT_SLACK, ROUNDING, SMOOTH, STEP
from paddle_conform.judge.directions import FINEST, gradient_precision, gradient_site
from paddle_conform.judge.oracle import Oracle, working_epsilon
from paddle_conform.judge.outputs import operands_at
from paddle_conform.judge.values import compare_within
from paddle_conform.model import dtypes
from paddle_conform.model.result import Finding


@dataclass(frozen=True)
class _Slopes:
    """For each element of the output, what its derivative by one input may be."""

    low: Any
    high: Any  # above `low` only at a kink
    doubt: Any  # of the differences themselves
    scale: Any  # what a rounding error is relative to
    defined: Any
    via_output: Any = 0.0  # how far the slope moves for a relative change in the output


def applies(oracle: Oracle, path: str, upstream: dict[str, np.ndarray]) -> bool:
    if not oracle.elementwise or list(upstream) != ["output"]:
        return False
    x, output = oracle.inputs[path], oracle.answer.outputs["output"]
    fits = x.ndim <= output.ndim and all(a in (1, b) for a, b in zip(x.shape[::-1], output.shape[::-1], strict=False))
    return fits and x.dtype.kind == output.dtype.kind == "f"


def check(oracle: Oracle, path: str, got: np.ndarray, upstream: np.ndarray) -> tuple[list[Finding], str | None]:
    """Return the findings, and the slopes that Paddle chose at kinks."""
    if ("slopes", path) not in oracle.memo:
        oracle.memo["slopes", path] = _measure(oracle, path)
    slopes: _Slopes = oracle.memo["slopes", path]
    dtype, shape = dtypes.name_of(got.dtype), got.shape
    info = dtypes.float_info(dtype)
    precision = gradient_precision(oracle, got, upstream)
    got, upstream = dtypes.widen(got), dtypes.widen(upstream)
    if not oracle.derivative:
        precision = max(precision, FINEST)
    ends = upstream * slopes.low, upstream * slopes.high
    low, high = _sum_to(np.minimum(*ends), shape), _sum_to(np.maximum(*ends), shape)
    each = precision * slopes.scale + slopes.doubt + GRADIENT_SLACK * working_epsilon(dtype) * slopes.via_output
    limit = _sum_to(abs(upstream) * each, shape) + float(info.tiny)
    # Near overflow the backward formula's intermediate values are not all representable.
    representable = np.maximum(abs(oracle.answer.outputs["output"]), slopes.scale) < float(info.max) ** 0.75
    judged = _sum_to(~(slopes.defined & representable), shape) == 0
    wanted = np.where(judged, np.where(np.isnan(got), (low + high) / 2, np.clip(got, low, high)), 0)
    same_shape = shape == upstream.shape
    site = gradient_site(path, partial(operands_at, oracle, shape) if same_shape else lambda _: "")
    findings, _ = compare_within(site, np.where(judged, got, 0), wanted, dtype, np.where(judged, limit, 0), abs(wanted))
    kinks = judged & (high > low)
    if not (same_shape and kinks.any()):
        return findings, None
    return findings, ", ".join(f"{slope + 0:g}" for slope in np.unique(np.round((got / upstream)[kinks], 1))[:8])


def _measure(oracle: Oracle, path: str) -> _Slopes:
    x = oracle.inputs[path]
    here = oracle.here["output"]
    step = STEP * np.where(x == 0, 1, np.minimum(abs(x), 1))

    def one_sided(multiple: int) -> Any:
        moved = x + multiple * step
        return (oracle.moved(path, moved)["output"] - here) / (moved - x)

    right, left, far_right, far_left = map(one_sided, (1, -1, 2, -2))
    central, gap, far_gap = (right + left) / 2, abs(right - left), abs(far_right - far_left)
    noise = ROUNDING * (abs(here) + abs(x * central) + oracle.tolerance.floor) / step
    # On a smooth curve the gap between the two sides doubles with the step; at a kink it stays; at a
    # jump, or where the slope is infinite, it shrinks, and there is no derivative to ask for.
    rough = (gap > 0.75 * far_gap) & (gap > 4 * noise)
    defined = np.isfinite(central + far_gap + noise) & ~(rough & (gap > 1.25 * far_gap))
    defined &= abs(central - (far_right + far_left) / 2) <= (abs(left) + abs(right)) / 8 + gap + 4 * noise
    curvature = np.where(rough, 0, abs(x) * gap / step)
    if oracle.derivative:
        exact = oracle.derivative()
        return _Slopes(exact, exact, 0.0, abs(exact) * (1 + abs(x)), np.isfinite(exact))
    drift = np.where(rough, abs(right - far_right) + abs(left - far_left), abs(central - (far_right + far_left) / 2))
    # Backward formulas such as 1 - y * y cancel, so small slopes are judged against 1. They also start from the
    # rounded output, which says little about x where the curve flattens out.
    flattens = (SMOOTH * gap < abs(central)) & ((abs(right) < abs(left)) == (x > 0))
    return _Slopes(
        np.where(rough, np.minimum(left, right), central),
        np.where(rough, np.maximum(left, right), central),
        noise + 2 * drift,
        abs(central) + curvature + 1,
        defined,
        np.where(flattens, abs(here / central) * gap / step, 0),
    )


def _sum_to(values: Any, shape: tuple[int, ...]) -> Any:
    """Undo broadcasting."""
    values = np.asarray(values)
    values = values.sum(tuple(range(values.ndim - len(shape))))
    return values.sum(tuple(axis for axis, size in enumerate(shape) if size == 1), keepdims=True)
