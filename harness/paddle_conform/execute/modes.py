"""The modes. Each turns a Tensor into Paddle's handle for it, runs a function, and reads the results."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.blame import under_test
from paddle_conform.execute.state import set_dynamic
from paddle_conform.model.case import Tensor


class Dygraph:
    dynamic = runs_eagerly = True

    def __init__(self, device: str) -> None:
        self.device = device
        self.place = arrays.place_of(device)

    @contextmanager
    def entered(self) -> Iterator[None]:
        set_dynamic(True)
        yield

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, paddle.Tensor)

    def input(self, tensor: Tensor) -> Any:
        # Paddle has views on its own backends only.
        as_view = tensor.layout and tensor.array.size > 1 and self.device.startswith(("cpu", "gpu"))
        handle = arrays.upload_view(tensor, self.place) if as_view else arrays.upload(tensor.array, self.place)
        handle.stop_gradient = not tensor.grad
        return handle

    def upstream(self, gradient: Tensor, output: Any) -> Any:
        return self.input(gradient)

    def assign(self, parameter: Any, array: np.ndarray) -> None:
        parameter.get_tensor().set(arrays.for_paddle(array), self.place)

    def call(self, function: Callable[[dict[str, Any]], Any], handles: dict[str, Any]) -> Any:
        return function(handles)

    def gradients(self, outputs: list[Any], inputs: list[Any], upstream: list[Any]) -> list[Any]:
        paddle.autograd.backward(outputs, upstream)
        return [self._dense_gradient(handle) for handle in inputs]

    def _dense_gradient(self, handle: Any) -> Any:
        """A sparse gradient holds some rows, which may repeat."""
        gradient = handle.grad
        if gradient is None or not gradient.is_selected_rows():
            return gradient
        values = arrays.download(gradient)
        dense = np.zeros(handle.shape, values.dtype)
        np.add.at(dense, gradient.rows(), values)
        return arrays.upload(dense, self.place)

    def read(self, handles: list[Any]) -> list[np.ndarray]:
        return [arrays.download(handle) for handle in handles]


class ToStatic(Dygraph):
    runs_eagerly = False

    def call(self, function: Callable[[dict[str, Any]], Any], handles: dict[str, Any]) -> Any:
        paths = list(handles)
        # Our own plumbing is to be traced, not rewritten.
        untouched = paddle.jit.not_to_static(function)

        def traced(tensors: list[Any]) -> Any:
            return untouched(_by_path(paths, tensors))

        with under_test():
            return paddle.jit.to_static(traced, full_graph=True)(list(handles.values()))


@paddle.jit.not_to_static
def _by_path(paths: list[str], tensors: list[Any]) -> dict[str, Any]:
    return dict(zip(paths, tensors, strict=True))


class Static:
    dynamic = runs_eagerly = False

    def __init__(self, device: str) -> None:
        self.device = device
        self.place = arrays.place_of(device)
        self.feed: dict[str, np.ndarray] = {}
        self._state: dict[str, np.ndarray] = {}
        self._started = False

    @contextmanager
    def entered(self) -> Iterator[None]:
        set_dynamic(False)
        self._main, self._startup = paddle.static.Program(), paddle.static.Program()
        # Paddle formats the whole Python stack for every operator, which costs more than the operator.
        had_limit = hasattr(sys, "tracebacklimit")
        sys.tracebacklimit = getattr(sys, "tracebacklimit", 1)
        try:
            with (
                paddle.static.scope_guard(paddle.static.Scope()),
                paddle.static.program_guard(self._main, self._startup),
            ):
                yield
        finally:
            if not had_limit:
                del sys.tracebacklimit

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, _STATIC_TYPES)

    def input(self, tensor: Tensor, declared: Any = None) -> Any:
        name = f"input_{len(self.feed)}"
        self.feed[name] = arrays.for_paddle(tensor.array)
        handle = paddle.static.data(name, list(declared or tensor.shape), tensor.dtype)
        handle.stop_gradient = not tensor.grad
        return handle

    def upstream(self, gradient: Tensor, output: Any) -> Any:
        # Before 3.3 a gradient must be declared with its output's shape, unknown sizes included.
        return self.input(gradient, output.shape if len(output.shape) == len(gradient.shape) else None)

    def assign(self, parameter: Any, array: np.ndarray) -> None:
        self._state[parameter.name] = arrays.for_paddle(array)

    def call(self, function: Callable[[dict[str, Any]], Any], handles: dict[str, Any]) -> Any:
        return function(handles)

    def gradients(self, outputs: list[Any], inputs: list[Any], upstream: list[Any]) -> list[Any]:
        # Before 3.0 there is no answer for an output that is the input itself, whose gradient is the upstream one.
        passed_on = {id(output): gradient for output, gradient in zip(outputs, upstream, strict=True)}
        return paddle.static.gradients(outputs, inputs, upstream) or [passed_on.get(id(handle)) for handle in inputs]

    def read(self, handles: list[Any]) -> list[np.ndarray]:
        """Run the program once. The first run is preceded by the start-up program and the assignments."""
        if not handles:
            return []
        executor = _executor(self.device)
        if not self._started and len(self._startup.global_block().ops):
            executor.run(self._startup)
            for name, array in self._state.items():
                paddle.static.global_scope().find_var(name).get_tensor().set(array, self.place)
        self._started = True
        distinct = list({id(handle): handle for handle in handles}.values())
        with under_test():  # Its kernels run only now.
            fetched = executor.run(self._main, feed=self.feed, fetch_list=distinct, return_numpy=False)
            by_identity = {id(handle): _as_array(tensor) for handle, tensor in zip(distinct, fetched, strict=True)}
        return [arrays.from_paddle(by_identity[id(handle)].copy()) for handle in handles]


Mode = Dygraph | Static
MODES: dict[str, Callable[[str], Mode]] = {"dygraph": Dygraph, "static": Static, "to_static": ToStatic}

_STATIC_TYPES = (paddle.static.Variable, paddle.pir.Value, getattr(paddle.pir, "OpResult", paddle.pir.Value))


def _as_array(fetched: Any) -> np.ndarray:
    if hasattr(fetched, "set_lod"):
        fetched.set_lod([])  # Paddle refuses to convert a tensor that carries sequence offsets.
    return np.asarray(paddle.base.executor.as_numpy(fetched))


@cache
def _executor(device: str) -> Any:
    return paddle.static.Executor(arrays.place_of(device))


def warm_up() -> None:
    """Build a program without running it, so that no forked worker pays for Paddle's first one."""
    if paddle.device.is_compiled_with_cuda():
        return  # Nothing is forked, and switching modes asks for the default place, which takes memory on a card.
    was_dynamic = paddle.in_dynamic_mode()
    mode = Static("cpu")
    with mode.entered():
        mode.input(Tensor(np.zeros(1)))
    set_dynamic(was_dynamic)
