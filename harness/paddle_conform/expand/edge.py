"""What the derivations take and give."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from paddle_conform.model.case import Call, Part, Tensor, part_of
from paddle_conform.reference.record import Record


@dataclass(frozen=True)
class Origin:
    """A case in one dtype."""

    record: Record
    dtype: str | None
    primary: bool  # this is the case's most telling dtype, in which everything is derived
    described: Call  # with TensorSpecs
    given: Call  # with Tensors
    draw: Callable[[Call], Call]

    def excludes(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self.record.without)

    @property
    def free(self) -> dict[str, Tensor]:
        """The call's own tensors whose values were drawn from an interval, and so may be replaced."""
        return {
            path: tensor
            for path, tensor in self.given.tensors.items()
            if tensor.bounds and tensor.dtype == self.dtype and part_of(path) is Part.ARGUMENT
        }


@dataclass(frozen=True)
class Edge:
    name: str
    call: Call
    static: bool = True  # worth a static program; the others run in dygraph alone, at a tenth of the cost
    forms: bool = True  # passed on to the API's other forms
    invalid: bool = False  # it must raise
    certain: bool = False  # it is valid, or invalid, whatever the reference makes of it
