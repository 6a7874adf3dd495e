"""A call, and how to observe it."""

from dataclasses import dataclass, field, replace

import numpy as np

from paddle_conform.model.case import Call

Layouts = dict[str, tuple[tuple[int, ...], str]]  # each output's shape and dtype, by path


@dataclass(frozen=True)
class Request:
    call: Call
    dtype: str | None
    seed: int
    overwrites: bool = False  # the API writes into its first argument
    smooth_outputs: tuple[int, ...] | None = None
    shapes: dict[str, tuple[int, ...]] | None = None  # of outputs whose size a static program does not know
    muted: dict[str, np.ndarray] = field(default_factory=dict)  # by output: the elements that are passed no gradient
    foreseen: Layouts = field(default_factory=dict)  # by the reference
    earlier: Layouts = field(default_factory=dict)  # the same for the earlier call of its circumstances


def without_gradients(request: Request) -> Request:
    return replace(request, call=request.call.with_gradients(set()))
