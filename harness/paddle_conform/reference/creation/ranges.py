"""Evenly spaced values, and the positions of a matrix's diagonal and triangles."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.reference import (
    COMPLEX,
    CREATION,
    EXACT,
    INT,
    REAL,
    Maker,
    Unsupported,
    api,
    require,
    typed,
)
from paddle_conform.reference.domains import one_of

# Bounds that are given as tensors must make a range of some length.
_BOUNDS = {"start": one_of(1, 2), "end": one_of(8, 9), "step": one_of(1, 2, 3)}
_COUNT = Maker(lambda draw: draw.rng.integers(3, 8, draw.shape), "int32")
_SPACED = {"start": one_of(-1, 0, 1), "stop": one_of(3, 4), "num": _COUNT, "base": one_of(2, 3)}


def _numbers(*arguments: Any) -> list[Any]:
    return [np.asarray(argument).item() for argument in arguments]


def _steps_between(start: Any, end: Any, step: Any) -> Any:
    """Integers divide exactly, however large."""
    whole = all(isinstance(number, int) for number in (start, end, step))
    return Fraction(end - start, step) if whole else (end - start) / step


def _progression(start: Any, step: Any, count: int, dtype: str) -> Any:
    if dtypes.is_integer(dtype):
        if start % 1 or step % 1:
            raise Unsupported("the documentation does not say when fractions are dropped")
        start, step = int(start), int(step)
    return typed(start + step * np.arange(max(count, 0)), dtype)


@api("paddle.arange", CREATION, REAL, domain=_BOUNDS, gradient=False, out=True)
def arange(start: Any = 0, end: Any = None, step: Any = 1, dtype: str | None = None, **placement: Any) -> Any:
    start, end, step = _numbers(0, start, step) if end is None else _numbers(start, end, step)
    inferred = "int64" if all(isinstance(number, int) for number in (start, end, step)) else "float32"
    return _progression(start, step, math.ceil(_steps_between(start, end, step)), dtype or inferred)


@api("paddle.range", CREATION, REAL, domain=_BOUNDS, gradient=False, out=True)
def closed_range(start: Any = 0, end: Any = None, step: Any = 1, dtype: str | None = None, **placement: Any) -> Any:
    start, end, step = _numbers(0, start, step) if end is None else _numbers(start, end, step)
    return _progression(start, step, math.floor(_steps_between(start, end, step)) + 1, dtype or "float32")


@api(
    "paddle.linspace",
    CREATION,
    REAL,
    domain=_SPACED,
    gradient=False,
    keywords={"end": "stop", "steps": "num"},
    out=True,
)
def linspace(start: Any, stop: Any, num: Any, dtype: str | None = None, **placement: Any) -> Any:
    return typed(np.linspace(*_numbers(start, stop, num)), dtype or "float32")


@api("paddle.logspace", CREATION, REAL, domain=_SPACED, gradient=False)
def logspace(start: Any, stop: Any, num: Any, base: Any = 10.0, dtype: str | None = None) -> Any:
    return typed(np.asarray(base).item() ** np.linspace(*_numbers(start, stop, num)), dtype or "float32")


@api(
    "paddle.eye",
    CREATION,
    (*REAL, *COMPLEX, "float16"),
    tolerance=EXACT,
    domain={"num_rows": _COUNT, "num_columns": _COUNT},
    gradient=False,
    keywords={"n": "num_rows", "m": "num_columns"},
    out=True,
)
def eye(num_rows: Any, num_columns: Any = None, dtype: str | None = None, **placement: Any) -> Any:
    rows, columns = _numbers(num_rows, num_rows if num_columns is None else num_columns)
    return typed(np.eye(int(rows), int(columns)), dtype or "float32")


@api("paddle.tril_indices", CREATION, INT)
def tril_indices(row: int, col: int | None, offset: int = 0, dtype: str = "int64") -> Any:
    require(min(row, col or 0) >= 0, "a size is not negative")
    return typed(np.stack(np.tril_indices(row, offset, col)), dtype)


@api("paddle.triu_indices", CREATION, INT)
def triu_indices(row: int, col: int | None = None, offset: int = 0, dtype: str = "int64") -> Any:
    require(min(row, col or 0) >= 0, "a size is not negative")
    return typed(np.stack(np.triu_indices(row, offset, col)), dtype)
