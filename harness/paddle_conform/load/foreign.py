"""What the formats of other projects share: a call that comes with no expected result."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from paddle_conform.model import names
from paddle_conform.model.case import Arguments, Call, Case, TensorSpec
from paddle_conform.model.result import MODES
from paddle_conform.reference.record import names_in_place

# In all the tensors of a call. Judging holds many copies of them in float64, and a gradient adds more.
MOST_ELEMENTS = 2**24
MOST_DIFFERENTIATED = 2**20
_TOO_LARGE = f"gradient: the call is over the limit of {MOST_DIFFERENTIATED:,} elements"

# Public, but their arguments are not dense tensors, or their results are not tensors.
_OUT_OF_SCOPE = ("autograd", "distributed", "distribution", "sparse", "vision.transforms")

# NumPy's other spellings, which Paddle accepts too. It carries bfloat16 in uint16.
_DTYPE_ALIASES = {
    "int": "int64",
    "long": "int64",
    "float": "float64",
    "double": "float64",
    "complex": "complex128",
    "bool_": "bool",
    "uint16": "bfloat16",
}


class Unreadable(ValueError):
    """The text does not describe a call that may be made."""


class OutOfScope(Exception):
    """The text is right, but the call is not one that we make."""


@dataclass(frozen=True)
class NotRun:
    """Stands in a case's place, so that every entry of a file has a result."""

    name: str
    api: str | None
    outcome: Literal["skipped", "error"]
    reason: str


def check_name(api: str) -> None:
    if api.startswith(tuple(f"paddle.{namespace}." for namespace in _OUT_OF_SCOPE)):
        raise OutOfScope(f"{api.rpartition('.')[0]} is outside the namespaces that are tested")
    if refusal := names.refusal(api):
        raise Unreadable(refusal)


def dtype_named(name: str) -> str:
    """Return our spelling of a dtype. Other text stays as it is."""
    if name.startswith("float8_"):
        raise OutOfScope(f"{name:.40} is not among the dtypes that are tested")
    return _DTYPE_ALIASES.get(name, name)


def count_elements(*shapes: Sequence[int]) -> int:
    elements = sum(math.prod(max(size, 1) for size in shape) for shape in shapes)
    if elements > MOST_ELEMENTS:
        raise OutOfScope(f"its tensors are over the limit of {MOST_ELEMENTS:,} elements")
    return elements


def foreign_case(name: str, api: str, args: Arguments, init: Arguments | None = None, gradients: bool = True) -> Case:
    if api.startswith("paddle.Tensor.") and args and 0 not in args:
        receiver, *keywords = args
        args = {0: args[receiver], **{key: args[key] for key in keywords}}
    call = Call(api, args, init).map(lambda _, leaf: dtype_named(leaf) if isinstance(leaf, str) else leaf)
    elements = count_elements(*(spec.shape for spec in call.find(TensorSpec).values()))
    return Case(
        name,
        api,
        call,
        modes=("dygraph",) if names_in_place(api) and not api.endswith("__") else MODES,
        verbatim=True,
        foreign=True,
        gradients=gradients and elements <= MOST_DIFFERENTIATED,
        unchecked=(_TOO_LARGE,) if gradients and elements > MOST_DIFFERENTIATED else (),
    )
