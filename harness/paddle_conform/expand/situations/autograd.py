"""How a training script asks for gradients."""

from collections.abc import Iterator
from dataclasses import replace

from paddle_conform.expand.edge import Origin
from paddle_conform.expand.situations.situation import Situation, under
from paddle_conform.model import dtypes
from paddle_conform.model.case import Upstream


def _differentiated(origin: Origin) -> list[str]:
    """Return the inputs whose gradients are judged."""
    answer = origin.answer
    if answer is None or answer.tests or not any(map(dtypes.is_inexact, answer.dtypes.values())):
        return []
    return [path for path, tensor in origin.given.tensors.items() if tensor.grad]


def under_no_grad(origin: Origin) -> Iterator[Situation]:
    if origin.primary and any(tensor.grad for tensor in origin.given.tensors.values()):
        yield Situation("under-no-grad", under(origin.given, without_grad=True))


def backward_passes(origin: Origin) -> Iterator[Situation]:
    if not origin.primary or not _differentiated(origin):
        return
    yield Situation("walked-twice", under(origin.given, backward="twice"))
    yield Situation("by-paddle-grad", under(origin.given, backward="grad"))
    # A second call would find other values in what the first one changes. A layer's state is set again.
    if origin.answer and not origin.answer.written and origin.answer.changes.keys().isdisjoint(origin.arguments):
        yield Situation("accumulated", under(origin.given, backward="accumulated"))


def upstream_views(origin: Origin) -> Iterator[Situation]:
    """What the backward passes of a transposition, a concatenation and a sum hand on."""
    for layout in ("transposed", "offset", "broadcast") if origin.primary and _differentiated(origin) else ():
        yield Situation(f"{layout}-upstream", replace(origin.given, upstream=Upstream(layout)))


def second_order(origin: Origin) -> Iterator[Situation]:
    """Gradients of all the gradients, and of the first input's alone, as a gradient penalty takes them."""
    paths = _differentiated(origin)
    if not paths or not origin.answer or not (origin.primary or origin.requested):
        return
    names = [*(origin.given.tensors[path].dtype for path in paths), *origin.answer.dtypes.values()]
    if any(dtypes.is_inexact(name) and dtypes.real_part(name) != "float64" for name in names):
        return  # Second differences need all the digits.
    yield Situation("second-order", under(origin.given, backward="grad", second_order=tuple(paths)))
    if len(paths) > 1 and origin.primary:
        yield Situation("second-order-of-first", under(origin.given, backward="grad", second_order=(paths[0],)))
