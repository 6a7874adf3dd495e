"""Calls that may be invalid. Each is kept if the reference refuses it, and must then raise."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paddle_conform.expand.draw import domain_of
from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Tensor
from paddle_conform.reference.binding import parameter_of
from paddle_conform.reference.domains import Maker

_AXES = {"axis", "axes", "axis1", "axis2", "dim", "dim0", "dim1", "dim2", "dims", "perm", "source", "destination"}
_AXES |= {"start_axis", "stop_axis"}
_NO_SUCH_AXIS = 9
_NO_SUCH_INDEX = 1000
_MOST_TENSORS = 3


def _invalid(name: str, call: Call) -> Edge:
    return Edge(name, call.with_gradients(set()), invalid=True)


def _with(origin: Origin, key: str | int, value: Any) -> Call:
    return replace(origin.given, args={**origin.given.args, key: value})


def _integer_lists(origin: Origin) -> dict[str | int, list[int]]:
    args = origin.given.args
    return {key: v for key, v in args.items() if type(v) is list and v and all(type(item) is int for item in v)}


def unequal_lists(origin: Origin) -> Iterator[Edge]:
    for key, items in _integer_lists(origin).items() if origin.primary else ():
        name = parameter_of(origin.record, key)
        yield _invalid(f"short-{name}", _with(origin, key, items[:-1]))
        yield _invalid(f"long-{name}", _with(origin, key, items + items[-1:]))


def axes_out_of_range(origin: Origin) -> Iterator[Edge]:
    """A plain `axis` has its own derivation."""
    lists = _integer_lists(origin)
    for key, value in origin.given.args.items() if origin.primary else ():
        name = parameter_of(origin.record, key)
        for side, axis in {"above": _NO_SUCH_AXIS, "below": -_NO_SUCH_AXIS}.items() if name in _AXES else ():
            if key in lists:
                yield _invalid(f"{name}-{side}-range", _with(origin, key, [*value[:-1], axis]))
            elif type(value) is int and not (key == "axis" and origin.requested):
                yield _invalid(f"{name}-{side}-range", _with(origin, key, axis))


def indices_out_of_range(origin: Origin) -> Iterator[Edge]:
    for path, tensor in origin.arguments.items() if origin.primary else ():
        if tensor.dtype in dtypes.INT and tensor.array.size and isinstance(domain_of(origin.record, path), Maker):
            for side, index in {"above": _NO_SUCH_INDEX, "below": -_NO_SUCH_INDEX}.items():
                values = tensor.array.copy()
                values.flat[-1] = index
                yield _invalid(f"{path}-{side}-range", origin.given.substitute({path: Tensor(values)}))


def wrong_ranks(origin: Origin) -> Iterator[Edge]:
    for path, tensor in list(origin.arguments.items())[:_MOST_TENSORS] if origin.primary else ():
        # Dropping an axis of one element, or all but one element, may be what an API documents as allowed.
        if len(tensor.shape) > 1 and tensor.shape[0] > 1:
            yield _invalid(f"rank-too-low-in-{path}", origin.given.substitute({path: Tensor(tensor.array[0])}))
        if tensor.array.size > 1:
            stacked = Tensor(tensor.array[None].repeat(2, 0))
            yield _invalid(f"rank-too-high-in-{path}", origin.given.substitute({path: stacked}))
