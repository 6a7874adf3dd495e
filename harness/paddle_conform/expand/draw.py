"""Give a call's tensors their values."""

import math
import zlib
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Part, Tensor, TensorSpec, part_of
from paddle_conform.model.tree import Parameter
from paddle_conform.reference.binding import named_arguments, parameter_of
from paddle_conform.reference.domains import ANYWHERE, Draw, Interval, Maker
from paddle_conform.reference.evaluate import construct
from paddle_conform.reference.layers import Module
from paddle_conform.reference.record import OPTIMIZER, Record

DEFAULT_STEPS = 4
_FLOAT_REACH, _INTEGER_REACH = 2, 10


class Unrepresentable(ValueError):
    """The dtype cannot hold the values that the case asks for."""


def seed_of(*parts: object) -> int:
    return zlib.crc32("/".join(map(str, parts)).encode())


def complete(call: Call, record: Record) -> Call:
    """Add the tensors that a case leaves implicit: a layer's state, an optimizer's gradients."""
    if record.kind is OPTIMIZER:
        steps = call.args.get("steps", DEFAULT_STEPS)

        def with_gradients(_path: str, node: Any) -> Any:
            if not isinstance(node, Parameter) or node.grad is not None:
                return node
            return replace(node, grad=[TensorSpec(node.value.shape, dtype=node.value.dtype)] * steps)

        return call.map(lambda _, leaf: leaf, with_gradients)
    if record.is_class and isinstance(module := construct(record, call), Module):
        state = {
            name: TensorSpec(tuple(entry.shape), range=entry.range, stop_gradient=not entry.trainable)
            for name, entry in module.state.items()
        }
        return replace(call, state=state | call.state)
    return call


def domain_of(record: Record | None, path: str) -> Interval | Maker:
    return record.domain.get(parameter_of(record, path), ANYWHERE) if record else ANYWHERE


def pinned_dtype(spec: TensorSpec, domain: Interval | Maker) -> str | None:
    return spec.dtype or (domain.dtype if isinstance(domain, Maker) else None)


def draw(call: Call, record: Record | None, dtype: str | None, seed: int, gradients: bool) -> Call:
    """Return the call with a Tensor for each TensorSpec. Each tensor has a seed of its own."""

    def realise(path: str, leaf: Any) -> Any:
        if not isinstance(leaf, TensorSpec):
            return dtype if isinstance(leaf, str) and leaf == dtypes.UNDER_TEST else leaf
        domain = domain_of(record, path)
        # A layer that is called with integers still has floating parameters.
        follows = dtypes.is_inexact(dtype or "") or part_of(path) is not Part.STATE
        name = pinned_dtype(leaf, domain) or (dtype if dtype and follows else "float32")
        grad = gradients and not leaf.stop_gradient and _differentiable(record, path, name)
        if leaf.value is not None:
            return Tensor(_literal(leaf.value, name), grad)
        if isinstance(domain, Interval):
            array, recipe = _uniform(leaf, domain, name, seed_of(seed, path))
            return Tensor(array, grad, bounds=domain, recipe=recipe)
        if leaf.range:
            return Tensor(_uniform(leaf, ANYWHERE, name, seed_of(seed, path))[0], grad)
        assert record is not None
        position = path.rpartition(".")[2]
        context = Draw(
            np.random.default_rng(seed_of(seed, path)),
            leaf.shape,
            name,
            SimpleNamespace(**named_arguments(record, call)),
            int(position) if "." in path and position.isdigit() else 0,
        )
        return Tensor(dtypes.rounded(domain.make(context), name), grad)

    return call.map(realise)


def _differentiable(record: Record | None, path: str, dtype: str) -> bool:
    if not dtypes.is_inexact(dtype):
        return False
    if record is None:
        return True
    has_kernel = record.gradient and dtype not in record.no_grad_dtypes
    return has_kernel and parameter_of(record, path) not in record.no_grad


def _literal(value: np.ndarray, dtype: str) -> np.ndarray:
    if value.dtype.kind == "c" and dtype not in dtypes.COMPLEX:
        raise Unrepresentable(f"{dtype} cannot hold complex values")
    array = value if value.dtype == dtypes.numpy_dtype(dtype) else dtypes.rounded(value, dtype)
    if not dtypes.is_inexact(dtype) and not np.array_equal(array, value):
        raise Unrepresentable(f"{dtype} cannot hold {value.ravel()[(array != value).ravel()][0]}")
    return array


def _uniform(spec: TensorSpec, domain: Interval, dtype: str, seed: int) -> tuple[np.ndarray, str | None]:
    rng, source = np.random.default_rng(seed), f"np.random.default_rng({seed})"
    if dtypes.is_inexact(dtype):
        low, high = spec.range or domain.window(_FLOAT_REACH)
        values: Any = rng.uniform(low, high, spec.shape)
        recipe: str | None = f"{source}.uniform({low}, {high}, {spec.shape})"
        if dtype in dtypes.COMPLEX:
            values, recipe = values + 1j * rng.uniform(low, high, spec.shape), None
        gap = (high - low) / 32
    else:
        low, high = _integer_range(spec, domain, dtype)
        values = rng.integers(low, high, spec.shape)
        recipe, gap = f"{source}.integers({low}, {high}, {spec.shape})", 1
    if domain.nonzero and np.any(near_zero := abs(values) < gap):
        values, recipe = np.where(near_zero, gap, values), None
    return dtypes.rounded(values, dtype), recipe


def _integer_range(spec: TensorSpec, domain: Interval, dtype: str) -> tuple[int, int]:
    if dtype == "bool":
        return 0, 2
    info = np.iinfo(dtype)
    low, high = spec.range or domain.window(_INTEGER_REACH)
    first, stop = max(math.ceil(low), info.min), min(math.ceil(high), info.max)
    if low == high == first:
        return first, first + 1
    if first >= stop:
        raise Unrepresentable(f"no {dtype} lies in [{low}, {high})")
    return first, stop
