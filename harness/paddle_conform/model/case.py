"""A case is a call with tensors still to be drawn; a variant is that call made concrete."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.result import MODES
from paddle_conform.model.tree import join, leaves, transform

# Integer keys are positional arguments; strings are keywords.
Arguments = dict[str | int, Any]

GIVEN = "given"
GAP = 77  # what lies between the elements of a strided tensor


class Part(Enum):
    """The part of a call that a value belongs to. Its path, which findings show, starts with the part's name."""

    ARGUMENT = ""
    INIT = "init"  # an argument of the constructor
    STATE = "state"  # a parameter or buffer of the layer

    def path(self, key: object) -> str:
        return join(self.value, key)


_PARTS = {part.value: part for part in Part}


def part_of(path: str) -> Part:
    head, dot, _ = path.partition(".")
    return _PARTS.get(head, Part.ARGUMENT) if dot else Part.ARGUMENT


@dataclass(frozen=True, eq=False)
class TensorSpec:
    """A tensor as a case describes it. Without `dtype` it takes the dtype under test."""

    shape: tuple[int, ...]
    value: np.ndarray | None = None
    range: tuple[float, float] | None = None
    dtype: str | None = None
    stop_gradient: bool = False


@dataclass(frozen=True, eq=False)
class Tensor:
    array: np.ndarray
    grad: bool = False  # its gradient is asked for and checked
    layout: str | None = None  # "transposed" or "strided": passed as a non-contiguous view
    bounds: Any = None  # the Interval inside which derived inputs may replace the values; None keeps them
    recipe: str | None = None  # a NumPy expression that gives a large array again, for repro scripts
    open: tuple[int, ...] = ()  # the axes whose size a graph is not told

    @property
    def declared(self) -> tuple[int, ...]:
        return tuple(-1 if axis in self.open else size for axis, size in enumerate(self.shape))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape

    @property
    def dtype(self) -> str:
        return dtypes.name_of(self.array.dtype)


@dataclass(frozen=True)
class Upstream:
    """The gradients that are passed back."""

    layout: str | None = None  # as in Tensor
    only: str | None = None  # the one output that gets one; the others go unused


@dataclass(frozen=True)
class Circumstances:
    """How the program around a call differs from the plain one."""

    earlier: "Call | None" = None  # the same graph serves this call first
    earlier_without_grad: bool = False  # it does so under `no_grad`
    full_graph: bool = True  # which of Paddle's two converters is used
    loaded: bool = False  # what was exported is loaded as a layer, not run by a predictor


@dataclass(frozen=True, eq=False)
class Call:
    """`api(**args)`, or for a class `api(**init)(**args)` with its parameters and buffers set to `state`."""

    api: str | None
    args: Arguments
    init: Arguments | None = None
    state: dict[str, Any] = field(default_factory=dict)
    training: bool = True
    target: Callable[..., Any] | None = None  # the object to call, when a Python case supplied it
    upstream: Upstream = Upstream()
    circumstances: Circumstances = Circumstances()

    def map(self, visit: Callable[[str, Any], Any], node: Callable[[str, Any], Any] | None = None) -> "Call":
        return Call(
            self.api,
            transform(self.args, visit, "", node),
            transform(self.init, visit, Part.INIT.value, node) if self.init else self.init,
            transform(self.state, visit, Part.STATE.value, node) if self.state else self.state,
            self.training,
            self.target,
            self.upstream,
            self.circumstances,
        )

    def substitute(self, by_path: Mapping[str, Any]) -> "Call":
        return self.map(by_path.get)

    def find(self, kind: type[Any]) -> dict[str, Any]:
        parts = {Part.ARGUMENT: self.args, Part.INIT: self.init, Part.STATE: self.state}
        return {path: leaf for part, tree in parts.items() for path, leaf in leaves(tree, kind, part.value).items()}

    @cached_property
    def tensors(self) -> dict[str, Tensor]:
        return self.find(Tensor)

    @property
    def has_open_dimensions(self) -> bool:
        return any(tensor.open for tensor in self.tensors.values())

    def with_gradients(self, paths: set[str]) -> "Call":
        return self.substitute({p: replace(t, grad=p in paths) for p, t in self.tensors.items()})


def split(arguments: Mapping[str | int, Any]) -> tuple[list[Any], dict[str, Any]]:
    """Return the positional arguments in order, and the keywords."""
    positions = sorted(key for key in arguments if isinstance(key, int))
    return [arguments[i] for i in positions], {k: v for k, v in arguments.items() if isinstance(k, str)}


@dataclass(frozen=True)
class Raises:
    types: tuple[type[BaseException], ...] = (Exception,)
    match: str | None = None


@dataclass(frozen=True)
class Expect:
    """A result that the case gives itself. `atol` and `rtol` come from a Python case that sets them."""

    value: Any
    atol: float = 0.0
    rtol: float = 0.0


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    api: str | None  # the name that results are filed under; the call may reach it through another API
    call: Call
    dtypes: tuple[str, ...] | None = None  # None: those that the API declares
    modes: tuple[str, ...] = MODES
    devices: tuple[str, ...] | None = None  # kinds of device, such as "cpu"; None: all
    paddle: str | None = None  # a version range
    expect: Expect | None = None
    raises: Raises | None = None
    derive: bool = False  # derive edge inputs from it
    verbatim: bool = False  # make just this call: no other forms of the API, no other ways to call it
    gradients: bool = True
    unchecked: tuple[str, ...] = ()  # the checks that its loader has left out, each with the reason
    foreign: bool = False  # from another project, so nothing promises that it is valid or that this device can run it
    seed: int | None = None  # for Paddle's generator; None: one is made from the case's name


@dataclass(frozen=True, eq=False)
class Variant:
    case: Case
    api: str | None
    call: Call
    dtype: str | None
    input: str  # GIVEN, or the name of the derived input
    seed: int
    modes: tuple[str, ...]
    situation: str | None = None
    raises: Raises | None = None
    tentative: bool = False  # it counts only if the reference agrees that it is valid, or with `raises` invalid
    devices: tuple[str, ...] | None = None  # the kinds of device that have its dtype; None: all
    undeclared: bool = False  # only a kernel's registration, and no document, speaks for its dtype
