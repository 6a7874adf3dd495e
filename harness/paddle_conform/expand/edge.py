"""What the derivations take and give."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from paddle_conform.model.case import Call, Part, Tensor, part_of
from paddle_conform.reference.evaluate import Answer, evaluate
from paddle_conform.reference.record import Record


@dataclass(frozen=True)
class Origin:
    """A case in one dtype."""

    record: Record
    dtype: str | None
    primary: bool  # this is the case's most telling dtype, in which everything is derived
    described: Call  # with TensorSpecs
    given: Call  # with Tensors
    draw: Callable[..., Call]  # takes a described call, and may be given another `dtype` or `seed`
    usual: bool  # this is the dtype that models run in: float32, or else the case's first
    requested: bool  # the case says `derive: true`

    @cached_property
    def answer(self) -> Answer | None:
        return self._answer_to(self.given)

    def accepts(self, call: Call) -> bool:
        return self._answer_to(call) is not None

    def _answer_to(self, call: Call) -> Answer | None:
        try:
            return evaluate(self.record, call)
        except Exception:  # Judging the given call says what is wrong with it.
            return None

    @property
    def arguments(self) -> dict[str, Tensor]:
        return {path: tensor for path, tensor in self.given.tensors.items() if part_of(path) is Part.ARGUMENT}

    def excludes(self, name: str) -> bool:
        return self.record.excludes(name)

    @property
    def free(self) -> dict[str, Tensor]:
        """The call's own tensors whose values were drawn from an interval, and so may be replaced."""
        return {path: t for path, t in self.arguments.items() if t.bounds and t.dtype == self.dtype}


@dataclass(frozen=True)
class Edge:
    name: str
    call: Call
    static: bool = True  # worth a static program; the others run in dygraph alone, at a tenth of the cost
    forms: bool = True  # passed on to the API's other forms
    invalid: bool = False  # it must raise
    certain: bool = False  # it is valid, or invalid, whatever the reference makes of it
