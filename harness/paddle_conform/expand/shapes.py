"""Derived shapes. A size stands for a dimension: it is changed in every tensor that has it."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.model.case import Tensor, TensorSpec
from paddle_conform.model.tree import leaves
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.binding import named_arguments
from paddle_conform.reference.evaluate import UNDEFINED, evaluate

Shape = tuple[int, ...]

_LARGE = 4000
_MOST_GROWTH = 200  # of one dimension, since a result may grow with its square
_LONG = 3_000_000


def _specs(origin: Origin) -> dict[str, TensorSpec]:
    return {path: s for path, s in leaves(origin.described.args, TensorSpec).items() if s.value is None}


def _reshaped(
    origin: Origin, name: str, new_shape: Callable[[int, Shape], Shape], invalid: bool = False
) -> Iterator[Edge]:
    """Give the i-th drawn tensor the shape `new_shape(i, its shape)`."""
    if not origin.primary and (invalid or origin.dtype != "float32"):
        return
    old = _specs(origin)
    new = {path: replace(s, shape=new_shape(i, s.shape)) for i, (path, s) in enumerate(old.items())}
    if any(new[path].shape != old[path].shape for path in old):
        # A maker cannot fill every shape: there is no index into an empty axis.
        with suppress(*UNDEFINED):
            call = origin.draw(origin.described.substitute(new))
            yield Edge(name, call, static=origin.primary, invalid=invalid)


def _resized(origin: Origin, name: str, sizes: dict[int, int]) -> Iterator[Edge]:
    return _reshaped(origin, name, lambda _, shape: tuple(sizes.get(size, size) for size in shape))


def _dimensions(origin: Origin) -> list[int]:
    return list(dict.fromkeys(size for spec in _specs(origin).values() for size in spec.shape if size > 1))


def zero_dimensional(origin: Origin) -> Iterator[Edge]:
    return _reshaped(origin, "0-d", lambda *_: ())


def uniform_shapes(origin: Origin) -> Iterator[Edge]:
    for name, shape in {"empty": (3, 0, 2), "large": (3, 7, 251), "rank-6": (2, 1, 3, 1, 2, 3)}.items():
        yield from _reshaped(origin, name, lambda *_, shape=shape: shape)


def broadcasts(origin: Origin) -> Iterator[Edge]:
    if len(_specs(origin)) < 2:
        return
    pairs: dict[str, tuple[Shape, Shape]] = {
        "broadcast-first": ((4,), (2, 3, 4)),
        "broadcast-rest": ((2, 3, 4), (3, 1)),
        "broadcast-both": ((3, 1, 4), (2, 1)),
        "broadcast-0-d": ((2, 3), ()),
        "broadcast-empty": ((0, 3), (1, 3)),
    }
    for name, pair in pairs.items():
        yield from _reshaped(origin, name, lambda i, _, pair=pair: pair[i > 0])  # type: ignore[misc]


def degenerate_dimensions(origin: Origin, count: int = 3) -> Iterator[Edge]:
    for number, size in enumerate(_dimensions(origin)[:count]):
        yield from _resized(origin, f"empty-dim{number}", {size: 0})
        yield from _resized(origin, f"single-dim{number}", {size: 1})


def degenerate_batch(origin: Origin) -> Iterator[Edge]:
    return degenerate_dimensions(origin, 1)


def large(origin: Origin) -> Iterator[Edge]:
    """Grow to thousands of elements, in the first way that leaves the call valid."""
    for sizes in () if origin.excludes("large") else _growths(origin):
        for edge in _resized(origin, "large", sizes):
            with suppress(Unsupported, *UNDEFINED):
                evaluate(origin.record, edge.call)
                yield edge
                return


def _growths(origin: Origin) -> Iterator[dict[int, int]]:
    """Odd sizes for every dimension that nothing else fixes; then whole multiples, of all or of one."""
    call = origin.described
    literal = [s for s in call.find(TensorSpec).values() if s.value is not None]
    fixed = {size for spec in [*literal, *leaves(call.state, TensorSpec).values()] for size in spec.shape}
    fixed |= {n for path, n in call.find(int).items() if "." in path and not path.startswith("axis")}
    dimensions = _dimensions(origin)
    free = [size for size in dimensions if size not in fixed]
    biggest = max((spec.shape for spec in _specs(origin).values()), key=math.prod, default=())

    def factor(sizes: list[int]) -> float:
        growing = max(sum(size in sizes for size in biggest), 1)
        return min((_LARGE / max(math.prod(biggest), 1)) ** (1 / growing), _MOST_GROWTH)

    if free and factor(free) > 1.2:
        yield {size: math.ceil(size * factor(free)) | 1 for size in free}
    for sizes in (free, *([size] for size in dimensions if size in biggest)):
        if sizes and factor(sizes) > 1.2:
            yield {size: size * math.ceil(factor(sizes)) for size in sizes}


def long_reduction(origin: Origin) -> Iterator[Edge]:
    """Millions of equal values, whose rounding errors add up unless they are summed with care."""
    if origin.dtype != "float32" or len(origin.given.tensors) != 1 or not origin.free:
        return
    ((path, tensor),) = origin.free.items()
    axis = named_arguments(origin.record, origin.given).get("axis")
    shape = [1] * len(tensor.shape)
    with suppress(IndexError):
        shape[axis if isinstance(axis, int) else -1] = _LONG
        long = Tensor(np.full(shape, 0.1, np.float32), recipe=f"np.full({shape}, 0.1)")
        yield Edge("long", origin.given.substitute({path: long}), static=False, forms=False)


def axes(origin: Origin) -> Iterator[Edge]:
    """Every other value of `axis`, and one beyond each end."""
    given = origin.described.args.get("axis")
    specs = list(leaves(origin.described.args, TensorSpec).values())
    if not origin.primary or type(given) is not int or not specs:
        return
    rank = len(specs[0].shape)
    for axis in [*range(-rank, rank), rank + 1, -rank - 2]:
        invalid = not -rank <= axis < rank
        if axis != given:
            with suppress(*UNDEFINED):
                call = origin.given if invalid else origin.draw(origin.described.substitute({"axis": axis}))
                name = f"bad-axis{axis:+}" if invalid else f"axis{axis:+}"
                yield Edge(name, call.substitute({"axis": axis}), invalid or axis < 0, False, invalid)


def misfits(origin: Origin) -> Iterator[Edge]:
    """The second tensor, or a layer's only one, longer in one dimension."""
    target = min(len(_specs(origin)) - 1, 1)
    if target == 0 and not origin.described.state:
        return
    for name, grow in {
        "misfit-first": lambda shape: (shape[0] + 1, *shape[1:]),
        "misfit-last": lambda shape: (*shape[:-1], shape[-1] + 1),
    }.items():
        yield from _reshaped(
            origin,
            name,
            lambda i, shape, grow=grow: grow(shape) if i == target and shape else shape,  # type: ignore[misc]
            invalid=True,
        )
