"""Valid values for calls from other projects' files, which give none, or a range that was chosen for timing."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from paddle_conform.expand.draw import domain_of
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, TensorSpec
from paddle_conform.reference.domains import ANYWHERE, Interval, Maker
from paddle_conform.reference.evaluate import UNDEFINED, evaluate
from paddle_conform.reference.record import RANDOM, Record

_UNIT = (0, 1)  # valid as a probability, a coordinate, a variance
_REDRAWS = 8

Specs = dict[str, TensorSpec]


def with_valid_values(call: Call, record: Record | None, draw: Callable[..., Call]) -> Call:
    """A declared domain comes first. Beyond it, the values are the first that the reference accepts."""
    if not (specs := _to_draw(call)):
        return call
    if record is None:
        return _guessed(call, specs, draw)
    call = call.substitute({p: replace(s, range=None) for p, s in specs.items() if _overrules(record, p, s)})
    if made := [path for path in specs if isinstance(domain_of(record, path), Maker)]:
        try:
            draw(call)
        except UNDEFINED:
            # No values are valid, such as indices into an empty tensor. Any will show whether the call is refused.
            call = _within(call, {path: specs[path] for path in made}, _UNIT)
    return next((each for each in _candidates(call, record, draw) if not _refuses(record, each, draw)), call)


def _to_draw(call: Call) -> Specs:
    return {path: spec for path, spec in call.find(TensorSpec).items() if spec.value is None}


def _candidates(call: Call, record: Record, draw: Callable[..., Call]) -> Iterator[Call]:
    yield call
    specs = _to_draw(call)
    free = {path: spec for path, spec in specs.items() if domain_of(record, path) is ANYWHERE}
    if integers := _of_kind(free, dtypes.is_integer):
        counts, ones = (1, 4), (1, 2)
        yield from (_within(call, integers, bounds) for bounds in (counts, _any_index(specs), ones))
    # An axis or a bound that is given as a tensor may have to fit another argument.
    if scalars := {path: spec for path, spec in specs.items() if math.prod(spec.shape) == 1}:
        for seed in range(_REDRAWS):
            drawn = draw(call, seed=seed).tensors
            yield call.substitute({path: replace(spec, value=drawn[path].array) for path, spec in scalars.items()})
    if floats := _of_kind(free, dtypes.is_inexact):
        yield _within(call, floats, _UNIT)


def _guessed(call: Call, specs: Specs, draw: Callable[..., Call]) -> Call:
    """Without a reference, take what most APIs accept. Integers ascend, as segment ids and offsets must."""
    free = {path: spec for path, spec in specs.items() if not spec.range}
    integers = _of_kind(free, dtypes.is_integer)
    call = _within(_within(call, _of_kind(free, dtypes.is_inexact), _UNIT), integers, _any_index(specs))
    drawn = draw(call).tensors if integers else {}
    return call.substitute(
        {path: replace(s, value=np.sort(drawn[path].array, None).reshape(s.shape)) for path, s in integers.items()}
    )


def _of_kind(specs: Specs, is_kind: Callable[[str], bool]) -> Specs:
    return {path: spec for path, spec in specs.items() if is_kind(spec.dtype or "")}


def _within(call: Call, specs: Specs, bounds: tuple[float, float]) -> Call:
    return call.substitute({path: replace(spec, range=bounds) for path, spec in specs.items()})


def _any_index(specs: Specs) -> tuple[int, int]:
    return 0, min((size for spec in specs.values() for size in spec.shape if size), default=1)


def _overrules(record: Record, path: str, spec: TensorSpec) -> bool:
    domain: Interval | Maker = domain_of(record, path)
    if spec.range is None or isinstance(domain, Maker):
        return isinstance(domain, Maker)
    undefined_outside = domain.strict or record.kind is RANDOM
    return undefined_outside and not domain.low <= spec.range[0] <= spec.range[1] <= domain.high


def _refuses(record: Record, call: Call, draw: Callable[[Call], Call]) -> bool:
    try:
        answer = evaluate(record, draw(call))
    except Exception as error:
        return isinstance(error, UNDEFINED)  # Anything else does not depend on the values, and is reported later.
    # Where complex arithmetic overflows, whether it gives inf or NaN depends on the order of its steps.
    return any(
        np.isinf(dtypes.rounded(answer.outputs[path], dtype)).any()
        for path, dtype in answer.dtypes.items()
        if dtype in dtypes.COMPLEX
    )
