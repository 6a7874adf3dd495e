"""A program's expressions and statements. With the `paddle` here, `paddle.abs(x)` builds a node and calls nothing."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from paddle_conform.model.case import Arguments


class Expr:
    """Its operands are expressions, plain values, and lists, tuples, dicts, slices or Streams of them.

    Fields end in an underscore, so that any attribute of Paddle's objects can be written as it is.
    """

    __slots__ = ()
    __iter__ = None

    def __getattr__(self, name: str) -> "Expr":
        if name.startswith("__"):
            raise AttributeError(name)
        return Attribute(self, name)

    def __getitem__(self, key: Any) -> "Expr":
        return Item(self, key)

    def __call__(self, *args: Any, **keywords: Any) -> "Expr":
        arguments: Arguments = dict(enumerate(args))
        arguments.update(keywords.items())
        return Apply(self, arguments)


@dataclass(eq=False, slots=True)
class Name(Expr):
    text_: str


@dataclass(eq=False, slots=True)
class Attribute(Expr):
    of_: Any
    name_: str
    tested_: bool = False  # it is the API under test, whose errors a case may expect


@dataclass(eq=False, slots=True)
class Item(Expr):
    of_: Any
    key_: Any


@dataclass(eq=False, slots=True)
class Apply(Expr):
    callee_: Any
    arguments_: Arguments
    tested_: bool = False


@dataclass(eq=False, slots=True)
class Data(Expr):
    """A private copy of an array, with bfloat16 as the uint16 that Paddle carries it in."""

    array_: np.ndarray
    recipe_: str | None = None  # a NumPy expression that gives a large array again


@dataclass(eq=False, slots=True)
class Given(Expr):
    """An object that a Python case supplied, with its public name if it has one."""

    object_: Any
    name_: str | None = None


@dataclass(eq=False, slots=True)
class Reused(Expr):
    """A costly object that may serve every program of a process."""

    key_: str
    made_: Expr


@dataclass(slots=True)
class Let:
    target: Expr | None  # a Name, an Attribute or an Item; None if the value is dropped
    value: Any
    tested: bool = False  # the assignment itself is the API under test


@dataclass(slots=True)
class With:
    context: Expr
    body: list["Statement"] = field(default_factory=list)


@dataclass(slots=True)
class For:
    target: Name
    values: Any
    body: list["Statement"] = field(default_factory=list)


@dataclass(slots=True)
class Define:
    """A function, or a layer with this `forward`. It is always run from its printed source."""

    name: Name
    parameters: list[Name]
    is_layer: bool = False
    body: list["Statement"] = field(default_factory=list)
    result: Any = None


Statement = Let | With | For | Define


class Role(Enum):
    """What a value that is read is of the call."""

    OUTPUT = "output"
    INPUT = "input"  # as it is after the call
    GRADIENT = "gradient"


class Reading(NamedTuple):
    position: int  # how many statements come before it
    handle: Expr  # Paddle's tensor, or its stand-in in a static program
    value: Expr | None  # what holds its numbers; None if Paddle gave no tensor


@dataclass
class Program:
    statements: list[Statement] = field(default_factory=list)
    readings: dict[tuple[Role, str], Reading] = field(default_factory=dict)  # by role and path


# The modules that a program may use, as its script imports them.
IMPORTS = {
    "copy": "import copy",
    "os": "import os",
    "tempfile": "import tempfile",
    "np": "import numpy as np",
    "paddle": "import paddle",
}
copy, os, tempfile, np_, paddle = map(Name, IMPORTS)


def dotted(name: str) -> Expr:
    found: Expr = paddle
    for part in name.split(".")[1:]:
        found = Attribute(found, part)
    return found


def tested(call: Expr) -> Expr:
    assert isinstance(call, Apply)
    call.tested_ = True
    return call
