"""The record of one API."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from paddle_conform.model.case import Call
from paddle_conform.model.result import MODES
from paddle_conform.reference.domains import Interval, Maker

# What a reference gets for a tensor: float64, complex128, or the tensor's own integer or bool dtype.
# NumPy's stubs cannot follow such code usefully, so the name is for the reader.
Array: TypeAlias = Any


@dataclass(frozen=True)
class Tolerance:
    """The error allowed, in epsilons of the output's dtype. docs/judging.md has the formula."""

    epsilons: float = 16
    floor: float = 0  # results smaller than this are judged against it, not against their own magnitude
    reason: str = ""
    resamples: bool = False  # it reads between elements, at positions that are themselves rounded

    def __post_init__(self) -> None:
        if (self.epsilons > 16 or self.floor or self.resamples) and not self.reason:
            raise ValueError("a tolerance that is looser than the default needs a reason")


EXACT = Tolerance(0)


@dataclass(frozen=True)
class Kind:
    """How an API treats its inputs. It decides which edge inputs are derived (see expand/edges.py)."""

    name: str
    tolerance: Tolerance = Tolerance()
    script: tuple[str, ...] = ()  # arguments that say how to drive an object, and that Paddle never sees


ELEMENTWISE = Kind("elementwise")
REDUCTION = Kind("reduction")
MOVEMENT = Kind("movement", EXACT)
CONTRACTION = Kind("contraction")
BATCHED = Kind("batched")
CREATION = Kind("creation")
RANDOM = Kind("random")
OPTIMIZER = Kind("optimizer", script=("parameters", "steps", "via", "sparse", "resume_after"))
SCHEDULER = Kind("scheduler", script=("steps", "metrics", "resume_after"))


@dataclass(frozen=True, eq=False)
class Record:
    name: str
    reference: Callable[..., Any]  # for a class, it takes the constructor's arguments and returns a callable
    kind: Kind
    dtypes: tuple[str, ...]
    tolerance: Tolerance
    gpu_dtypes: tuple[str, ...] = ()  # beyond `dtypes`
    cpu_only: bool = False  # Paddle has no GPU kernel for it, and runs it on the CPU by design
    modes: tuple[str, ...] = MODES
    domain: Mapping[str, Interval | Maker] = field(default_factory=dict)
    gradient: bool = True
    no_grad: tuple[str, ...] = ()  # parameters that have no gradient
    no_grad_dtypes: tuple[str, ...] = ()  # dtypes that have a forward kernel only
    smooth_outputs: tuple[int, ...] | None = None  # outputs to differentiate, when not all are unique
    derivative: Callable[..., Any] | None = None
    reinterprets: bool = False  # it may return its input's memory, which the reference cannot, having other bytes
    signed_zeros: bool = False  # IEEE 754 or C says which zero it returns
    keywords: Mapping[str, str] = field(default_factory=dict)  # another spelling -> the parameter
    out: bool = False  # takes `out=`
    without: Mapping[str, str] = field(default_factory=dict)  # derived input -> why it does not apply
    form_of: str | None = None
    inputs: tuple[str, ...] = ()  # for a layer form: the parameters that go to the call, in order
    adapt: Callable[[Call], Call | None] | None = None  # for a form: its version of a call of `form_of`

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.reference)

    @cached_property
    def positional(self) -> list[str]:
        return [p.name for p in self.signature.parameters.values() if p.kind is p.POSITIONAL_OR_KEYWORD]

    @cached_property
    def variadic(self) -> str | None:
        return next((p.name for p in self.signature.parameters.values() if p.kind is p.VAR_POSITIONAL), None)

    @property
    def takes_requires_grad(self) -> bool:
        """By name, or among the `**placement` keywords of an API that creates a tensor."""
        return not self.signature.parameters.keys().isdisjoint(("requires_grad", "placement"))

    @property
    def is_class(self) -> bool:
        return names_class(self.name)

    @cached_property
    def in_place(self) -> bool:
        """It overwrites its first argument."""
        return names_in_place(self.name)


def names_class(name: str) -> bool:
    return name.rpartition(".")[2][0].isupper() and not name.startswith("paddle.Tensor.")


def names_in_place(name: str) -> bool:
    return name.endswith(".__setitem__") or (name.endswith("_") and not name.endswith("__"))
