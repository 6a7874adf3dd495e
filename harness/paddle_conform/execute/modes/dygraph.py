"""Each call runs at once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from paddle_conform.execute import arrays
from paddle_conform.execute.modes.mode import Handles, Mode
from paddle_conform.execute.session import Output
from paddle_conform.execute.state import set_dynamic
from paddle_conform.model import dtypes
from paddle_conform.model.case import Tensor
from paddle_conform.program.nodes import Data, Expr, Item, Role, paddle


class Dygraph(Mode):
    is_eager = True

    @contextmanager
    def isolated(self) -> Iterator[None]:
        set_dynamic(True)
        yield

    def tensor(self, name: str, tensor: Tensor) -> Expr:
        # Paddle has views on its own backends only.
        if tensor.layout and tensor.array.size > 1 and self.device.startswith(("cpu", "gpu")):
            buffer, strides, offset = arrays.buffer_of(tensor)
            made = paddle._C_ops.as_strided(self._upload(Data(buffer)), list(tensor.shape), strides, offset).detach()
        else:
            made = self._upload(Data(tensor.array, tensor.recipe))
        handle = self.session.let(name, made)
        if tensor.grad:
            self.session.set(handle.stop_gradient, False)
        return handle

    def _upload(self, values: Expr) -> Expr:
        """Not through `to_tensor`, so that a fault of that API fails it alone."""
        return paddle.Tensor(value=values, place=self.place)

    def copy(self, handle: Expr) -> Expr:
        return self.session.let("overwritten", paddle._C_ops.assign(handle))

    def assign(self, parameter: Expr, array: np.ndarray) -> None:
        self.session.do(parameter.get_tensor().set(Data(array), self.place))

    def set_item(self, receiver: Any, index: Any, value: Any) -> Expr:
        self.session.set(Item(receiver, index), value, tested=True)
        return receiver

    def inspect(self, leaves: Handles, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        self._note_places(leaves, outputs)
        given = self.session.ask(dict(inputs))
        made = self.session.ask({path: output.handle for path, output in outputs.items()})
        self.seen.shared = {path: _sharing(tensor, given) for path, tensor in made.items()}
        # A parameter needs a gradient whatever the call says.
        if not any(tensor.persistable for tensor in (given | made).values()):
            self.seen.attached = {path: output.attached for path, output in outputs.items()}

    def _note_places(self, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        if self.device == "cpu":
            return
        # Shapes and counts may live on the host by design; computed values may not.
        computed = {
            path: output.handle for path, output in outputs.items() if inputs and dtypes.is_inexact(output.dtype)
        }
        tensors = self.session.ask({**inputs, **computed})
        astray = (f"{path} is on {t.place}" for path, t in tensors.items() if not arrays.is_on(t, self.device))
        self.seen.misplaced = next(astray, None)

    def pass_back(self, outputs: Sequence[Expr], upstream: Sequence[Expr], inputs: Handles) -> None:
        self.session.do(paddle.autograd.backward(list(outputs), list(upstream)))
        self.read(Role.GRADIENT, {path: handle.grad for path, handle in inputs.items()})
        for path, handle in inputs.items() if self.session.live else ():
            # A sparse gradient holds some rows, which may repeat.
            if (gradient := self.session.ask(handle.grad)) is not None and gradient.is_selected_rows():
                rows = self.session.values[Role.GRADIENT][path]
                dense = self.session.values[Role.GRADIENT][path] = np.zeros(self.session.ask(handle.shape), rows.dtype)
                np.add.at(dense, gradient.rows(), rows)

    def read(self, role: Role, handles: Handles) -> None:
        for path, handle in handles.items():
            self.session.read(role, path, handle)

    def finish(self) -> None:
        pass


def _sharing(output: Any, inputs: dict[str, Any]) -> list[str]:
    # Asking raises for a tensor that holds no memory, as an empty one does before 3.0.
    holders = {path: handle for path, handle in inputs.items() if handle._is_initialized() and output._is_initialized()}
    return [path for path, handle in holders.items() if output._is_shared_buffer_with(handle)]
