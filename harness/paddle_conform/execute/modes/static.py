"""Calls build a graph, which an executor then runs."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import paddle as real

from paddle_conform.execute.blame import under_test
from paddle_conform.execute.modes.mode import Handles, Invocation, Mode
from paddle_conform.execute.session import Output, Session
from paddle_conform.execute.state import set_dynamic
from paddle_conform.model.case import Tensor
from paddle_conform.program.nodes import Data, Expr, Reused, Role, paddle, tested


class Static(Mode):
    is_eager = False

    def __init__(self, session: Session, device: str) -> None:
        super().__init__(session, device)
        self._names: dict[Expr, str] = {}  # of the graph's inputs
        self._feed: dict[str, Data] = {}
        self._earlier_feed: dict[str, Data] = {}
        self._state: list[tuple[Expr, np.ndarray]] = []
        self._wanted: list[tuple[Role, str, Expr]] = []
        self._executor: Expr | None = None

    @contextmanager
    def isolated(self) -> Iterator[None]:
        set_dynamic(False)
        # Paddle formats the whole Python stack for every operator, which costs more than the operator.
        had_limit = hasattr(sys, "tracebacklimit")
        sys.tracebacklimit = getattr(sys, "tracebacklimit", 1)
        static = real.static
        try:
            with static.scope_guard(static.Scope()), static.program_guard(static.Program(), static.Program()):
                yield
        finally:
            if not had_limit:
                del sys.tracebacklimit

    def begin(self, seed: int) -> None:
        self.session.do(paddle.enable_static())
        super().begin(seed)

    def tensor(self, name: str, tensor: Tensor, declared: Sequence[int] | None = None) -> Expr:
        key = f"input_{len(self._feed)}"
        handle = self.session.let(name, paddle.static.data(key, list(declared or tensor.declared), tensor.dtype))
        # Every release gives a new input no gradient.
        if tensor.grad:
            self.session.set(handle.stop_gradient, False)
        self._names[handle] = key
        self.feed(handle, tensor)
        return handle

    def feed(self, handle: Expr, tensor: Tensor) -> None:
        self._feed[self._names[handle]] = Data(tensor.array, tensor.recipe)

    def upstream(self, gradient: Tensor, output: Output, earlier: Tensor | None) -> Expr:
        # Before 3.3 a gradient must be declared with its output's shape, unknown sizes included.
        declared = output.shape if len(output.shape) == len(gradient.shape) else None
        if earlier and declared and len(earlier.shape) == len(declared):
            # Paddle may take an open size for a number. Feeding other sizes than were declared would be our fault.
            sizes = zip(declared, gradient.shape, earlier.shape, strict=True)
            declared = tuple(size if size == now == before else -1 for size, now, before in sizes)
        handle = self.tensor("upstream", gradient, declared)
        if earlier:
            self._earlier_feed[self._names[handle]] = Data(earlier.array)
        return handle

    def copy(self, handle: Expr) -> Expr:
        return self.session.let("overwritten", handle.clone())

    def assign(self, parameter: Expr, array: np.ndarray) -> None:
        self._state.append((parameter, array))

    def set_item(self, receiver: Any, index: Any, value: Any) -> Expr:
        return tested(paddle.static.setitem(receiver, index, value))

    def call(self, invocation: Invocation) -> Expr:
        result = super().call(invocation)
        if earlier := invocation.call.circumstances.earlier:
            tensors = {self._names[handle]: earlier.tensors[path] for path, handle in invocation.inputs.items()}
            self._earlier_feed = self._feed | {key: Data(t.array, t.recipe) for key, t in tensors.items()}
        return result

    def inspect(self, leaves: Handles, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        self.seen.declared = {path: (output.shape, output.dtype) for path, output in outputs.items()}
        self.seen.is_graph = True

    def pass_back(self, outputs: Sequence[Expr], upstream: Sequence[Expr], inputs: Handles) -> None:
        session = self.session
        found = session.let("grads", paddle.static.gradients(list(outputs), list(inputs.values()), list(upstream)))
        gradients: list[Expr | None] = [found[number] for number in range(len(inputs))]
        if session.live and not session.ask(found):
            # Before 3.0 there is no answer for an output that is the input itself, whose gradient is the upstream one.
            passed_on = dict(zip(map(id, session.ask(list(outputs))), upstream, strict=True))
            gradients = [passed_on.get(id(session.ask(handle))) for handle in inputs.values()]
        elif session.live:
            gradients = [handle for handle, _ in zip(gradients, session.ask(found), strict=True)]
        for number, (path, gradient) in enumerate(zip(inputs, gradients, strict=True)):
            self.read(Role.GRADIENT, {path: gradient} if gradient else {})
            if gradient is None:
                session.lacks(Role.GRADIENT, path, found[number])

    def read(self, role: Role, handles: Handles) -> None:
        for path, handle in handles.items():
            if self.session.ask(handle, handle) is None:
                self.session.lacks(role, path, handle)
            else:
                self.session.values[role][path] = None  # which keeps the order
                self._wanted.append((role, path, handle))

    def finish(self) -> None:
        """Run the graph once, for everything that was asked for."""
        wanted, self._wanted = self._wanted, []
        if not wanted:
            return
        identities = [id(self.session.ask(handle, handle)) for _, _, handle in wanted]
        distinct = dict(zip(identities, (handle for _, _, handle in wanted), strict=True))
        fetched = self.run(list(distinct.values()))
        for identity, (role, path, handle) in zip(identities, wanted, strict=True):
            with under_test():  # Users get these errors from the executor, which converts the results for them.
                self.session.read(role, path, handle, fetched[list(distinct).index(identity)])

    def run(self, handles: list[Expr]) -> Expr:
        """The first run is preceded by the start-up program and the assignments."""
        session = self.session
        if self._executor is None:
            self._executor = session.let("executor", Reused(self.device, paddle.static.Executor(self.place)))
            startup = paddle.static.default_startup_program()
            if len(session.ask(startup.global_block().ops, self._state)):
                session.do(self._executor.run(startup))
                self._set_state()
            if self._earlier_feed.keys() == self._feed.keys() and self._feed:
                session.do(tested(self._executor.run(feed=self._earlier_feed, fetch_list=handles)))
                self._set_state()
        # The kernels run only now, so their errors are the API's.
        return session.let(
            "fetched", tested(self._executor.run(feed=dict(self._feed), fetch_list=handles, return_numpy=False))
        )

    def _set_state(self) -> None:
        for parameter, array in self._state:
            self.session.do(self.stored(parameter).set(Data(array), self.place))

    def stored(self, parameter: Expr) -> Expr:
        return paddle.static.global_scope().find_var(parameter.name).get_tensor()
