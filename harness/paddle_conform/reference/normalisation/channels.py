"""Where the channels are, and values that are given for each of them."""

from paddle_conform.reference import Array, require


def channel_axis(data_format: str) -> int:
    require(data_format in ("NC", "NCL", "NCHW", "NCDHW", "NLC", "NHWC", "NDHWC"), "unknown data_format")
    return 1 if data_format.startswith("NC") else -1


def per_channel(values: Array, x: Array, axis: int) -> Array:
    """Shape a vector so that it broadcasts along `axis` of x."""
    shape = [1] * x.ndim
    shape[axis] = x.shape[axis]
    return values.reshape(shape)


def scale_and_shift(x: Array, weight: Array, bias: Array, axis: int) -> Array:
    if weight is not None:
        x = x * per_channel(weight, x, axis)
    return x if bias is None else x + per_channel(bias, x, axis)
