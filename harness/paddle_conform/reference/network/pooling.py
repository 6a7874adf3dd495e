"""Pooling over windows that slide, and its inverse."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, EXACT, FLOAT, HALF, MOVEMENT, Array, Draw, Form, Maker, api, require
from paddle_conform.reference.domains import POSITIVE
from paddle_conform.reference.network import windows
from paddle_conform.reference.network.layout import FORMATS, channels_first, in_format, per_axis, specialised
from paddle_conform.reference.network.windows import OUTSIDE, Margins, Sizes


def window_maxima(x: Array, taps: Sequence[Array], return_mask: bool, data_format: str) -> Any:
    """Return the maxima; the mask has the flat position of the first maximum of each window."""
    positions = _occupied(taps, x.shape[2:])
    first = np.take_along_axis(positions, np.argmax(positions != OUTSIDE, axis=-1, keepdims=True), axis=-1)
    positions = np.where(positions == OUTSIDE, first, positions)
    values = windows.gather(x, positions)
    maxima = in_format(values.max(axis=-1), data_format)
    if not return_mask:
        return maxima
    require(data_format in FORMATS.values(), "a mask needs the channels first")
    mask = np.take_along_axis(positions[None, None], values.argmax(axis=-1, keepdims=True), axis=-1)
    return maxima, mask[..., 0].astype(np.int32)


def window_sums(x: Array, taps: Sequence[Array]) -> tuple[Array, Array]:
    """Return each window's sum, and how many of the input's elements it has."""
    positions = _occupied(taps, x.shape[2:])
    return windows.gather(x, positions).sum(axis=-1), (positions != OUTSIDE).sum(axis=-1)


def _occupied(taps: Sequence[Array], sizes: Sizes) -> Array:
    positions = windows.positions_of(taps, sizes)
    require((positions != OUTSIDE).any(axis=-1).all(), "a window has no element of the input")
    return positions


def _geometry(sizes: Sizes, kernel_size: Any, stride: Any, padding: Any, layout: str) -> tuple[Sizes, Sizes, Margins]:
    kernel = per_axis(kernel_size, len(sizes))
    strides = kernel if stride is None else per_axis(stride, len(sizes))
    return kernel, strides, windows.margins_of(padding, layout, sizes, kernel, strides)


def _taps(
    x: Array, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, layout: str
) -> tuple[list[Array], Margins]:
    require(not (ceil_mode and str(padding).upper() == "VALID"), "VALID excludes ceil_mode")
    kernel, strides, margins = _geometry(x.shape[2:], kernel_size, stride, padding, layout)
    return windows.sliding_taps(x.shape[2:], kernel, strides, margins, ceil_mode=ceil_mode), margins


def avg_pool(
    x: Array,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    exclusive: bool = True,
    divisor_override: float | None = None,
    data_format: str = "NCHW",
) -> Array:
    x = channels_first(x, data_format)
    taps, margins = _taps(x, kernel_size, stride, padding, ceil_mode, data_format)
    sums, counts = window_sums(x, taps)
    if divisor_override is not None:
        require(divisor_override > 0, "the divisor must be positive")
        counts = divisor_override
    elif not exclusive:
        # The padding counts, but not what ceil_mode lets a window hang over it.
        axes = zip(taps, x.shape[2:], margins, strict=True)
        counts = math.prod(np.ix_(*[(table < size + after).sum(axis=1) for table, size, (_, after) in axes]))
    return in_format(sums / counts, data_format)


def max_pool(
    x: Array,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    return_mask: bool = False,
    ceil_mode: bool = False,
    data_format: str = "NCHW",
) -> Any:
    x = channels_first(x, data_format)
    taps, _ = _taps(x, kernel_size, stride, padding, ceil_mode, data_format)
    return window_maxima(x, taps, return_mask, data_format)


def lp_pool(
    x: Array,
    norm_type: float,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    data_format: str = "NCHW",
) -> Array:
    if norm_type == math.inf:
        return max_pool(x, kernel_size, stride, padding, False, ceil_mode, data_format)
    x = channels_first(x, data_format)
    taps, _ = _taps(x, kernel_size, stride, padding, ceil_mode, data_format)
    return in_format(window_sums(x**norm_type, taps)[0] ** (1 / norm_type), data_format)


def max_unpool(
    x: Array,
    indices: Array,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    data_format: str = "NCHW",
    output_size: Any = None,
) -> Array:
    require(data_format == FORMATS.get(x.ndim - 2), "the channels must come first")
    require(indices.shape == x.shape, "every element needs an index")
    sizes = _unpooled_sizes(x.shape[2:], kernel_size, stride, padding, output_size)
    require(((indices >= 0) & (indices < math.prod(sizes))).all(), "an index lies outside the output")
    planes, count = x.shape[:2], math.prod(x.shape[2:])
    out = np.zeros((*planes, math.prod(sizes)), x.dtype)
    np.put_along_axis(out, indices.reshape(*planes, count), x.reshape(*planes, count), axis=-1)
    return out.reshape(*planes, *sizes)


def _unpooled_sizes(sizes: Sizes, kernel_size: Any, stride: Any, padding: Any, output_size: Any) -> Sizes:
    rank = len(sizes)
    require(rank in FORMATS, "the input must have 3, 4 or 5 dimensions")
    kernel, strides, margins = _geometry(sizes, kernel_size, stride, padding, FORMATS[rank])
    usual = (np.array(sizes) - 1) * strides + kernel - np.sum(margins, axis=1)
    wanted = usual if output_size is None else np.array(per_axis(output_size[-rank:], rank))
    require(((abs(wanted - usual) < strides) & (wanted > 0)).all(), "pooling such an output would not give the input")
    return wanted.tolist()


def _distinct_positions(draw: Draw) -> Array:
    args, planes, sizes = draw.args, draw.shape[:2], draw.shape[2:]
    room = math.prod(_unpooled_sizes(sizes, args.kernel_size, args.stride, args.padding, args.output_size))
    return draw.rng.random((*planes, room)).argsort()[..., np.arange(math.prod(sizes)) % room].reshape(draw.shape)


_AVG_POOL_1D = "x kernel_size stride padding exclusive ceil_mode"
_MAX_POOL_1D = "x kernel_size stride padding return_mask ceil_mode"

for rank, layout in FORMATS.items():
    api(f"paddle.nn.functional.avg_pool{rank}d", BATCHED, gpu_dtypes=HALF, also=f"nn.AvgPool{rank}D")(
        specialised(avg_pool, _AVG_POOL_1D if rank == 1 else "", data_format=layout)
    )
    api(f"paddle.nn.functional.max_pool{rank}d", BATCHED, gpu_dtypes=HALF, also=f"nn.MaxPool{rank}D", tolerance=EXACT)(
        specialised(max_pool, _MAX_POOL_1D if rank == 1 else "", data_format=layout)
    )
    api(
        f"paddle.nn.functional.max_unpool{rank}d",
        MOVEMENT,
        (*FLOAT, "int64"),
        also=[Form(f"nn.MaxUnPool{rank}D", inputs="x indices")],
        domain={"indices": Maker(_distinct_positions, "int32")},
    )(specialised(max_unpool, data_format=layout))

for rank in (1, 2):
    api(
        f"paddle.nn.functional.lp_pool{rank}d",
        BATCHED,
        also=f"nn.LPPool{rank}D nn.LPPool{rank}d",
        domain={"x": POSITIVE},
        keywords={"input": "x"},
    )(specialised(lp_pool, data_format=FORMATS[rank]))
