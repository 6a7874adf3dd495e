"""What Paddle did with one call in one mode on one device."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from paddle_conform.program.nodes import Program


@dataclass
class Observation:
    outputs: dict[str, Any] = field(default_factory=dict)  # by path: arrays, or plain Python values
    inputs: dict[str, np.ndarray | None] = field(default_factory=dict)  # as they are after the call
    declared: dict[str, tuple[tuple[int, ...], str]] = field(default_factory=dict)  # static shape and dtype
    upstream: dict[str, np.ndarray] = field(default_factory=dict)  # by output
    gradients: dict[str, np.ndarray | None] = field(default_factory=dict)  # by input
    shared: dict[str, list[str]] = field(default_factory=dict)  # in dygraph, by output: the inputs whose memory it uses
    attached: dict[str, bool] = field(default_factory=dict)  # in dygraph, by output: it takes part in autograd
    rewritten: dict[str, str] = field(default_factory=dict)  # lists of integers that the call changed, as they are now
    unset_parameters: list[str] = field(default_factory=list)  # a layer trains these besides the call's state
    error: Exception | None = None
    gradient_error: Exception | None = None
    unjudged: str | None = None  # why there is no gradient to judge, through no fault of Paddle's
    unfit: str | None = None  # why the mode cannot make this call, through no fault of Paddle's
    missing: str | None = None  # why the API could not be found
    unprepared: bool = False  # `error` came from building the call or reading its result, not from the API
    misplaced: str | None = None  # a tensor that was not on the device asked for
    is_graph: bool = False  # a graph ran, in which a result usually gets a new name instead of overwriting an input
    program: "Program | None" = None  # what was run, up to any error
    gradient_program: "Program | None" = None  # what was run up to `gradient_error`


def describe(error: BaseException) -> str:
    """Return an exception on one line, without Paddle's C++ traceback and source locations."""
    text = str(error)
    text = text.rpartition("Error Message Summary:")[2].lstrip("-\n ")
    if "In user code:" in text and (cause := re.search(r"\b(?!Type|Value)(\w+)Error: (.*)", text, re.DOTALL)):
        text = f"({cause[1]}) {cause[2]}"  # as dygraph words it
    text = " ".join(text.partition("(at /")[0].partition("(at ../")[0].split())
    text = re.sub(r'(?<=File ")[^"]*/site-packages/', "", text)  # Where Paddle is installed is no part of a fault.
    return f"{type(error).__name__}: {text}"[:600]
