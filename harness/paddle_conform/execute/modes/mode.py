"""What a subject may ask of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import numpy as np

from paddle_conform.execute.session import Output, Session
from paddle_conform.model.case import Call, Tensor
from paddle_conform.model.observation import Observation
from paddle_conform.program.nodes import Expr, Role, paddle

Handles = Mapping[str, Expr]  # by path


@dataclass(frozen=True)
class Invocation:
    """A call that is still to be written, so that a mode may put it into a function of its own."""

    write: Callable[[Handles, Expr | None], Expr]  # takes the inputs and the layer, and returns the result
    inputs: Handles
    call: Call
    layer: Expr | None = None
    restore: Callable[[], None] = lambda: None  # sets the layer's state again, after an earlier call


class Mode(ABC):
    is_eager: bool  # Paddle's dynamic mode is on
    returns_a_flat_list = False  # of tensors, so the session must foresee the result's structure
    refusals: Mapping[str, str] = {}  # some words of the error -> the reason

    def __init__(self, session: Session, device: str) -> None:
        self.session, self.device = session, device
        self.seen = Observation()

    @classmethod
    def refusal_in(cls, error: str) -> str | None:
        """Give the reason if an error is one with which Paddle declines, by design, to run a call in this mode."""
        return next((reason for text, reason in cls.refusals.items() if text in error), None)

    @abstractmethod
    def isolated(self) -> AbstractContextManager[Any]:
        """Give the program what a fresh process would."""

    def begin(self, seed: int) -> None:
        self.place = self.session.let("place", paddle.set_device(self.device))
        self.session.do(paddle.seed(seed))

    @abstractmethod
    def tensor(self, name: str, tensor: Tensor) -> Expr: ...

    def upstream(self, gradient: Tensor, output: Output, earlier: Tensor | None) -> Expr:
        """`earlier` is one for the earlier call, if there is such a call."""
        return self.tensor("upstream", gradient)

    @abstractmethod
    def copy(self, handle: Expr) -> Expr:
        """Return a tensor that may be overwritten, which a leaf that needs a gradient may not."""

    @abstractmethod
    def assign(self, parameter: Expr, array: np.ndarray) -> None: ...

    @abstractmethod
    def set_item(self, receiver: Any, index: Any, value: Any) -> Expr:
        """The one statement among the APIs."""

    def call(self, invocation: Invocation) -> Expr:
        return self.session.let("out", invocation.write(invocation.inputs, invocation.layer))

    def outputs(self, result: Expr) -> dict[str, Output]:
        return self.session.outputs(result)

    @abstractmethod
    def inspect(self, leaves: Handles, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        """Note in `seen` what this mode shows of a call besides its values."""

    @abstractmethod
    def pass_back(self, outputs: Sequence[Expr], upstream: Sequence[Expr], inputs: Handles) -> None:
        """Read the gradient of each input."""

    @abstractmethod
    def read(self, role: Role, handles: Handles) -> None:
        """Have their values in the session by the time that `finish` returns."""

    @abstractmethod
    def finish(self) -> None: ...
