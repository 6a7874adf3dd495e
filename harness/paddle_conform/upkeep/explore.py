"""Search for failing calls: the API's cases with other sizes, options and values from its declared domain."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.run import run_case
from paddle_conform.engine.sandbox import JobFailed, Sandbox
from paddle_conform.expand.draw import domain_of, draw, pinned_dtype
from paddle_conform.expand.variants import dtypes_of
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Case, TensorSpec
from paddle_conform.model.result import Finding, Result
from paddle_conform.model.tree import leaves
from paddle_conform.reference.domains import Interval
from paddle_conform.reference.evaluate import UNDEFINED
from paddle_conform.reference.record import ELEMENTWISE, RANDOM, Record

_MOST_ELEMENTS = 200
_HANG_SECONDS = 5
_REACH = 2.0**12


@dataclass(frozen=True)
class Discovery:
    case: Case
    result: Result
    finding: Finding


class _Found(Exception):
    pass


class _OutOfTime(BaseException):
    """Not an Exception, which Hypothesis would take for a failure to shrink."""


class Explorer:
    def __init__(self, record: Record, templates: list[Case], gate: Gate) -> None:
        self.record, self.gate = record, gate
        self.templates = [case for case in templates if _is_template(case, record)]
        self.known = gate.known.of(record.name, gate.environment.paddle)
        self.sandbox = Sandbox(partial(_perform, gate), _HANG_SECONDS)
        self.calls = 0
        self._reported: set[str] = set()

    def search(self, seconds: float, first_seed: int) -> Iterator[Discovery]:
        """Yield a smallest call for each check that can be made to fail."""
        deadline = time.monotonic() + seconds
        try:
            for round_seed in range(first_seed, first_seed + 10**6):
                if time.monotonic() > deadline:
                    return
                if found := self._one_round(round_seed, deadline, deadline + seconds / 2):
                    self._reported.add(found.finding.check)
                    yield found
        finally:
            self.sandbox.close()

    def _one_round(self, round_seed: int, deadline: float, shrink_deadline: float) -> Discovery | None:
        found: list[Discovery] = []

        @seed(round_seed)
        @settings(
            max_examples=200,
            database=None,
            deadline=None,
            phases=(Phase.generate, Phase.shrink),
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
        )
        @given(st.data())
        def probe(data: st.DataObject) -> None:
            if time.monotonic() > (shrink_deadline if found else deadline):
                raise _OutOfTime
            case = self._generate(data)
            news = self._failures(case) if case else []
            # Shrinking must stay with the fault that it started from.
            if discovery := next((d for d in news if not found or d.finding.check == found[0].finding.check), None):
                found.append(discovery)
                raise _Found

        with suppress(_Found, _OutOfTime, HypothesisException):
            probe()
        return min(reversed(found), key=lambda discovery: _size(discovery.case), default=None)

    def _failures(self, case: Case) -> list[Discovery]:
        self.calls += 1
        try:
            results = self.sandbox.run(case)[0].results.values()
        except JobFailed:
            return []  # The reference, not Paddle, died or hung on this call.
        return [
            Discovery(case, result, finding)
            for result in results
            for finding in result.findings
            if finding.check not in self._reported and not self.known.resembles(finding)
        ]

    def _generate(self, data: st.DataObject) -> Case | None:
        template = data.draw(st.sampled_from(self.templates))
        usable = [name for name in dtypes_of(template, self.record) if name not in self.record.gpu_dtypes]
        dtype = data.draw(st.sampled_from(usable or [None]))
        call = _with_other_options(data, template.call)
        specs = {path: spec for path, spec in leaves(call.args, TensorSpec).items() if spec.value is None}
        sizes = {size: data.draw(st.sampled_from([1, 2, 3, size, 5, 9, 0])) for s in specs.values() for size in s.shape}
        rank = data.draw(st.integers(0, 3)) if self.record.kind is ELEMENTWISE else None
        specs = {path: replace(spec, shape=tuple(sizes[n] for n in spec.shape)[:rank]) for path, spec in specs.items()}
        if any(math.prod(spec.shape) > _MOST_ELEMENTS for spec in specs.values()):
            return None
        try:
            drawn = draw(call.substitute(specs), self.record, dtype, data.draw(st.integers(0, 99)), False).tensors
        except UNDEFINED:
            return None
        literal = {}
        for path, spec in specs.items():
            domain, tensor = domain_of(self.record, path), drawn[path]
            free = isinstance(domain, Interval) and tensor.dtype == dtype and not spec.range
            values = _with_other_values(data, tensor.array, domain) if free else tensor.array  # type: ignore[arg-type]
            literal[path] = replace(spec, value=values, range=None, dtype=pinned_dtype(spec, domain))
        call = call.substitute(literal)
        return replace(template, name="found", call=call, dtypes=dtype and (dtype,), derive=False, verbatim=True)  # type: ignore[arg-type]


def _perform(gate: Gate, case: Case, journal: Journal) -> None:
    run_case(case, "explore", gate, journal)


def _is_template(case: Case, record: Record) -> bool:
    # A statistical test needs the large samples of the case as it is written.
    return case.call.api == record.name and not (case.raises or case.expect or record.kind is RANDOM)


def _with_other_options(data: st.DataObject, call: Call) -> Call:
    def other(path: str, leaf: Any) -> Any:
        if isinstance(leaf, bool):
            return leaf ^ data.draw(st.booleans())
        if isinstance(leaf, int) and "." not in path.removeprefix("init."):
            return leaf + data.draw(st.sampled_from([0, 1, -1] if leaf > 1 or "ax" in path else [0, 1]))
        if isinstance(leaf, float) and leaf % 1:
            return leaf / data.draw(st.sampled_from([1, 2, 8]))
        return leaf

    return call.map(other)


def _with_other_values(data: st.DataObject, drawn: np.ndarray, domain: Interval) -> np.ndarray:
    """Start from a constant or from the usual draw, and set a few elements to anything in the domain."""
    name = dtypes.name_of(drawn.dtype)
    if not drawn.size or name not in dtypes.REAL:
        return drawn
    low, high = max(domain.low, -_REACH), min(domain.high, _REACH)
    element: st.SearchStrategy[Any] = st.integers(math.floor(low), math.ceil(high))
    if name in dtypes.FLOAT:
        element |= st.floats(low, high).map(lambda value: float(np.float32(value))).filter(lambda v: abs(v) > 2**-30)
    element = element.filter(domain.contains)
    values = drawn.copy() if data.draw(st.booleans()) else np.full_like(drawn, data.draw(element))
    for position, value in data.draw(st.dictionaries(st.integers(0, drawn.size - 1), element, max_size=4)).items():
        values.flat[position] = value
    return values


def _size(case: Case) -> int:
    return sum(math.prod(spec.shape) for spec in case.call.find(TensorSpec).values())
