"""Derived values. Each kind is a variant of its own, so that a known deviation can be narrow."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Tensor
from paddle_conform.reference.binding import parameter_of

_ORDINARY = (0.75, -1.25, 2.0, 3.0)
_KINKS = (0.0, -0.0, 1, -1, 0.5, -0.5, 1.5, 2, -2, 2.5, -2.5, 3, -3, 6)
_MAGNITUDES = (1e-9, 3e-5, 0.011, 0.97, 9.3, 21.7, 50.3, 101.7, 803.1)
_MOST_COMBINATIONS = 1500
_VECTOR_AND_TAIL = 19  # enough elements for a kernel's SIMD loop and for its remainder


def _edge(origin: Origin, name: str, call: Call, gradient: bool = True) -> Edge:
    static = origin.dtype in dtypes.REAL or origin.primary
    forms = origin.primary or name == "extremes"
    return Edge(name, call if gradient else call.with_gradients(set()), static, forms)


def _with_values(tensor: Tensor, values: Any) -> Tensor:
    return replace(tensor, array=dtypes.rounded(values, tensor.dtype), recipe=None)


def _limits(dtype: str) -> list[Any]:
    """The ends of a dtype, and integers that float32 or float64 cannot hold."""
    if dtypes.is_float(dtype):
        info = dtypes.float_info(dtype)
        top, bottom = float(info.max), float(info.tiny)
        return [top, -top, 2 * math.sqrt(top), -2 * math.sqrt(top), bottom, -bottom, math.sqrt(bottom) / 4]
    if not dtypes.is_integer(dtype):
        return []
    whole = np.iinfo(dtype)
    awkward = [sign * (2**bits + 1) for bits in (24, 53) for sign in (1, -1) if 2**bits < whole.max]
    return [whole.max, whole.max - 1, whole.min, whole.min + 1, *awkward]


def _grid(origin: Origin, name: str, pick: Callable[[Tensor], Sequence[Any]], gradient: bool) -> Iterator[Edge]:
    """Every combination of the values that `pick` gives each operand of an elementwise API."""
    free, dtype = origin.free, origin.dtype or ""
    picked = [list(pick(tensor)) for tensor in free.values()]
    if not any(picked):
        return
    columns = []
    for tensor, values in zip(free.values(), picked, strict=True):
        values += [v for v in (*_ORDINARY, *tensor.bounds.window(2)) if tensor.bounds.contains(v)][:4]
        if dtypes.is_integer(dtype):
            info = np.iinfo(dtype)
            values = [int(v) for v in values if v == int(v) and info.min <= v <= info.max]
        columns.append(values)
    rows = list(itertools.product(*columns))
    rows = rows[:: len(rows) // _MOST_COMBINATIONS + 1]
    if not rows:
        return
    rows *= math.ceil(_VECTOR_AND_TAIL / len(rows))
    # Tensors that keep their own dtype, such as a condition, have to take the grid's shape too.
    specs = {p: s for p, s in origin.described.find(object).items() if getattr(s, "value", 0) is None}
    call = origin.draw(origin.described.substitute({p: replace(s, shape=(len(rows),)) for p, s in specs.items()}))
    filled = {
        path: _with_values(call.tensors[path], np.array(column, None if dtypes.is_inexact(dtype) else dtype))
        for path, column in zip(free, zip(*rows, strict=True), strict=True)
    }
    yield _edge(origin, name, call.substitute(filled), gradient)


def elementwise_values(origin: Origin) -> Iterator[Edge]:
    dtype = origin.dtype or ""

    def inside(values: Sequence[Any]) -> Callable[[Tensor], Sequence[Any]]:
        return lambda tensor: [value for value in values if tensor.bounds.contains(value)]

    def unless_strict(*values: float) -> Callable[[Tensor], Sequence[Any]]:
        return lambda tensor: () if tensor.bounds.strict else values

    def outside(tensor: Tensor) -> Sequence[Any]:
        bounds = tensor.bounds
        ends = [v for v in (bounds.low, bounds.low - 0.5, bounds.high, bounds.high + 0.5) if math.isfinite(v)]
        return () if bounds.strict else ends + [0.0] * bounds.nonzero

    if dtype in dtypes.COMPLEX and len(origin.free) == 1:
        yield from _grid(origin, "infinities", unless_strict(math.inf, -math.inf), False)
    if dtypes.is_float(dtype) or dtypes.is_integer(dtype):
        scalars = [sign * v for v in origin.given.args.values() if type(v) in (int, float) for sign in (1, -1)]
        yield from _grid(origin, "kinks", inside([*_KINKS, *filter(math.isfinite, scalars)]), True)
        yield from _grid(origin, "extremes", inside(_limits(dtype)), False)
    if dtypes.is_float(dtype):
        yield from _grid(origin, "nans", unless_strict(math.nan), False)
        yield from _grid(origin, "infinities", unless_strict(math.inf, -math.inf), False)
        yield from _grid(origin, "out-of-domain", outside, False)
    if dtype in dtypes.FLOAT:
        yield from _grid(origin, "magnitudes", inside([s * m for m in _MAGNITUDES for s in (1, -1)]), True)


def _planted(origin: Origin, name: str, value: float) -> Iterator[Edge]:
    """One special element in each argument in turn."""
    if origin.dtype not in dtypes.FLOAT:
        return
    by_parameter = {parameter_of(origin.record, path): path for path in origin.free}
    for parameter, path in by_parameter.items():
        tensor = origin.free[path]
        if tensor.array.size and not tensor.bounds.strict:
            values = tensor.array.copy()
            values.flat[values.size // 3] = value
            call = origin.given.substitute({path: _with_values(tensor, values)})
            yield _edge(origin, f"{name}-in-{parameter}", call, gradient=False)


def nan(origin: Origin) -> Iterator[Edge]:
    return _planted(origin, "nan", math.nan)


def all_nan(origin: Origin) -> Iterator[Edge]:
    """One NaN may be passed over, by a slice or by a comparison."""
    free = {path: tensor for path, tensor in origin.free.items() if not tensor.bounds.strict}
    if free and origin.dtype in dtypes.FLOAT:
        filled = {path: _with_values(tensor, np.full(tensor.shape, math.nan)) for path, tensor in free.items()}
        yield _edge(origin, "all-nan", origin.given.substitute(filled), gradient=False)


def infinities(origin: Origin) -> Iterator[Edge]:
    yield from _planted(origin, "inf", math.inf)
    yield from _planted(origin, "neginf", -math.inf)


def _mapped(
    origin: Origin,
    name: str,
    change: Callable[[np.ndarray], Any],
    among: Sequence[str],
    gradient: bool = True,
) -> Iterator[Edge]:
    """Change the values of every tensor that then stays within its domain."""
    if origin.dtype not in among:
        return
    changed = {path: _with_values(tensor, change(tensor.array)) for path, tensor in origin.free.items()}
    changed = {path: tensor for path, tensor in changed.items() if np.all(tensor.bounds.contains(tensor.array))}
    if changed:
        yield _edge(origin, name, origin.given.substitute(changed), gradient)


def ties(origin: Origin) -> Iterator[Edge]:
    return _mapped(origin, "ties", np.round, dtypes.FLOAT)


def zeros(origin: Origin) -> Iterator[Edge]:
    return _mapped(origin, "zeros", np.zeros_like, dtypes.FLOAT)


def scales(origin: Origin) -> Iterator[Edge]:
    yield from _mapped(origin, "wide", lambda values: values * 64, dtypes.FLOAT)
    yield from _mapped(origin, "tiny", lambda values: values / 2**14, dtypes.FLOAT)


def offset(origin: Origin) -> Iterator[Edge]:
    """A mean far from zero, which cancels in a one-pass variance and overflows a plain exponential."""
    return _mapped(origin, "offset", lambda values: values + 1000, dtypes.FLOAT, gradient=False)


def big_integers(origin: Origin) -> Iterator[Edge]:
    start = 2**53 + 101 if origin.dtype == "int64" else 2**24 + 101
    return _mapped(origin, "big-integers", lambda values: values + start, dtypes.INT)


def one_big_integer(origin: Origin) -> Iterator[Edge]:
    """An integer that float64 cannot hold among ones, so that even a product or a power fits."""
    filled = {path: np.ones_like(tensor.array) for path, tensor in origin.free.items() if tensor.array.size}
    if filled and origin.dtype == "int64":
        next(iter(filled.values())).flat[0] = 2**53 + 1
        if all(origin.free[path].bounds.contains(values).all() for path, values in filled.items()):
            tensors = {path: _with_values(origin.free[path], values) for path, values in filled.items()}
            yield Edge("one-big-integer", origin.given.substitute(tensors), forms=False)


def extremes(origin: Origin) -> Iterator[Edge]:
    """The dtype's limits in every other element."""
    limits = np.array(_limits(origin.dtype or ""), origin.dtype if origin.dtype in dtypes.INT else None)

    def scatter(values: np.ndarray) -> np.ndarray:
        values = values.copy()
        values.flat[::2] = np.resize(limits, (values.size + 1) // 2)
        return values

    return _mapped(origin, "extremes", scatter, dtypes.REAL, gradient=False)


def fine_scalars(origin: Origin) -> Iterator[Edge]:
    """Scalars that float32 cannot hold, beside float64 tensors. Whole numbers often select a formula."""
    scalars = {path: v for path, v in origin.given.find(float).items() if math.isfinite(v) and v != int(v)}
    if scalars and origin.dtype == "float64":
        finer = {path: value * (1 + 2**-26 / 3) for path, value in scalars.items()}
        yield Edge("fine-scalars", origin.given.substitute(finer), forms=False)
