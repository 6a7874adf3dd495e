"""Derived ranks and widths, at which kernels take other paths."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile

from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.expand.shapes import dimensions, drawn_specs, reshaped, resized, result_size
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.evaluate import UNDEFINED
from paddle_conform.reference.record import ELEMENTWISE

_WIDTHS = [width + step for width in (8, 16, 32, 64, 128, 256, 1024) for step in (-1, 0, 1)]
_WIDTHS_OF_OTHER_AXES = (8, 16, 17, 32, 33)
_MOST_ELEMENTS = 5000
_NARROW = 100
_HIGHEST_RANK = 6


def ranks(origin: Origin) -> Iterator[Edge]:
    """Every higher rank, by new leading axes. The tensors of the highest rank get them."""
    top = max((len(spec.shape) for spec in drawn_specs(origin).values()), default=0)
    for rank in range(top + 1, _HIGHEST_RANK + 1) if origin.primary and top else ():
        leading = (2, 1, 2, 1, 2)[: rank - top]
        if rank < _HIGHEST_RANK or origin.record.kind is not ELEMENTWISE:  # which has that one among its shapes
            yield from reshaped(origin, f"rank-{rank}", lambda _, s, new=leading: new + s if len(s) == top else s)  # type: ignore[misc]


def widths(origin: Origin) -> Iterator[Edge]:
    """Sizes at, just under and just over the widths of vectors and blocks."""
    shapes = [spec.shape for spec in drawn_specs(origin).values()]
    if not origin.usual or not shapes or not shapes[0]:
        return
    if origin.record.kind is ELEMENTWISE:
        for width in _WIDTHS:
            yield from _in_any_dtype(origin, f"width-{width}", {}, (width,))
        return
    last = shapes[0][-1]
    others = [size for size in dimensions(origin) if size != last][:2]
    for size, label, chosen in [
        (last, "", _WIDTHS),
        *((size, f"-dim{number}", _WIDTHS_OF_OTHER_AXES) for number, size in enumerate(others)),
    ]:
        fitting = (
            w for w in chosen if all(math.prod(w if n == size else n for n in s) <= _MOST_ELEMENTS for s in shapes)
        )
        edges = (edge for w in fitting for edge in _in_any_dtype(origin, f"width-{w}{label}", {size: w}))
        yield from takewhile(partial(_has_modest_result, origin), edges)


def _has_modest_result(origin: Origin, edge: Edge) -> bool:
    """A result may grow with the square of a size. One that the reference refuses is dropped later."""
    with suppress(Unsupported, *UNDEFINED):
        is_wide = any(size > _NARROW for tensor in edge.call.tensors.values() for size in tensor.shape)
        return not is_wide or result_size(origin, edge.call) <= 4 * _MOST_ELEMENTS
    return True


def _in_any_dtype(origin: Origin, name: str, sizes: dict[int, int], shape: tuple[int, ...] = ()) -> Iterator[Edge]:
    leading = replace(origin, primary=True)
    return reshaped(leading, name, lambda *_: shape) if shape else resized(leading, name, sizes)
