"""Run a program's statements on Paddle."""

import copy
import inspect
import linecache
import os
import tempfile
import zlib
from collections.abc import Iterable
from typing import Any

import numpy as np
import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.blame import under_test
from paddle_conform.model.case import split
from paddle_conform.model.tree import Stream
from paddle_conform.program import nodes
from paddle_conform.program.printer import Printer

_reused: dict[str, Any] = {}


class Interpreter:
    def __init__(self) -> None:
        self.variables: dict[str, Any] = {"__name__": "program", "copy": copy, "os": os, "tempfile": tempfile}
        self.variables |= {"np": np, "paddle": paddle}
        # The caller may go on using a list of sizes or axes that it passed. These the API under test has changed.
        self.rewritten: dict[str, str] = {}

    def run(self, statements: Iterable[nodes.Statement]) -> None:
        for statement in statements:
            if type(statement) is nodes.Let:
                self._store(statement.target, self.value(statement.value), statement.tested)
            elif type(statement) is nodes.With:
                with self.value(statement.context):
                    self.run(statement.body)
            elif type(statement) is nodes.For:
                for value in self.value(statement.values):
                    self._store(statement.target, value, False)
                    self.run(statement.body)
            else:
                self._define(statement)

    def value(self, node: Any) -> Any:
        kind = type(node)
        if kind is nodes.Name:
            return self.variables[node.text_]
        if kind is nodes.Attribute:
            owner = self.value(node.of_)
            if not node.tested_:
                return getattr(owner, node.name_)
            with under_test():
                return getattr(owner, node.name_)
        if kind is nodes.Apply:
            return self._apply(node)
        if kind is list or kind is tuple:
            return kind(map(self.value, node))
        return self._rarer_value(node) if kind in _RARER else node

    def _rarer_value(self, node: Any) -> Any:
        match node:
            case nodes.Data(array):
                return arrays.for_paddle(array)
            case nodes.Item(of, key):
                return self.value(of)[self.value(key)]
            case nodes.Given(thing):
                return thing
            case nodes.Reused(key, made):
                return _reused[key] if key in _reused else _reused.setdefault(key, self.value(made))
            case Stream(items):
                return (item for item in self.value(items))
            case slice():
                return slice(*self.value([node.start, node.stop, node.step]))
        return {key: self.value(item) for key, item in node.items()}

    def _apply(self, node: nodes.Apply) -> Any:
        callee = self.value(node.callee_)
        arguments = {key: self.value(argument) for key, argument in node.arguments_.items()}
        positional, keywords = split(arguments)
        if not node.tested_:
            return callee(*positional, **keywords)
        lists = {key: repr(v) for key, v in arguments.items() if type(v) is list and all(type(n) is int for n in v)}
        with under_test():
            result = callee(*positional, **keywords)
        self.rewritten = {str(key): repr(arguments[key])[:80] for key in lists if repr(arguments[key]) != lists[key]}
        return result

    def _store(self, target: nodes.Expr | None, value: Any, tested: bool) -> None:
        if type(target) is nodes.Name:
            self.variables[target.text_] = value
        elif type(target) is nodes.Attribute:
            setattr(self.value(target.of_), target.name_, value)
        elif target is not None:
            owner, key = self.value([target.of_, target.key_])
            with under_test(tested):
                owner[key] = value

    def _define(self, statement: nodes.Statement) -> None:
        source = "".join(f"{line}\n" for line in Printer(self._variable_for).lines([statement]))
        # Paddle converts a function by reading its source.
        file = f"program_{zlib.crc32(source.encode()):x}.py"
        linecache.cache[file] = (len(source), None, source.splitlines(True), file)
        exec(compile(source, file, "exec"), self.variables)

    def _variable_for(self, thing: Any) -> str:
        name = f"given_{len(self.variables)}"
        # A Python case's own function is not what is being tested for conversion.
        self.variables[name] = paddle.jit.not_to_static(thing) if inspect.isfunction(thing) else thing
        return name


_RARER = {nodes.Data, nodes.Item, nodes.Given, nodes.Reused, Stream, slice, dict}
