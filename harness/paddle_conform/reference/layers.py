"""A layer's reference takes the constructor's arguments and returns a `Module`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class State:
    """A parameter or buffer, which the engine draws from `range` and sets before the call."""

    shape: Sequence[int]
    range: tuple[float, float] = (-1, 1)
    trainable: bool = True


@dataclass(frozen=True)
class Module:
    """`forward` takes the call's arguments, and the keywords `state` and `training` if it declares them."""

    forward: Callable[..., Any]
    state: Mapping[str, State] = field(default_factory=dict)  # by name in the layer's `state_dict()`
