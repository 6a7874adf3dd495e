"""What a script does to a layer between making it and calling it."""

from collections.abc import Iterator
from dataclasses import replace

from paddle_conform.expand.edge import Origin
from paddle_conform.expand.situations.situation import Situation, under
from paddle_conform.model.case import Part
from paddle_conform.reference import registry
from paddle_conform.reference.record import Record


def _if_layer(form: Record) -> tuple[str, ...]:
    return ("dygraph",) if form.is_class else ()


def _own_modes(origin: Origin) -> tuple[str, ...]:
    """A function has no such situation itself, and passes it on to its layer."""
    return _if_layer(origin.record)


def _has_layer(origin: Origin) -> bool:
    return any(record.is_class for record in (origin.record, *registry.forms_of(origin.record.name)))


def handled(origin: Origin) -> Iterator[Situation]:
    if not origin.usual or not _has_layer(origin):
        return
    given = origin.given
    # A copy of a layer has copies of the tensors that it was made with, so only its state and first input are asked.
    asked = {*map(Part.STATE.path, given.state), *list(origin.arguments)[:1]}
    call = given.with_gradients({path for path in asked if given.tensors[path].grad})
    yield Situation("copied", under(call, layer="copied"), _own_modes(origin), _if_layer)
    if given.state:
        yield Situation("reloaded", under(given, layer="reloaded"))
        if origin.dtype == "float32":
            yield Situation("recast", under(given, layer="recast"))


def switched(origin: Origin) -> Iterator[Situation]:
    if not origin.usual or not _has_layer(origin):
        return
    yield Situation("switched-back", under(origin.given, layer="switched-back"), _own_modes(origin), _if_layer)
    if origin.given.training:
        yield Situation("evaluated", replace(origin.given, training=False), _own_modes(origin), _if_layer)
