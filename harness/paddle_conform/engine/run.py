"""Run a case: every variant, in every mode, on every device."""

import re
import traceback
from collections.abc import Iterator

from msgspec.structs import replace

from paddle_conform.engine.foreign import ForeignTrial
from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.oracles import NothingToCompare
from paddle_conform.engine.trial import Trial
from paddle_conform.execute import observe, runtime
from paddle_conform.expand.variants import expand
from paddle_conform.judge import known
from paddle_conform.judge.verdict import Verdict, judge, judge_error
from paddle_conform.model.case import GIVEN, Case, Variant
from paddle_conform.model.errors import CaseError
from paddle_conform.model.observation import Observation
from paddle_conform.model.result import Finding, Result
from paddle_conform.model.versions import within
from paddle_conform.reference import registry
from paddle_conform.repro.script import repro_script

# A listed hang need not be waited for: its right answer would take a millisecond.
_KNOWN_HANG_SECONDS = 1.0
# After one of these, every later call in the process fails as well.
_STICKY_DEVICE_ERROR = re.compile(r"CUDA error|CUDNN error|CUBLAS error|cudaError")


def run_case(case: Case, test: str, gate: Gate, journal: Journal, label: str = "") -> list[Result]:
    """Return the case's results. `label` tells apart several cases of one test."""
    results = []
    try:
        for variant in expand(case, gate.kernel_dtypes(case.api), not gate.is_quick(case.foreign)):
            results += run_variant(variant, test, gate, journal, label)
    except Exception as error:
        failed = Result(f"{test}[{label}]" if label else test, test, case.api, None, None, None, None, "error", "")
        results.append(replace(failed, message=_blame_case(error), case=case.name))
        journal.add(results[-1])
    return results


def run_variant(variant: Variant, test: str, gate: Gate, journal: Journal, label: str = "") -> list[Result]:
    blanks = list(blank_results(variant, test, label, gate))
    trial = ForeignTrial(variant) if variant.case.foreign else Trial(variant)
    if not blanks or not (blanks[0].id in journal.results or trial.applies):
        return []
    return [journal.results.get(blank.id) or _run(trial, blank, gate, journal) for blank in blanks]


def blank_results(variant: Variant, test: str, label: str, gate: Gate) -> Iterator[Result]:
    case, form_of = variant.case, registry.base_of(variant.api)
    if not gate.wants_api(variant.api, form_of):
        return
    if gate.selection.dtypes and variant.dtype not in gate.selection.dtypes:
        return
    form = variant.api.removeprefix("paddle.") if variant.api and variant.api != case.api else ""
    parts = [label, form, variant.dtype, variant.input if variant.input != GIVEN else "", variant.situation]
    prefix = "".join(f"{part}," for part in parts if part)
    for device in gate.devices_for(test):
        kind = device.partition(":")[0]
        if any(kinds and kind not in kinds for kinds in (variant.devices, case.devices)):
            continue
        for mode in variant.modes:
            result_id = f"{test}[{prefix}{mode},{device}]"
            if gate.wants_mode(mode, case.foreign) and gate.wants_result(result_id):
                yield Result(
                    result_id,
                    test,
                    variant.api,
                    mode,
                    device,
                    variant.dtype,
                    oracle=None,
                    outcome="passed",
                    message="",
                    case=case.name,
                    input=variant.input,
                    situation=variant.situation,
                    form_of=form_of,
                )


def _run(trial: Trial, blank: Result, gate: Gate, journal: Journal) -> Result:
    version, versions = gate.environment.paddle, trial.variant.case.paddle
    excuses = gate.known.excuses(blank, version, trial.variant.case.foreign)
    blank = replace(blank, oracle=trial.oracle_name)
    if not within(version, versions):
        result = replace(blank, outcome="skipped", message=f"the case is for Paddle {versions}")
    elif blank.id in journal.deaths:
        seen = Observation(program=observe.plan(trial.planned, str(blank.mode), str(blank.device)))
        result = _concluded(trial, blank, Verdict([journal.deaths[blank.id]]), excuses, seen)
    else:
        hangs = any("timeout" in excuse.checks for excuse in excuses)
        with journal.attempt(blank.id, _KNOWN_HANG_SECONDS if hangs else None):
            result = _tried(trial, blank, excuses)
            # Still within the attempt, since damage to the heap may show in any allocation.
            if _may_have_done_damage(result, excuses):
                journal.add(result)
                journal.replace_worker()
    journal.add(result)
    return result


def _tried(trial: Trial, blank: Result, excuses: list[known.Excuse]) -> Result:
    assert blank.mode and blank.device
    device = blank.device
    try:
        seen = trial.observe(blank.mode, blank.device)
        if raises := trial.variant.raises:
            verdict = judge_error(raises, seen)
        else:
            verdict = judge(trial.oracle(blank.mode, seen), seen, trial.request.call)
            if blank.device != "cpu" and not seen.error:
                lacking = observe.missing_kernel(trial.request, blank.device)
                blank = replace(blank, fallback=lacking is not None)
                # A custom device may lack any kernel. Paddle's own GPU backend has those that its documents name.
                if lacking and device.startswith("gpu") and trial.has_declared_kernel(device):
                    verdict.findings.append(Finding("device", f"the CPU stood in for a lost kernel: {lacking}"))
        if seen.error and _STICKY_DEVICE_ERROR.search(str(seen.error)):
            verdict.behaviour["device error"] = "CUDA error"
    except NothingToCompare as reason:
        return replace(blank, outcome="skipped", message=str(reason))
    except Exception as error:
        return replace(blank, outcome="error", message=_blame_case(error))
    return _concluded(trial, blank, verdict, excuses, seen)


def _concluded(trial: Trial, blank: Result, verdict: Verdict, excuses: list[known.Excuse], seen: Observation) -> Result:
    outcome, message, names = trial.conclude(verdict.findings, excuses)
    shown = next((f for f in verdict.findings if outcome not in trial.without_script and str(f) in message), None)
    return replace(
        blank,
        outcome=outcome,
        message=message,
        findings=tuple(verdict.findings),
        known=names,
        ratio=float(f"{min(verdict.ratio, 1e300):.2g}") if verdict.ratio else None,
        behaviour=verdict.behaviour,
        unchecked=(*verdict.unchecked, *trial.variant.case.unchecked),
        unstable=any(excuse.varies for excuse in excuses),
        repro=repro_script(trial.variant, blank, shown, seen) if shown else None,
    )


def _may_have_done_damage(result: Result, excuses: list[known.Excuse]) -> bool:
    """A kernel that accepts an invalid call may write out of bounds, and bring down an innocent one later.

    That mere chance is worth a fork, and not the seconds that a spawned worker takes to start.
    """
    accepted = not runtime.starts_device() and any(finding.check == "not-raised" for finding in result.findings)
    return accepted or (
        any(excuse.deviation.unstable or (excuse.may_kill and result.findings) for excuse in excuses)
        or any(_STICKY_DEVICE_ERROR.search(f.text) for f in result.findings)
        or "device error" in result.behaviour
    )


def _blame_case(error: Exception) -> str:
    if isinstance(error, CaseError):
        return str(error)
    return "".join(traceback.format_exception(error, limit=-3)).strip()
