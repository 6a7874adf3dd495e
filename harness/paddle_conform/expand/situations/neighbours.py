"""What else the process does: other calls of the same API, and global settings."""

from collections.abc import Iterator

from paddle_conform.expand.draw import seed_of
from paddle_conform.expand.edge import Origin
from paddle_conform.expand.situations.situation import Situation, under
from paddle_conform.model.case import Call
from paddle_conform.reference.evaluate import floating_dtype
from paddle_conform.reference.record import CREATION, RANDOM


def _as_neighbour(origin: Origin, call: Call) -> Call:
    """A leaf that needs a gradient may not be overwritten."""
    return call.with_gradients(set()) if origin.record.in_place else call


def other_calls(origin: Origin) -> Iterator[Situation]:
    """Whatever an API keeps from one call, a table or a buffer, must not show in another."""
    given = origin.given
    if not origin.primary or not origin.arguments or origin.record.kind is RANDOM:
        return
    other = origin.draw(origin.described, seed=seed_of("other values"))
    if origin.accepts(other := _as_neighbour(origin, other)):
        yield Situation("before-other-values", under(given, later=other))
        if not origin.record.in_place:
            yield Situation("rewritten-input", under(given, earlier=other, rewritten=True))
    if origin.dtype == "float64" and "float32" in origin.record.dtypes and given.init is None:
        narrow = origin.draw(origin.described, dtype="float32")
        # The earlier call shares all that is not a tensor, a dtype that is passed by name too.
        if narrow.find(str) == given.find(str):
            yield Situation("after-other-dtype", under(given, earlier=_as_neighbour(origin, narrow)))


def float64_default(origin: Origin) -> Iterator[Situation]:
    """A float32 call stays one, and a tensor that is made from nothing follows the default."""
    floating = floating_dtype(origin.given)
    from_nothing = floating is None and origin.record.kind in (CREATION, RANDOM)
    if origin.usual and (from_nothing or (origin.requested and floating == "float32")):
        yield Situation("float64-default", under(origin.given, default_dtype="float64"))
