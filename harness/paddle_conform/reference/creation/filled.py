"""Tensors of one value, or of none. `placement` stands for `device`, `requires_grad` and `pin_memory`."""

from typing import Any

import numpy as np

from paddle_conform.reference import ALL, COMPLEX, CREATION, EXACT, REAL, Array, Sample, Unsupported, api, typed

_FILLED: dict[str, Any] = {"kind": CREATION, "dtypes": ALL, "tolerance": EXACT, "gradient": False}
_FROM_SHAPE: dict[str, Any] = {**_FILLED, "keywords": {"size": "shape"}, "out": True}
_EMPTY: dict[str, Any] = {**_FILLED, "dtypes": (*REAL, *COMPLEX, "float16", "bool")}
_LIKE: dict[str, Any] = {**_FILLED, "keywords": {"input": "x"}}


def _sizes(shape: Any) -> list[int]:
    return [int(np.asarray(size).item()) for size in (shape if isinstance(shape, list | tuple) else np.ravel(shape))]


def _uninitialised(like: Any) -> Sample:
    """Only the shape and the dtype are defined."""
    return Sample(like, lambda _: {})


@api("paddle.full", **_FROM_SHAPE)
def full(shape: Any, fill_value: Any, dtype: str | None = None, **placement: Any) -> Any:
    if dtype is None and isinstance(fill_value, bool | complex):
        raise Unsupported("the documented default, float32, is not meant for a bool or a complex value")
    value = float(fill_value) if isinstance(fill_value, str) else np.asarray(fill_value).item()
    return typed(np.full(_sizes(shape), value), dtype or "float32")


@api("paddle.zeros", **_FROM_SHAPE)
def zeros(shape: Any, dtype: str | None = None, **placement: Any) -> Any:
    return full(shape, 0, dtype)


@api("paddle.ones", **_FROM_SHAPE)
def ones(shape: Any, dtype: str | None = None, **placement: Any) -> Any:
    return full(shape, 1, dtype)


@api("paddle.empty", **_EMPTY)
def empty(shape: Any, dtype: str | None = None, **placement: Any) -> Sample:
    return _uninitialised(zeros(shape, dtype))


@api("paddle.full_like", **_LIKE)
def full_like(x: Array, fill_value: Any, dtype: str | None = None, *, input_dtype: str, **placement: Any) -> Any:
    return full(x.shape, fill_value, dtype or input_dtype)


@api("paddle.zeros_like", **_LIKE)
def zeros_like(x: Array, dtype: str | None = None, *, input_dtype: str, **placement: Any) -> Any:
    return zeros(x.shape, dtype or input_dtype)


@api("paddle.ones_like", **_LIKE)
def ones_like(x: Array, dtype: str | None = None, *, input_dtype: str, **placement: Any) -> Any:
    return ones(x.shape, dtype or input_dtype)


@api("paddle.empty_like", keywords={"input": "x"}, **_EMPTY)
def empty_like(x: Array, dtype: str | None = None, *, input_dtype: str, **placement: Any) -> Sample:
    return empty(x.shape, dtype or input_dtype)


@api("paddle.Tensor.new_full", **_FILLED)
def new_full(
    x: Array, size: Any, fill_value: Any, *, dtype: str | None = None, input_dtype: str, **placement: Any
) -> Any:
    return full(size, fill_value, dtype or input_dtype)


@api("paddle.Tensor.new_zeros", **_FILLED)
def new_zeros(x: Array, size: Any, *, dtype: str | None = None, input_dtype: str, **placement: Any) -> Any:
    return zeros(size, dtype or input_dtype)


@api("paddle.Tensor.new_ones", **_FILLED)
def new_ones(x: Array, size: Any, *, dtype: str | None = None, input_dtype: str, **placement: Any) -> Any:
    return ones(size, dtype or input_dtype)


@api("paddle.Tensor.new_empty", **_EMPTY)
def new_empty(x: Array, size: Any, *, dtype: str | None = None, input_dtype: str, **placement: Any) -> Sample:
    return empty(size, dtype or input_dtype)
