import math
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, COMPLEX, FLOAT, HALF, MOVEMENT, Array, Form, api, require
from paddle_conform.reference.network import windows
from paddle_conform.reference.network.layout import channels_first, in_format, per_axis


@api("paddle.nn.functional.pixel_shuffle", MOVEMENT, gpu_dtypes=HALF, also="nn.PixelShuffle")
def pixel_shuffle(x: Array, upscale_factor: int, data_format: str = "NCHW") -> Array:
    x, r = channels_first(x, data_format), upscale_factor
    n, c, h, w = x.shape
    require(r > 0 and c % r**2 == 0, "the factor's square must divide the channels")
    blocks = x.reshape(n, c // r**2, r, r, h, w).transpose(0, 1, 4, 2, 5, 3)
    return in_format(blocks.reshape(n, c // r**2, h * r, w * r), data_format)


@api("paddle.nn.functional.pixel_unshuffle", MOVEMENT, gpu_dtypes=HALF, also="nn.PixelUnshuffle")
def pixel_unshuffle(x: Array, downscale_factor: int, data_format: str = "NCHW") -> Array:
    x, r = channels_first(x, data_format), downscale_factor
    n, c, h, w = x.shape
    require(r > 0 and h % r == w % r == 0, "the factor must divide the height and the width")
    blocks = x.reshape(n, c, h // r, r, w // r, r).transpose(0, 1, 3, 5, 2, 4)
    return in_format(blocks.reshape(n, c * r**2, h // r, w // r), data_format)


@api("paddle.nn.functional.channel_shuffle", MOVEMENT, gpu_dtypes=HALF, also="nn.ChannelShuffle")
def channel_shuffle(x: Array, groups: int, data_format: str = "NCHW") -> Array:
    x = channels_first(x, data_format)
    n, c, h, w = x.shape
    require(groups > 0 and c % groups == 0, "the groups must divide the channels")
    return in_format(x.reshape(n, groups, c // groups, h, w).swapaxes(1, 2).reshape(x.shape), data_format)


@api("paddle.nn.functional.temporal_shift", MOVEMENT, gpu_dtypes=HALF)
def temporal_shift(
    x: Array, seg_num: int, shift_ratio: float = 0.25, name: str | None = None, data_format: str = "NCHW"
) -> Array:
    x = channels_first(x, data_format)
    require(seg_num > 0 and len(x) % seg_num == 0, "the segments must divide the batch")
    require(0 < shift_ratio < 0.5, "shift_ratio must lie between 0 and 0.5")
    clips = x.reshape(len(x) // seg_num, seg_num, *x.shape[1:])
    padded = np.pad(clips, [(0, 0), (1, 1), (0, 0), (0, 0), (0, 0)])
    first, second = (int(x.shape[1] * shift_ratio * parts) for parts in (1, 2))
    shifted = [padded[:, :-2, :first], padded[:, 2:, first:second], clips[:, :, second:]]
    return in_format(np.concatenate(shifted, axis=2).reshape(x.shape), data_format)


def _blocks(sizes: windows.Sizes, kernel_sizes: Any, strides: Any, paddings: Any, dilations: Any) -> Array:
    """Return the positions [block, tap]. Four paddings are the top, left, bottom and right."""
    sides = per_axis(paddings, 4) if np.size(paddings) == 4 else per_axis(paddings, 2) * 2
    require(min(sides) >= 0, "a padding cannot be negative")
    kernel = per_axis(kernel_sizes, 2)
    taps = windows.sliding_taps(sizes, kernel, per_axis(strides, 2), [sides[::2], sides[1::2]], dilations)
    return windows.positions_of(taps, sizes).reshape(-1, math.prod(kernel))


@api(
    "paddle.nn.functional.unfold",
    MOVEMENT,
    gpu_dtypes=HALF,
    also=[Form("nn.Unfold", order="x kernel_sizes dilations paddings strides")],
)
def unfold(x: Array, kernel_sizes: Any, strides: Any = 1, paddings: Any = 0, dilations: Any = 1) -> Array:
    require(x.ndim == 4, "the input must have 4 dimensions")
    positions = _blocks(x.shape[2:], kernel_sizes, strides, paddings, dilations)
    blocks, taps = positions.shape
    return windows.gather(x, positions.T).reshape(len(x), x.shape[1] * taps, blocks)


@api(
    "paddle.nn.functional.fold",
    BATCHED,
    FLOAT + COMPLEX,
    also=[Form("nn.Fold", order="x output_sizes kernel_sizes dilations paddings strides")],
)
def fold(
    x: Array, output_sizes: Any, kernel_sizes: Any, strides: Any = 1, paddings: Any = 0, dilations: Any = 1
) -> Array:
    sizes = per_axis(output_sizes, 2)
    positions = _blocks(sizes, kernel_sizes, strides, paddings, dilations)
    (batch, rows, columns), (blocks, taps) = x.shape, positions.shape
    require(columns == blocks and rows % taps == 0, "the input does not fit the blocks")
    return windows.scatter(x.reshape(batch, rows // taps, taps, blocks).swapaxes(2, 3), positions, sizes)
