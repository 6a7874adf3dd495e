import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, HALF, Array, Draw, Maker, Module, State, Unsupported, api, require
from paddle_conform.reference.network import windows
from paddle_conform.reference.network.layout import (
    FORMATS,
    channels_first,
    in_format,
    is_channels_last,
    per_axis,
    specialised,
)
from paddle_conform.reference.network.padding import pad_image
from paddle_conform.reference.network.windows import Margins, Sizes


def conv(
    x: Array,
    weight: Array,
    bias: Array = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
    data_format: str = "NCHW",
) -> Array:
    x = channels_first(x, data_format)
    (batch, channels, *sizes), (filters, group_channels, *kernel) = x.shape, weight.shape
    require(groups > 0 and channels == groups * group_channels and filters % groups == 0, "the channels do not fit")
    strides, dilations = per_axis(stride, len(sizes)), per_axis(dilation, len(sizes))
    margins = windows.margins_of(padding, data_format, sizes, windows.spans_of(kernel, dilations), strides)
    positions = windows.positions_of(windows.sliding_taps(sizes, kernel, strides, margins, dilations), sizes)
    out_sizes, depth = positions.shape[:-1], group_channels * math.prod(kernel)
    columns = windows.gather(x, np.moveaxis(positions, -1, 0)).reshape(batch, groups, depth, math.prod(out_sizes))
    out = weight.reshape(groups, filters // groups, depth) @ columns
    return _with_bias(out.reshape(batch, filters, *out_sizes), bias, data_format)


def conv_transpose(
    x: Array,
    weight: Array,
    bias: Array = None,
    stride: Any = 1,
    padding: Any = 0,
    output_padding: Any = 0,
    groups: int = 1,
    dilation: Any = 1,
    output_size: Any = None,
    data_format: str = "NCHW",
) -> Array:
    x = channels_first(x, data_format)
    (batch, channels, *sizes), (rows, group_filters, *kernel) = x.shape, weight.shape
    require(groups > 0 and channels == rows and channels % groups == 0, "the channels do not fit")
    rank = len(sizes)
    strides, dilations = per_axis(stride, rank), per_axis(dilation, rank)
    margins, smallest = _transposed_extent(sizes, kernel, strides, padding, dilations, data_format)
    extra = np.array(per_axis(output_padding, rank))
    if output_size is not None:
        require(not extra.any(), "output_size and output_padding exclude each other")
        extra = per_axis(output_size, rank) - smallest
    require(((extra >= 0) & (extra < strides)).all(), "a convolution of that output would not have the input's size")
    out_sizes = (smallest + extra).tolist()
    require(min(out_sizes) > 0, "the padding leaves no output")
    taps = windows.sliding_taps(out_sizes, kernel, strides, margins, dilations)
    filters = weight.reshape(groups, channels // groups, group_filters * math.prod(kernel))
    columns = filters.swapaxes(1, 2) @ x.reshape(batch, groups, channels // groups, math.prod(sizes))
    shares = np.moveaxis(columns.reshape(batch, groups * group_filters, math.prod(kernel), *sizes), 2, -1)
    return _with_bias(windows.scatter(shares, windows.positions_of(taps, out_sizes), out_sizes), bias, data_format)


def _transposed_extent(
    sizes: Sizes, kernel: Sizes, strides: Sizes, padding: Any, dilations: Sizes, data_format: str
) -> tuple[Margins, Array]:
    """Return the margins, and the smallest output that a convolution would take back to `sizes`."""
    if isinstance(padding, str) and padding.upper() == "SAME" and max(strides) > 1:
        raise Unsupported("SAME is not defined for a transposed convolution with a stride")
    spans = windows.spans_of(kernel, dilations)
    margins = windows.margins_of(padding, data_format, sizes, spans, strides)
    return margins, (np.array(sizes) - 1) * strides + spans - np.sum(margins, axis=1)


def _with_bias(out: Array, bias: Array, data_format: str) -> Array:
    if bias is not None:
        require(bias.size in (1, out.shape[1]), "the bias does not fit the filters")
        out = out + bias.reshape(-1, *[1] * (out.ndim - 2))
    return in_format(out, data_format)


def _smallest_output_size(draw: Draw) -> Array:
    args = draw.args
    sizes = args.x.shape[1:-1] if is_channels_last(args.data_format) else args.x.shape[2:]
    rank = len(sizes)
    kernel = args.weight.shape[2:] if hasattr(args, "weight") else per_axis(args.kernel_size, rank)
    strides, dilations = per_axis(args.stride, rank), per_axis(args.dilation, rank)
    smallest = _transposed_extent(sizes, kernel, strides, args.padding, dilations, args.data_format)[1]
    return np.resize(smallest[draw.position :], draw.shape)


def conv_layer(
    in_channels: int,
    out_channels: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
    *,
    bias: bool = True,
    padding_mode: str = "zeros",
    weight_attr: Any = None,
    bias_attr: Any = None,
    data_format: str = "NCHW",
) -> Module:
    def forward(x: Array, *, state: dict[str, Array]) -> Array:
        zeros = padding
        if padding_mode != "zeros":
            widths = np.repeat(per_axis(padding, x.ndim - 2)[::-1], 2)
            x, zeros = pad_image(x, widths, padding_mode, 0, data_format), 0
        return conv(x, state["weight"], state.get("bias"), stride, zeros, dilation, groups, data_format)

    shape = [out_channels, in_channels // groups, *per_axis(kernel_size, len(data_format) - 2)]
    return Module(forward, _parameters(shape, out_channels, bias and bias_attr is not False))


def conv_transpose_layer(
    in_channels: int,
    out_channels: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: Any = 0,
    output_padding: Any = 0,
    groups: int = 1,
    dilation: Any = 1,
    weight_attr: Any = None,
    bias_attr: Any = None,
    data_format: str = "NCHW",
) -> Module:
    def forward(x: Array, output_size: Any = None, *, state: dict[str, Array]) -> Array:
        extra = output_padding if output_size is None else 0
        weight, bias = state["weight"], state.get("bias")
        return conv_transpose(x, weight, bias, stride, padding, extra, groups, dilation, output_size, data_format)

    shape = [in_channels, out_channels // groups, *per_axis(kernel_size, len(data_format) - 2)]
    return Module(forward, _parameters(shape, out_channels, bias_attr is not False))


def _parameters(weight_shape: Sequence[int], filters: int, has_bias: bool) -> dict[str, State]:
    return {"weight": State(weight_shape)} | ({"bias": State([filters])} if has_bias else {})


_FACTS: dict[str, Any] = {"kind": BATCHED, "gpu_dtypes": HALF}
_OUTPUT_SIZE = {"output_size": Maker(_smallest_output_size, "int32")}

for rank, layout in FORMATS.items():
    api(f"paddle.nn.functional.conv{rank}d", **_FACTS, also=f"conv{rank}d", keywords={"input": "x"})(
        specialised(conv, data_format=layout)
    )
    api(f"paddle.nn.Conv{rank}D", **_FACTS, also=f"nn.Conv{rank}d", inputs="x")(
        specialised(conv_layer, data_format=layout)
    )
    # Which of dilation and groups comes first differs from one API to the next.
    last = "dilation groups" if rank == 2 else "groups dilation"
    parameters = f"x weight bias stride padding output_padding {last} output_size data_format"
    api(f"paddle.nn.functional.conv{rank}d_transpose", **_FACTS, domain=_OUTPUT_SIZE)(
        specialised(conv_transpose, parameters, data_format=layout)
    )
    last = "groups dilation" if rank == 1 else "dilation groups"
    parameters = f"in_channels out_channels kernel_size stride padding output_padding {last} weight_attr bias_attr"
    api(f"paddle.nn.Conv{rank}DTranspose", **_FACTS, domain=_OUTPUT_SIZE, inputs="x output_size")(
        specialised(conv_transpose_layer, f"{parameters} data_format", data_format=layout)
    )
