"""Pooling to a given output size."""

from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, EXACT, HALF, Array, Maker, Unsupported, api, require
from paddle_conform.reference.network.layout import FORMATS, channels_first, in_format, per_axis, specialised
from paddle_conform.reference.network.pooling import window_maxima, window_sums
from paddle_conform.reference.network.windows import OUTSIDE


def _axes(x: Array, output_size: Any) -> list[tuple[int, int]]:
    """Return each spatial axis's size before and after."""
    counts = per_axis(output_size, x.ndim - 2)
    axes = [(size, size if count is None else count) for size, count in zip(x.shape[2:], counts, strict=True)]
    require(np.min(axes) > 0, "the sizes must be positive")
    return axes


def _between(starts: Array, ends: Array) -> Array:
    taps = starts[:, None] + np.arange((ends - starts).max())
    return np.where(taps < ends[:, None], taps, OUTSIDE)


def _adaptive_taps(x: Array, output_size: Any) -> list[Array]:
    return [
        _between(np.arange(count) * size // count, -(-np.arange(1, count + 1) * size // count))
        for size, count in _axes(x, output_size)
    ]


def adaptive_avg_pool(x: Array, output_size: Any, data_format: str = "NCHW") -> Array:
    x = channels_first(x, data_format)
    sums, counts = window_sums(x, _adaptive_taps(x, output_size))
    return in_format(sums / counts, data_format)


def adaptive_max_pool(x: Array, output_size: Any, return_mask: bool = False, data_format: str = "NCHW") -> Any:
    x = channels_first(x, data_format)
    return window_maxima(x, _adaptive_taps(x, output_size), return_mask, data_format)


def _fractional_taps(size: int, count: int, length: int | None, u: float) -> Array:
    require(count + (length or 1) - 1 <= size, "the windows do not fit the input")
    if length is None:
        edges = np.ceil(size / count * (np.arange(count + 1) + u) - 1).astype(int)
        return _between(edges[:-1], edges[1:])
    # Graham's overlapping windows, which run from one end of the input to the other.
    step = (size - length) / max(count - 1, 1)
    starts = ((np.arange(count) + u) * step).astype(int) - int(u * step)
    starts[-1] = size - length
    return _between(starts, starts + length)


def fractional_max_pool(
    x: Array,
    output_size: Any,
    kernel_size: Any = None,
    random_u: float | None = None,
    return_mask: bool = False,
    data_format: str = "NCHW",
) -> Any:
    if random_u is None:
        raise Unsupported("without random_u the windows are random")
    require(0 < random_u < 1, "random_u must lie between 0 and 1")
    x = channels_first(x, data_format)
    axes = zip(_axes(x, output_size), per_axis(kernel_size, x.ndim - 2), strict=True)
    taps = [_fractional_taps(size, count, length, random_u) for (size, count), length in axes]
    return window_maxima(x, taps, return_mask, data_format)


for rank, layout in FORMATS.items():
    api(
        f"paddle.nn.functional.adaptive_avg_pool{rank}d",
        BATCHED,
        gpu_dtypes=HALF,
        also=f"nn.AdaptiveAvgPool{rank}D" + " adaptive_avg_pool1d" * (rank == 1),
        domain={"output_size": Maker(lambda draw: draw.rng.integers(1, 5, draw.shape), "int32")},
        keywords={"input": "x"},
    )(specialised(adaptive_avg_pool, "x output_size" if rank == 1 else "", data_format=layout))
    api(
        f"paddle.nn.functional.adaptive_max_pool{rank}d",
        BATCHED,
        also=f"nn.AdaptiveMaxPool{rank}D nn.AdaptiveMaxPool{rank}d",
        tolerance=EXACT,
        keywords={"input": "x", "return_indices": "return_mask"},
    )(specialised(adaptive_max_pool, "x output_size return_mask", data_format=layout))

for rank in (2, 3):
    api(
        f"paddle.nn.functional.fractional_max_pool{rank}d",
        BATCHED,
        gpu_dtypes=HALF,
        also=f"nn.FractionalMaxPool{rank}D",
        tolerance=EXACT,
    )(specialised(fractional_max_pool, "x output_size kernel_size random_u return_mask", data_format=FORMATS[rank]))
