"""Windows over spatial axes, as tables of positions: convolution, pooling and resampling all read through them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import Array, require
from paddle_conform.reference.network.layout import is_channels_last, per_axis

OUTSIDE = -1
Sizes = Sequence[int]
Margins = Sequence[Sequence[int]]  # (before, after) for each spatial axis


def margins_of(padding: Any, data_format: str, sizes: Sizes, spans: Sizes, strides: Sizes) -> Margins:
    """Read any of the documented ways to write a padding."""
    rank = len(sizes)
    if isinstance(padding, str):
        require(padding.upper() in ("SAME", "VALID"), "unknown padding")
        totals = [max((-(-n // s) - 1) * s + k - n, 0) for n, k, s in zip(sizes, spans, strides, strict=True)]
        return [(t // 2, t - t // 2) if padding.upper() == "SAME" else (0, 0) for t in totals]
    table = np.asarray(padding)
    require((table >= 0).all(), "a padding cannot be negative")
    if table.shape == (rank + 2, 2):
        others = [0, -1 if is_channels_last(data_format) else 1]
        require(not table[others].any(), "the batch and the channels cannot be padded")
        return np.delete(table, others, axis=0).tolist()
    if table.shape == (2 * rank,):
        return table.reshape(rank, 2).tolist()
    return [(width, width) for width in per_axis(padding, rank)]


def spans_of(kernel: Sizes, dilations: Sizes) -> list[int]:
    return [(k - 1) * d + 1 for k, d in zip(kernel, dilations, strict=True)]


def sliding_taps(
    sizes: Sizes, kernel: Sizes, strides: Sizes, margins: Margins, dilations: Any = 1, ceil_mode: bool = False
) -> list[Array]:
    """Return for each axis the coordinates that each window reads, as a table [window, tap]."""
    taps = []
    axes = zip(sizes, kernel, strides, margins, per_axis(dilations, len(sizes)), strict=True)
    for size, length, stride, (before, after), dilation in axes:
        require(min(length, stride, dilation) > 0, "kernel, stride and dilation must be positive")
        room = size + before + after - (length - 1) * dilation - 1
        count = room // stride + 1
        # A partial window is added only if it starts within the input.
        count += ceil_mode and room % stride > 0 and count * stride < before + size
        require(count > 0, "the kernel is larger than the padded input")
        taps.append(np.arange(count)[:, None] * stride - before + np.arange(length) * dilation)
    return taps


def positions_of(taps: Sequence[Array], sizes: Sizes) -> Array:
    """Combine the axes' taps into positions in the flattened image, as a table [*windows, tap]."""
    rank = len(sizes)
    coordinates = [
        np.expand_dims(table, [other for other in range(2 * rank) if other % rank != axis])
        for axis, table in enumerate(taps)
    ]
    positions = flat_positions(coordinates, sizes)
    return positions.reshape(*positions.shape[:rank], math.prod(positions.shape[rank:]))


def flat_positions(coordinates: Sequence[Array], sizes: Sizes) -> Array:
    flat, inside = 0, True
    for coordinate, size in zip(coordinates, sizes, strict=True):
        flat, inside = flat * size + coordinate, inside & (coordinate >= 0) & (coordinate < size)
    return np.where(inside, flat, OUTSIDE)


def flattened(x: Array) -> Array:
    """Return [batch, channel, position], with a zero at the position OUTSIDE."""
    planes = x.reshape(*x.shape[:2], math.prod(x.shape[2:]))
    return np.concatenate([planes, np.zeros((*x.shape[:2], 1), x.dtype)], axis=-1)


def gather(x: Array, positions: Array) -> Array:
    return np.take(flattened(x), positions, axis=-1)


def scatter(values: Array, positions: Array, sizes: Sizes) -> Array:
    """The adjoint of `gather`, for sliding windows: add each value to its position."""
    planes = np.zeros((*values.shape[:2], math.prod(sizes) + 1), values.dtype)
    for tap in range(positions.shape[-1]):
        planes[..., positions[..., tap]] += values[..., tap]
    return planes[..., :OUTSIDE].reshape(*values.shape[:2], *sizes)
