"""Dtypes by name, and the groups that APIs declare."""

from functools import cache
from typing import Any

import numpy as np

BOOL = ("bool",)
INT = ("int32", "int64")
SMALL_INT = ("int8", "int16", "uint8")
HALF = ("float16", "bfloat16")
FLOAT = ("float32", "float64")
COMPLEX = ("complex64", "complex128")
REAL = FLOAT + INT
ALL = FLOAT + INT + COMPLEX + HALF + SMALL_INT + BOOL

# A string argument that stands for the dtype under test.
UNDER_TEST = "$dtype"


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    return np.dtype(_ml_dtypes().bfloat16 if name == "bfloat16" else name)


def _ml_dtypes() -> Any:
    import ml_dtypes  # Late, since it takes half as long to import as Paddle, and few runs need it.

    return ml_dtypes


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    # Cached because NumPy works the name out in Python on every access.
    return dtype.name


def is_float(name: str) -> bool:
    return name in FLOAT or name in HALF


def is_inexact(name: str) -> bool:
    return is_float(name) or name in COMPLEX


def is_integer(name: str) -> bool:
    return name.startswith(("int", "uint"))


@cache
def float_info(name: str) -> Any:
    return (_ml_dtypes() if name == "bfloat16" else np).finfo(numpy_dtype(name))


def epsilon(name: str) -> float:
    return float(float_info(name).eps)


def real_part(name: str) -> str:
    return {"complex64": "float32", "complex128": "float64"}.get(name, name)


def with_imaginary_part(name: str) -> str:
    return "complex128" if real_part(name) == "float64" else "complex64"


def widen(array: np.ndarray) -> np.ndarray:
    """Return floats as float64 and complex numbers as complex128; leave the rest alone."""
    name = name_of(array.dtype)
    if not is_inexact(name):
        return array
    return array.astype(np.complex128 if name in COMPLEX else np.float64, copy=False)


def rounded(values: Any, name: str) -> np.ndarray:
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(numpy_dtype(name))
