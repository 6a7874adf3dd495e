from typing import Any

import numpy as np

from paddle_conform.reference import COMPLEX, HALF, MOVEMENT, REAL, Array, Maker, Module, Unsupported, api, require
from paddle_conform.reference.network.layout import (
    FORMATS,
    channels_first,
    default_format,
    in_format,
    per_axis,
    specialised,
)

_NUMPY_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}
_WIDTHS = Maker(lambda draw: draw.rng.integers(0, 2, draw.shape), "int32")
_FACTS: dict[str, Any] = {"kind": MOVEMENT, "dtypes": REAL + COMPLEX, "gpu_dtypes": HALF}


def _pairs(widths: Any, count: int) -> list[list[int]]:
    pairs = np.reshape(per_axis(widths, 2 * count), (count, 2))
    if (pairs < 0).any():
        raise Unsupported("negative widths are not documented")
    return pairs.tolist()


def pad_image(x: Array, widths: Any, mode: str, value: Any, data_format: str) -> Array:
    """Pad the spatial axes, whose widths are listed from the last axis to the first."""
    require(mode in _NUMPY_MODES, "unknown mode")
    x = channels_first(x, data_format)
    pairs = _pairs(widths, x.ndim - 2)[::-1]
    fits = all(max(pair) < size for pair, size in zip(pairs, x.shape[2:], strict=True))
    require(mode != "reflect" or fits, "a reflection must be shorter than its axis")
    fill: dict[str, Any] = {"constant_values": value} if mode == "constant" else {}
    return in_format(np.pad(x, [[0, 0], [0, 0], *pairs], _NUMPY_MODES[mode], **fill), data_format)  # type: ignore[call-overload]


@api("paddle.nn.functional.pad", **_FACTS, domain={"pad": _WIDTHS}, no_grad="value", keywords={"input": "x"})
def pad(
    x: Array,
    pad: Any,
    mode: str = "constant",
    value: Any = 0.0,
    data_format: str | None = None,
    pad_from_left_axis: bool = True,
) -> Array:
    if mode != "constant" or isinstance(pad, np.ndarray) or len(pad) == 2 * (x.ndim - 2):
        return pad_image(x, pad, mode, value, data_format or default_format(x))
    pairs = _pairs(pad, len(pad) // 2)
    require(len(pairs) <= x.ndim, "there are more widths than axes")
    if len(pairs) < x.ndim or not pad_from_left_axis:
        pairs = [[0, 0]] * (x.ndim - len(pairs)) + pairs[::-1]
    return np.pad(x, pairs, constant_values=value)


@api("paddle.nn.functional.zeropad2d", MOVEMENT, REAL, gpu_dtypes=HALF, domain={"padding": _WIDTHS})
def zeropad2d(x: Array, padding: Any, data_format: str = "NCHW") -> Array:
    return pad_image(x, padding, "constant", 0, data_format)


def pad_layer(padding: Any, mode: str = "constant", value: float = 0.0, data_format: str = "NCHW") -> Module:
    return Module(lambda x: pad_image(x, padding, mode, value, data_format))


# By name: the constructor's parameters, the mode, and whether there is a spelling that ends in a lower-case d.
_LAYERS = {
    "Pad": ("padding mode value data_format", "constant", False),
    "ZeroPad": ("padding data_format", "constant", False),
    "ConstantPad": ("padding value data_format", "constant", True),
    "ReflectionPad": ("padding data_format", "reflect", True),
    "ReplicationPad": ("padding data_format", "replicate", True),
    "CircularPad": ("padding data_format", "circular", True),
}

for rank, layout in FORMATS.items():
    for name, (parameters, mode, has_alias) in _LAYERS.items():
        alias = f"nn.{name}{rank}d" if has_alias else ""
        api(f"paddle.nn.{name}{rank}D", **_FACTS, also=alias, domain={"padding": _WIDTHS}, inputs="x")(
            specialised(pad_layer, parameters, mode=mode, data_format=layout)
        )
