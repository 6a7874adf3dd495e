"""What the derivations of situations give."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from paddle_conform.model.case import Call, Circumstances
from paddle_conform.reference.record import Record


@dataclass(frozen=True)
class Situation:
    name: str
    call: Call
    modes: tuple[str, ...] = ("dygraph",)
    form_modes: Callable[[Record], tuple[str, ...]] = lambda _: ()  # in which each of the API's other forms gets it


def under(call: Call, **circumstances: Any) -> Call:
    return replace(call, circumstances=Circumstances(**circumstances))
