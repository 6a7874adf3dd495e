"""Plant each fault in one API, and see whether its cases catch it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.run import blank_results, run_variant
from paddle_conform.engine.sandbox import call_in_worker
from paddle_conform.engine.trial import Trial
from paddle_conform.execute import lookup
from paddle_conform.expand.variants import expand
from paddle_conform.model import dtypes
from paddle_conform.model.case import GIVEN, Case, Variant
from paddle_conform.reference import registry
from paddle_conform.reference.record import Record
from paddle_conform.upkeep.faults import Fault, Traits, faults_for, planted


@dataclass(frozen=True)
class Strength:
    caught: list[str]
    survivors: list[str]
    dtypes: set[str]  # in which it is called


def measure(record: Record, cases: Iterable[Case], gate: Gate) -> Strength:
    _ = gate.environment  # Found out before the worker starts, so that the next API need not again.
    return call_in_worker(partial(_measure, record.name, list(cases), gate), gate.timeout)


def _measure(api: str, cases: list[Case], gate: Gate, journal: Journal) -> Strength:
    record = registry.find(api)
    assert record is not None
    variants = [
        variant
        for case in cases
        for variant in expand(case)
        if variant.call.api == record.name and variant.devices is None and not _dangerous(variant, gate)
    ]
    caught: list[str] = []
    survivors: list[str] = []
    for fault in faults_for(_traits(record, variants)):
        (caught if any(_catches(variant, fault, gate, journal) for variant in variants) else survivors).append(
            fault.name
        )
    return Strength(caught, survivors, {str(variant.dtype) for variant in variants if not variant.raises})


def _traits(record: Record, variants: list[Variant]) -> Traits:
    given = [variant for variant in variants if variant.input == GIVEN and not variant.raises]
    outputs = {name for variant in given if (answer := Trial(variant).answer) for name in answer.dtypes.values()}
    tensors = [tensor for variant in given for tensor in variant.call.tensors.values()]
    differentiable = any(tensor.grad for tensor in tensors) and any(map(dtypes.is_inexact, outputs))
    return Traits(record, frozenset(tensor.dtype for tensor in tensors), frozenset(outputs), differentiable)


def _dangerous(variant: Variant, gate: Gate) -> bool:
    """Tell whether it is listed as a crash, which would prove nothing about a planted fault."""
    blanks, version = blank_results(variant, "", "", gate), gate.environment.paddle
    return any(excuse.may_kill for blank in blanks for excuse in gate.known.excuses(blank, version))


def _catches(variant: Variant, fault: Fault, gate: Gate, journal: Journal) -> bool:
    if not fault.trigger(variant):
        return False
    target = planted(fault, variant.call.target or lookup.as_function(str(variant.call.api)))
    # Dygraph is enough, and cheapest, for a fault that is in both modes.
    for mode in [mode for mode in variant.modes if mode == (fault.mode or variant.modes[0])]:
        sound = replace(variant, modes=(mode,))
        faulty = replace(sound, call=replace(variant.call, target=target))
        if _fails(faulty, fault.name, gate, journal) and not _fails(sound, "sound", gate, journal):
            return True
    return False


def _fails(variant: Variant, label: str, gate: Gate, journal: Journal) -> bool:
    results = run_variant(variant, f"{variant.case.api} {variant.case.name}", gate, journal, label)
    return any(result.outcome in ("failed", "crashed", "timeout") for result in results)
