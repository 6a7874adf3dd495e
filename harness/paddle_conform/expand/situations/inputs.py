"""Where an input comes from."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from paddle_conform.expand.edge import Origin
from paddle_conform.expand.situations.situation import Situation, under
from paddle_conform.model.case import OFFSET
from paddle_conform.reference.binding import named_arguments
from paddle_conform.reference.record import CONTRACTION, RANDOM


def sources(origin: Origin) -> Iterator[Situation]:
    """Inside a model, a tensor is the result of another call or a parameter."""
    if not origin.primary or not origin.arguments or origin.record.in_place:
        return
    computed = {path: replace(tensor, source="computed") for path, tensor in origin.arguments.items()}
    yield Situation("computed-input", origin.given.substitute(computed))
    if trained := {path: replace(t, source="parameter") for path, t in origin.arguments.items() if t.grad}:
        yield Situation("parameter-input", origin.given.substitute(trained))


def offset_view(origin: Origin) -> Iterator[Situation]:
    """A slice of a batch is contiguous, and does not start where its storage does."""
    views = {path: replace(t, layout="offset") for path, t in origin.arguments.items() if t.array.size}
    if not views or not (origin.primary or origin.usual):
        return
    call = origin.given.substitute(views)
    if parameter := origin.record.storage_offset:
        start = OFFSET * next(iter(views.values())).array.itemsize
        call = under(call, overrides={parameter: named_arguments(origin.record, call)[parameter] + start})
    # An in-place form is given a copy of a tensor that needs a gradient, and must get the view itself.
    if origin.record.in_place or not origin.primary:
        call = call.with_gradients(set())
    plain = not any(tensor.grad for tensor in call.tensors.values())
    yield Situation("offset-view", call, form_modes=lambda form: ("dygraph",) if plain and form.in_place else ())


def broadcast_view(origin: Origin) -> Iterator[Situation]:
    """What `expand` returns: the first axis has a stride of zero."""
    record = origin.record
    # Equal rows would make a matrix singular, unless it is one factor of a product.
    lowest_rank = 3 if record.kind is CONTRACTION and len(origin.free) < 2 else 1
    views = {
        path: replace(t, array=np.broadcast_to(t.array[:1], t.shape).copy(), layout="broadcast", recipe=None)
        for path, t in origin.free.items()
        if len(t.shape) >= lowest_rank and t.shape[0] > 1
    }
    if views and origin.primary and not record.in_place and record.kind is not RANDOM:
        yield Situation("broadcast-view", origin.given.substitute(views))


def same_tensor(origin: Origin) -> Iterator[Situation]:
    """One tensor as two arguments, whose gradient is the sum of both."""
    for (first, one), (second, other) in combinations(origin.free.items(), 2) if origin.primary else ():
        alike = (one.shape, one.grad) == (other.shape, other.grad) and np.all(other.bounds.contains(one.array))
        if alike and not origin.record.in_place:
            again = replace(one, grad=False, same_as=first)
            yield Situation("same-tensor", origin.given.substitute({second: again}))
            return
