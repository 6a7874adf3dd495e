"""Valid values for calls from other projects' files, which give none, or a range that was chosen for timing."""

from collections.abc import Callable
from dataclasses import replace

from paddle_conform.expand.draw import domain_of
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, TensorSpec
from paddle_conform.reference.domains import ANYWHERE, Interval, Maker
from paddle_conform.reference.evaluate import UNDEFINED, evaluate
from paddle_conform.reference.record import RANDOM, Record


def with_valid_values(call: Call, record: Record | None, draw: Callable[[Call], Call]) -> Call:
    """A declared domain comes first. Integers that have none take the first range that the reference accepts."""
    specs = {path: spec for path, spec in call.find(TensorSpec).items() if spec.value is None}
    call = call.substitute({p: replace(s, range=None) for p, s in specs.items() if _overrules(record, p, s)})
    if made := [path for path in specs if isinstance(domain_of(record, path), Maker)]:
        try:
            draw(call)
        except UNDEFINED:
            # No values are valid, such as indices into an empty tensor. Any will show whether the call is refused.
            call = call.substitute({path: replace(specs[path], range=(0, 1)) for path in made})
    integers = {
        path: spec
        for path, spec in specs.items()
        if dtypes.is_integer(spec.dtype or "") and domain_of(record, path) is ANYWHERE
    }
    if not integers:
        return call
    shortest = min((size for spec in specs.values() for size in spec.shape if size), default=1)
    any_index, counts, ones = (0, shortest), (1, 4), (1, 2)
    if record is None:
        return call.substitute({path: replace(spec, range=spec.range or any_index) for path, spec in integers.items()})
    for bounds in (None, counts, any_index, ones):
        candidate = call.substitute({path: replace(s, range=bounds or s.range) for path, s in integers.items()})
        if not _refuses(record, candidate, draw):
            return candidate
    return call


def _overrules(record: Record | None, path: str, spec: TensorSpec) -> bool:
    domain: Interval | Maker = domain_of(record, path)
    if record is None or spec.range is None or isinstance(domain, Maker):
        return isinstance(domain, Maker)
    undefined_outside = domain.strict or record.kind is RANDOM
    return undefined_outside and not domain.low <= spec.range[0] <= spec.range[1] <= domain.high


def _refuses(record: Record, call: Call, draw: Callable[[Call], Call]) -> bool:
    try:
        evaluate(record, draw(call))
    except Exception as error:
        return isinstance(error, UNDEFINED)  # Anything else does not depend on the values, and is reported later.
    return False
