"""What a reference can return besides arrays, Python values, and lists or tuples of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


class Unsupported(Exception):
    """The call may be valid, but the reference does not model it."""


class NoDerivative(Unsupported):
    """The call asks for a gradient that is not the derivative of its result, so none is checked."""


def require(condition: Any, message: str) -> None:
    """Refuse a call that has no defined answer."""
    if not condition:
        raise ValueError(message)


@dataclass(frozen=True)
class Typed:
    """An output whose dtype does not follow from the floating inputs."""

    array: Any
    dtype: str


def typed(array: Any, dtype: Any) -> Any:
    """Return `array` as an output of `dtype`; with None, leave its dtype to the usual rule."""
    if dtype is None:
        return array
    return Typed(array, dtype if isinstance(dtype, str) else np.dtype(dtype).name)


@dataclass(frozen=True)
class Effects:
    """A result, and what the call does to its inputs."""

    result: Any
    changes: Sequence[tuple[Any, Any]] = ()  # (an input array as the reference got it, its new value)
    written: Any = None  # the input array that holds the result afterwards
    optional: bool = False  # the call may also leave those inputs as they were


@dataclass(frozen=True)
class UpTo:
    """One right answer of many. `invariants(*outputs)` returns arrays that all of them share, by name."""

    result: Any
    invariants: Callable[..., Mapping[str, Any]]


@dataclass(frozen=True)
class Sample:
    """A random result, with the shapes and dtypes of `like`.

    `tests(*outputs)` returns by name a p-value, or a bool for something that must always hold.
    """

    like: Any
    tests: Callable[..., Mapping[str, float | bool]]
