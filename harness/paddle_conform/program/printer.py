"""A program as Python source. That one text is the repro script, and is what Paddle converts."""

import ast
import base64
import cmath
import math
import zlib
from collections.abc import Callable, Iterable, Iterator
from keyword import iskeyword
from typing import Any

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, split
from paddle_conform.model.tree import Stream
from paddle_conform.program import nodes

_MOST_LISTED = 400
_MOST_LISTED_WITH_RECIPE = 24
_INDENT = "    "


class NotWritable(Exception):
    """The program holds something that has no source, such as a Python case's own function."""


def _refuse(value: Any) -> str:
    raise NotWritable(repr(value))


class Printer:
    def __init__(self, name_of: Callable[[Any], str] = _refuse) -> None:
        """`name_of` gives a variable for a value that cannot be written out."""
        self._name_of = name_of

    def lines(self, statements: Iterable[nodes.Statement]) -> Iterator[str]:
        for statement in statements:
            match statement:
                case nodes.Let(target, value):
                    yield (f"{self.text(target)} = " if target else "") + self.text(value)
                case nodes.With(context, body):
                    yield from _block(f"with {self.text(context)}:", self.lines(body))
                case nodes.For(target, values, body):
                    yield from _block(f"for {target.text_} in {self.text(values)}:", self.lines(body))
                case nodes.Define():
                    yield from self._definition(statement)

    def _definition(self, define: nodes.Define) -> Iterator[str]:
        names = [parameter.text_ for parameter in define.parameters]
        body = [*self.lines(define.body), f"return {self.text(define.result)}"]
        if not define.is_layer:
            return _block(f"def {define.name.text_}({', '.join(names)}):", body)
        forward = _block(f"def forward({', '.join(['self', *names])}):", body)
        return _block(f"class {define.name.text_}(paddle.nn.Layer):", forward)

    def text(self, value: Any) -> str:
        match value:
            case nodes.Name(text):
                return text
            case nodes.Attribute(of, name):
                return f"{self._operand(of)}.{name}"
            case nodes.Item(of, key):
                return f"{self._operand(of)}[{self.text(key)}]"
            case nodes.Apply(callee, arguments):
                return f"{self._operand(callee)}({self._arguments(arguments)})"
            case nodes.Data(values, recipe):
                return array(values, recipe)
            case nodes.Given(thing, name):
                return name or self._name_of(thing)
            case nodes.Reused(_, made):
                return self.text(made)
        return self._literal(value)

    def _literal(self, value: Any) -> str:
        kind = type(value)
        if kind in (list, tuple, Stream):
            items = ", ".join(map(self.text, value.items if kind is Stream else value))
            if kind is tuple:
                return f"({items}{',' * (len(value) == 1)})"
            return f"[{items}]" if kind is list else f"(item for item in [{items}])"
        if kind is dict:
            return "{" + ", ".join(f"{self.text(key)}: {self.text(item)}" for key, item in value.items()) + "}"
        if kind is slice:
            return f"slice({', '.join(map(self.text, (value.start, value.stop, value.step)))})"
        if kind in (type(None), bool, int, float, complex, str, range):
            return number(value)
        if isinstance(value, type) and issubclass(value, np.generic) and hasattr(np, value.__name__):
            return f"np.{value.__name__}"
        return "..." if value is ... else self._name_of(value)

    def _operand(self, value: Any) -> str:
        return self.text(value) if isinstance(value, nodes.Expr) else f"({self.text(value)})"

    def _arguments(self, arguments: Arguments) -> str:
        positional, keywords = split(arguments)
        named = [
            f"{key}={self.text(value)}" if key.isidentifier() and not iskeyword(key) else f"**{self.text({key: value})}"
            for key, value in keywords.items()
        ]
        return ", ".join([*map(self.text, positional), *named])


def _block(heading: str, body: Iterable[str]) -> Iterator[str]:
    yield heading
    yield from (_INDENT + line for line in body)


def number(value: Any) -> str:
    if isinstance(value, complex):
        # As people write it, where that gives the same number.
        literal = f"({value.real!r}{value.imag:+}j)"
        exact = cmath.isfinite(value) and repr(ast.literal_eval(literal)) == repr(value)
        return literal if exact else f"complex({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return "np.nan" if math.isnan(value) else "np.inf" if value > 0 else "-np.inf"
    return repr(value)


def array(values: np.ndarray, recipe: str | None = None) -> str:
    dtype = dtypes.name_of(values.dtype)
    if dtype == "bfloat16":
        return array(values.view(np.uint16))
    if not values.size:
        return f"np.zeros({list(values.shape)}, '{dtype}')"
    if recipe and values.size > _MOST_LISTED_WITH_RECIPE:
        return f"{recipe}.astype('{dtype}')"
    if values.size <= _MOST_LISTED:
        return f"np.array({_nested(values)}, '{dtype}')"
    packed = base64.b64encode(zlib.compress(values.tobytes())).decode()
    return f"np.frombuffer(zlib.decompress(base64.b64decode('{packed}')), '{dtype}').reshape({list(values.shape)})"


def _nested(values: np.ndarray) -> str:
    if values.ndim:
        return f"[{', '.join(map(_nested, values))}]"
    # `str` gives the fewest digits that still name this float32.
    return number(float(str(values)) if values.dtype.kind == "f" else values.item())
