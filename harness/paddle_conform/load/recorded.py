"""Read PaddleAPITest's recorded calls: one a line, parsed and never evaluated."""

import ast
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from paddle_conform.load.foreign import NotRun, OutOfScope, Unreadable, check_name, dtype_named, foreign_case
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Case, TensorSpec

MOST_LINE_BYTES = 2**20
_MOST_DEPTH = 40

_API = re.compile(rb"\s*(paddle\.[\w.]{1,200})\(")
_EMPTY_LIST = re.compile(r"\blist\[\s*\]")
_CONSTANTS = {"Ellipsis": ..., "nan": math.nan, "inf": math.inf, "math.nan": math.nan, "math.inf": math.inf}
_NUMBER = int | float | complex


class Line(NamedTuple):
    number: int
    offset: int
    text: bytes

    @property
    def name(self) -> str:
        return f"line-{self.number}"

    @property
    def api(self) -> str | None:
        """A glance, for choosing lines without parsing them."""
        found = _API.match(self.text)
        return found[1].decode() if found else None


def read_lines(path: Path, first: int = 1, offset: int = 0) -> Iterator[Line]:
    """Yield the lines that are neither blank nor comments, from line `first`, which starts at `offset`."""
    with path.open("rb") as file:
        file.seek(offset)
        for number, text in enumerate(iter(lambda: file.readline(MOST_LINE_BYTES + 1), b""), first):
            rest = text
            while rest and not rest.endswith(b"\n"):
                rest = file.readline(MOST_LINE_BYTES)
            text = text.removeprefix(b"\xef\xbb\xbf")
            if text.strip() and not text.lstrip().startswith(b"#"):
                yield Line(number, offset, text)
            offset = file.tell()


def read_call(line: Line, file_name: str) -> Case | NotRun:
    try:
        return _case(line)
    except OutOfScope as reason:
        return NotRun(line.name, line.api, "skipped", str(reason))
    except SyntaxError as error:
        cause = f"not a call: {error.msg}"
    except (RecursionError, MemoryError):
        cause = f"nesting is deeper than the limit of {_MOST_DEPTH}"
    except (ValueError, OverflowError) as error:
        cause = str(error)
    return NotRun(line.name, line.api, "error", f"{file_name}:{line.number}: {cause}")


def _case(line: Line) -> Case:
    if len(line.text) > MOST_LINE_BYTES:
        raise Unreadable(f"the line is longer than the limit of {MOST_LINE_BYTES:,} bytes")
    if b"\r" in line.text.strip():
        raise Unreadable("lines end in CR alone; save the file with LF or CRLF")
    call = ast.parse(_EMPTY_LIST.sub("[]", line.text.decode().strip()), mode="eval").body
    if not isinstance(call, ast.Call):
        raise Unreadable('not a call such as paddle.abs(Tensor([2],"float32"))')
    api = _dotted(call.func)
    check_name(api)
    args: Arguments = {position: _value(node) for position, node in enumerate(call.args)}
    for keyword in call.keywords:
        if keyword.arg is None or keyword.arg in args:
            raise _unknown(keyword)
        args[keyword.arg] = _value(keyword.value)
    return foreign_case(line.name, api, args)


def _value(node: ast.expr, depth: int = 0) -> Any:
    if depth > _MOST_DEPTH:
        raise RecursionError

    def values(nodes: list[ast.expr]) -> list[Any]:
        return [_value(item, depth + 1) for item in nodes]

    match node:
        case ast.Constant(value):
            return value
        case ast.Name() | ast.Attribute() if _dotted(node) in _CONSTANTS:
            return _CONSTANTS[_dotted(node)]
        case ast.UnaryOp(ast.USub(), operand) if isinstance(number := _value(operand, depth + 1), _NUMBER):
            return -number
        case ast.BinOp(real, ast.Add() | ast.Sub() as sign, ast.Constant(complex() as imaginary)):
            if isinstance(number := _value(real, depth + 1), int | float):
                return number + imaginary if isinstance(sign, ast.Add) else number - imaginary
        case ast.List(items) | ast.Subscript(ast.Name("list"), ast.Tuple(items)):
            return values(items)
        case ast.Subscript(ast.Name("list"), item):
            return values([item])
        case ast.Tuple(items) | ast.Call(ast.Name("tuple"), items, []):
            return tuple(values(items))
        case ast.Call(ast.Name("slice"), items, []) if 1 <= len(items) <= 3:
            return slice(*values(items))
        case ast.Call(ast.Name("complex"), [_, _] as items, []):
            if all(isinstance(part, int | float) for part in values(items)):
                return complex(*values(items))
        case ast.Call(ast.Name("Dtype" | "VarType" | "type"), [name], []):
            return _dtype(_dotted(name).rpartition(".")[2])
        case ast.Call(ast.Name("Tensor"), [shape, ast.Constant(str() as dtype)], []):
            return TensorSpec(_shape(_value(shape, depth + 1)), dtype=_dtype(dtype))
    raise _unknown(node)


def _shape(sizes: Any) -> tuple[int, ...]:
    if not isinstance(sizes, list) or not all(type(size) is int and size >= 0 for size in sizes):
        raise Unreadable(f"a tensor's shape is a list of sizes; got {sizes!r:.60}")
    return tuple(sizes)


def _dtype(name: str) -> str:
    name = dtype_named(name)
    if name not in dtypes.ALL:
        raise Unreadable(f"unknown dtype {name:.40}")
    return name


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(owner, name):
            return f"{_dotted(owner)}.{name}"
    raise _unknown(node)


def _unknown(node: ast.expr | ast.keyword) -> Unreadable:
    return Unreadable(f"cannot read {ast.unparse(node):.60} at column {node.col_offset + 1}")
