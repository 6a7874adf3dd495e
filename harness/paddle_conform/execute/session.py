"""Write a program, and run each statement as it is written, since what comes next depends on what Paddle returned."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from keyword import kwlist
from typing import Any, NamedTuple, TypeVar

import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.interpreter import Interpreter
from paddle_conform.model.tree import join
from paddle_conform.program.nodes import IMPORTS, Define, Expr, For, Let, Name, Program, Reading, Role, Statement, With

Block = TypeVar("Block", With, For, Define)
Layout = tuple[tuple[int, ...], str]  # a shape and a dtype

_RESERVED = {*IMPORTS, *kwlist, "self", "got", "item", "slice", "range", "complex", "base64", "zlib"}
_TENSORS = (paddle.Tensor, paddle.static.Variable, paddle.pir.Value, getattr(paddle.pir, "OpResult", paddle.pir.Value))


class Output(NamedTuple):
    """A tensor among what a call returned."""

    handle: Expr
    shape: tuple[int, ...]
    dtype: str
    attached: bool  # it takes part in autograd
    identity: object


class Session:
    def __init__(self, live: bool = True, foreseen: Mapping[str, Layout] | None = None) -> None:
        """One that is not `live` runs nothing, and takes the outputs to be as `foreseen`: for a call that crashes."""
        self.live, self.foreseen = live, foreseen or {}
        self.program = Program()
        self.interpreter = Interpreter()
        self.values: dict[Role, dict[str, Any]] = {role: {} for role in Role}  # what was read, by path
        self._taken = set(_RESERVED)
        self._blocks: list[list[Statement]] = []

    def name(self, wish: str) -> Name:
        """Return a new variable."""
        stem = re.sub(r"\W", "_", wish, flags=re.ASCII)
        text = stem = f"x{stem}" if stem[0].isdigit() else stem
        number = 1
        while text in self._taken:
            text = f"{stem}_{(number := number + 1)}"
        self._taken.add(text)
        return Name(text)

    def let(self, wish: str, value: Any) -> Expr:
        name = self.name(wish)
        self._write(Let(name, value))
        return name

    def set(self, target: Expr, value: Any, tested: bool = False) -> None:
        self._write(Let(target, value, tested))

    def do(self, call: Expr) -> None:
        self._write(Let(None, call))

    @contextmanager
    def block(self, statement: Block) -> Iterator[Block]:
        """What is written in here becomes the statement's body, and runs with it."""
        self._blocks.append(statement.body)
        try:
            yield statement
        finally:
            self._blocks.pop()
        self._write(statement)

    def _write(self, statement: Statement) -> None:
        if self._blocks:
            self._blocks[-1].append(statement)
            return
        self.program.statements.append(statement)
        if self.live:
            self.interpreter.run([statement])

    def ask(self, question: Any, otherwise: Any = None) -> Any:
        """Look at a value without making that part of the program."""
        return self.interpreter.value(question) if self.live else otherwise

    def read(self, role: Role, path: str, handle: Expr, value: Expr | None = None) -> None:
        """Take the numbers of `handle` now, from `value` if they are held elsewhere."""
        value = value or handle
        found = self.ask(value, 0)
        self.program.readings[role, path] = Reading(
            len(self.program.statements), handle, None if found is None else value
        )
        self.values[role][path] = arrays.download(found) if self.live and found is not None else None

    def lacks(self, role: Role, path: str, handle: Expr) -> None:
        self.program.readings[role, path] = Reading(len(self.program.statements), handle, None)
        self.values[role][path] = None

    def outputs(self, result: Expr) -> dict[str, Output]:
        """Return the tensors in a call's result by path. Its other leaves are read at once."""
        if not self.live:
            layouts = self.foreseen or {"output": ((), "bool")}
            return {path: Output(_leaf(result, path), *layout, True, path) for path, layout in layouts.items()}
        found = {}
        for path, handle, value in _leaves("output", result, self.ask(result)):
            self.values[Role.OUTPUT][path] = value  # also for a tensor, which keeps the order
            if isinstance(value, _TENSORS):
                layout = tuple(value.shape), arrays.dtype_name(value.dtype)
                found[path] = Output(handle, *layout, not value.stop_gradient, id(value))
            else:
                self.program.readings[Role.OUTPUT, path] = Reading(len(self.program.statements), handle, handle)
        return found


def _leaves(path: str, handle: Expr, value: Any) -> Iterator[tuple[str, Expr, Any]]:
    if not isinstance(value, list | tuple | dict):
        yield path, handle, value
        return
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(join(path, key), handle[key], child)


def _leaf(handle: Expr, path: str) -> Expr:
    for key in path.split(".")[1:]:
        handle = handle[int(key) if key.isdigit() else key]
    return handle
