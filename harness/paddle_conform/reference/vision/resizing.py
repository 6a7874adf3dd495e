"""Interpolation, one axis at a time: each output element is a weighted sum of a few input elements."""

import math
from typing import Any

import numpy as np

from paddle_conform.reference import (
    BATCHED,
    FLOAT,
    HALF,
    Array,
    Form,
    Maker,
    Module,
    Tolerance,
    Unsupported,
    api,
    require,
)
from paddle_conform.reference.domains import one_of
from paddle_conform.reference.network.adaptive_pooling import adaptive_avg_pool
from paddle_conform.reference.network.layout import channels_first, default_format, in_format, per_axis, specialised

_RANKS = {"nearest": (1, 2, 3), "area": (1, 2, 3), "linear": (1,), "bilinear": (2,), "bicubic": (2,), "trilinear": (3,)}
_FACTS: dict[str, Any] = {
    "kind": BATCHED,
    "dtypes": FLOAT,
    "gpu_dtypes": HALF,
    "domain": {
        "size": Maker(lambda draw: draw.rng.choice((4, 8), draw.shape), "int32"),
        "scale_factor": one_of(2, 4, dtype="float32"),
    },
    "tolerance": Tolerance(resamples=True, reason="the position of each sample is computed in the kernel"),
    "no_grad": "size scale_factor",
}
_UPSAMPLE = "x size scale_factor mode align_corners align_mode data_format"


def _triangle(distance: Array) -> Array:
    return np.maximum(1 - abs(distance), 0)


def _cubic(distance: Array, a: float) -> Array:
    """Keys' cubic convolution kernel."""
    d = np.minimum(abs(distance), 2)
    return np.where(d < 1, ((a + 2) * d - a - 3) * d * d + 1, a * (d - 1) * (d - 2) ** 2)


def _neighbours(sources: Array, size: int, cubic: bool) -> tuple[Array, Array]:
    """Return the taps and their weights. Beyond its ends an axis repeats its last element."""
    if not cubic:
        sources = np.maximum(sources, 0)
    taps = np.floor(sources).astype(int)[:, None] + (np.arange(-1, 3) if cubic else np.arange(2))
    distance = taps - sources[:, None]
    return taps.clip(0, size - 1), _cubic(distance, -0.75) if cubic else _triangle(distance)


def _antialiased(sources: Array, size: int, cubic: bool, step: float) -> tuple[Array, Array]:
    """Pillow's filter: stretched when shrinking, and normalised over what lies inside the axis."""
    stretch = max(step, 1)
    reach = math.ceil(stretch * (2 if cubic else 1))
    taps = np.floor(sources).astype(int)[:, None] + np.arange(1 - reach, reach + 1)
    distance = (taps - sources[:, None]) / stretch
    weights = (_cubic(distance, -0.5) if cubic else _triangle(distance)) * ((taps >= 0) & (taps < size))
    return taps.clip(0, size - 1), weights / weights.sum(axis=1, keepdims=True)


def _target(sizes: Any, size: Any, scale_factor: Any, recompute: bool | None) -> list[tuple[int, float | None]]:
    """Return each axis's new size, and the scale if that is to be used as it was given."""
    require(size is not None or scale_factor is not None, "size or scale_factor is needed")
    if size is not None:
        require(not recompute, "there is no scale_factor to recompute")
        return [(count, None) for count in per_axis(size, len(sizes))]
    scales = per_axis(scale_factor, len(sizes), float)
    return [(int(old * scale), None if recompute else scale) for old, scale in zip(sizes, scales, strict=True)]


@api(
    "paddle.nn.functional.interpolate",
    **_FACTS,
    also=[Form("nn.Upsample", order=f"{_UPSAMPLE} recompute_scale_factor")],
    keywords={"input": "x"},
)
def interpolate(
    x: Array,
    size: Any = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: bool = False,
    align_mode: int = 0,
    data_format: str | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Array:
    mode, layout = mode.lower(), data_format or default_format(x)
    x = channels_first(x, layout)
    if x.dtype.kind != "f" and mode != "nearest":
        raise Unsupported("how interpolated integers are rounded is not documented")
    require(x.ndim - 2 in _RANKS.get(mode, ()), "the mode does not fit the input's rank")
    require(align_mode in (0, 1) and not (align_corners and mode == "nearest"), "there is no such alignment")
    require(not antialias or mode in ("bilinear", "bicubic"), "the mode has no antialiasing")
    if antialias and align_corners:
        raise Unsupported("antialiasing is documented only without aligned corners")
    target = _target(x.shape[2:], size, scale_factor, recompute_scale_factor)
    counts = [count for count, _ in target]
    require(min(*counts, *x.shape[2:]) > 0, "the sizes must be positive")
    if mode == "area":
        return in_format(adaptive_avg_pool(x, counts, default_format(x)), layout)
    for axis, (count, scale) in enumerate(target, 2):
        old, steps, cubic = x.shape[axis], np.arange(count), mode == "bicubic"
        if mode == "nearest":
            x = x.take((steps / scale).astype(int) if scale else steps * old // count, axis)
            continue
        if count == old and scale not in (None, 1) and not align_corners:
            raise Unsupported("whether a scale that leaves the size as it is moves the samples is not documented")
        step = (old - 1) / max(count - 1, 1) if align_corners else 1 / scale if scale else old / count
        centred = not align_corners and (align_mode == 0 or cubic)
        sources = (steps + 0.5) * step - 0.5 if centred else steps * step
        taps, weights = _antialiased(sources, old, cubic, step) if antialias else _neighbours(sources, old, cubic)
        x = np.moveaxis((np.moveaxis(x, axis, -1)[..., taps] * weights).sum(axis=-1), -1, axis)
    return in_format(x, layout)


api("paddle.nn.functional.upsample", **_FACTS)(specialised(interpolate, _UPSAMPLE))


def _upsampling(size: Any = None, scale_factor: Any = None, data_format: str = "NCHW", mode: str = "") -> Module:
    return Module(lambda x: interpolate(x, size, scale_factor, mode, mode == "bilinear", data_format=data_format))


for name in ("Nearest", "Bilinear"):
    api(f"paddle.nn.Upsampling{name}2D", **_FACTS, inputs="x")(
        specialised(_upsampling, "size scale_factor data_format", mode=name.lower())
    )
