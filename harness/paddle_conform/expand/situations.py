"""Situations: the same call, as the programs that users deploy make it. docs/modes.md has the rules."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from paddle_conform.expand.deployment import can_be_converted
from paddle_conform.expand.edge import Origin
from paddle_conform.model.case import Call, Circumstances, TensorSpec
from paddle_conform.model.tree import leaves
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.evaluate import UNDEFINED, evaluate

Shapes = dict[str, tuple[int, ...]]

_GRAPH_MODES = ("static", "to_static", "inference")


@dataclass(frozen=True)
class Situation:
    name: str
    call: Call
    modes: tuple[str, ...]


def derive(origin: Origin, requested: bool) -> Iterator[Situation]:
    given = origin.given
    if origin.record.kind.script or not can_be_converted(given, origin.record):
        return
    if not requested:
        # An option may take the batch size for a number, so every case gets the cheapest graph with an open one.
        opened = (s for s in _with_other_sizes(origin, {"open-first": [0]}) if "static" in s.modes)
        yield from (replace(situation, modes=("static",)) for situation in opened)
        return
    yield Situation("partial-graph", replace(given, circumstances=Circumstances(full_graph=False)), ("to_static",))
    yield Situation("loaded", replace(given, circumstances=Circumstances(loaded=True)), ("inference",))
    # What Paddle keeps of a conversion does not depend on the API, so layers with weights are enough.
    if any(tensor.grad for tensor in given.state.values()):
        first = Circumstances(earlier=given, earlier_without_grad=True)
        yield Situation("after-no-grad", replace(given, circumstances=first), ("to_static",))
    rank = len(next(iter(_drawn(origin).values()), ()))
    yield from _with_other_sizes(origin, {"open-first": [0], "open-last": [rank - 1], "open-all": range(rank)})


def _drawn(origin: Origin) -> Shapes:
    return {path: spec.shape for path, spec in leaves(origin.described.args, TensorSpec).items() if spec.value is None}


def _with_other_sizes(origin: Origin, openings: Mapping[str, Iterable[int]]) -> Iterator[Situation]:
    """One program gets the given call, and then the one that is judged, with some dimensions twice as long."""
    drawn = _drawn(origin)
    seen: list[Shapes] = [drawn]
    for name, axes in openings.items() if next(iter(drawn.values()), ()) and not origin.record.in_place else ():
        shapes, call = drawn, None
        for axis in axes:
            shapes, call = _grown(origin, drawn, shapes, axis) or (shapes, call)
        if call is None or shapes in seen:
            continue
        call = replace(call, circumstances=Circumstances(earlier=origin.given))
        if len(seen) == 1:
            yield Situation("after-other-shape", call, ("to_static",))
        seen.append(shapes)
        opened = {
            path: replace(call.tensors[path], open=tuple(i for i, n in enumerate(shape) if n != drawn[path][i]))
            for path, shape in shapes.items()
        }
        yield Situation(name, call.substitute(opened), _GRAPH_MODES)


def _grown(origin: Origin, drawn: Shapes, shapes: Shapes, axis: int) -> tuple[Shapes, Call] | None:
    """Double an axis of the first tensor: there alone, or else wherever its size stands. None if neither is valid."""
    first, size = next((path, shape[axis]) for path, shape in drawn.items())
    if not size or shapes[first][axis] != size:
        return None
    alone = shapes | {first: (*shapes[first][:axis], 2 * size, *shapes[first][axis + 1 :])}
    everywhere = {
        path: tuple(2 * size if was == size else now for was, now in zip(drawn[path], shape, strict=True))
        for path, shape in shapes.items()
    }
    for candidate in (alone, everywhere):
        with suppress(Unsupported, *UNDEFINED):
            call = origin.draw(_in_shapes(origin.described, candidate))
            answer = evaluate(origin.record, call)
            # A Python value, such as a shape, cannot follow a size that is known only when the graph runs.
            return (candidate, call) if answer.dtypes.keys() == answer.outputs.keys() else None
    return None


def _in_shapes(described: Call, shapes: Mapping[str, tuple[int, ...]]) -> Call:
    specs = described.find(TensorSpec)
    return described.substitute({path: replace(specs[path], shape=shape) for path, shape in shapes.items()})
