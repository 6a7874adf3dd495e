"""Every check of one observation, in order."""

from dataclasses import dataclass, field

import numpy as np
import pytest
from msgspec.structs import replace

from paddle_conform.judge import imprints, links, outputs, slopes
from paddle_conform.judge.directions import DirectionalCheck
from paddle_conform.judge.oracle import Oracle
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Raises
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding
from paddle_conform.reference.evaluate import UNDEFINED


@dataclass
class Verdict:
    findings: list[Finding] = field(default_factory=list)
    ratio: float | None = None
    behaviour: dict[str, str] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)


def judge_error(raises: Raises, seen: Observation) -> Verdict:
    if seen.missing:
        return Verdict([Finding("missing", seen.missing)])
    if seen.error and seen.unprepared:
        return Verdict([Finding("raised", f"{describe(seen.error)} (not from the call under test)")])
    wanted = " or ".join(kind.__name__ for kind in raises.types)
    wanted += f" matching {raises.match!r}" if raises.match else ""
    try:
        with pytest.raises(raises.types, match=raises.match) as caught:
            if seen.error:
                raise seen.error
    except pytest.fail.Exception:
        returned = imprints.of_values([*seen.outputs.values(), *seen.gradients.values()])
        return Verdict([Finding("not-raised", f"the call returned; wanted {wanted}", wanted=wanted, imprint=returned)])
    except Exception:
        got = describe(seen.error or Exception())
        return Verdict([Finding("wrong-error", f"got {got}; wanted {wanted}", got=got, wanted=wanted)])
    return Verdict(behaviour={"raises": caught.typename})


def judge(oracle: Oracle, seen: Observation, call: Call) -> Verdict:
    if seen.missing:
        return Verdict([Finding("missing", seen.missing)])
    if seen.error:
        return Verdict([Finding("raised", describe(seen.error))])
    if layout := list(outputs.check_layout(oracle, seen)):
        return _judge_misshapen(oracle, seen, layout)
    verdict = Verdict(unchecked=[f"gradient: {seen.unjudged}"] if seen.unjudged else [])
    with np.errstate(all="ignore"):
        verdict.findings += outputs.check_dtypes(oracle, seen)
        wrong_values, verdict.ratio = outputs.check_values(oracle, seen)
        verdict.findings += wrong_values
        verdict.findings += outputs.check_inputs(oracle, seen, call)
        if seen.misplaced:
            verdict.findings.append(Finding("device", seen.misplaced))
        if seen.gradient_error:
            verdict.findings.append(Finding("gradient-raised", describe(seen.gradient_error)))
        if oracle.answer.tests and seen.gradients:
            verdict.unchecked.append("gradient: the result is random, and the reference has no sample to differentiate")
        for path in seen.gradients if seen.upstream and not oracle.answer.tests else ():
            _judge_gradient(oracle, seen, call, path, verdict)
        if oracle.name in ("reference", "statistical") and not oracle.brief:
            verdict.findings += links.check_memory(oracle, seen)
            # A gradient that is missing has been reported as such.
            if not any(finding.check.startswith("gradient") for finding in verdict.findings):
                verdict.findings += links.check_autograd(oracle, seen, call)
    if free := [value for path, value in seen.outputs.items() if path not in oracle.answer.dtypes]:
        names = {dtypes.name_of(value.dtype) for value in free if isinstance(value, np.ndarray)}
        verdict.behaviour |= {"dtype": ", ".join(sorted(names))} if names else {}
    return verdict


@np.errstate(all="ignore")
def _judge_misshapen(oracle: Oracle, seen: Observation, layout: list[Finding]) -> Verdict:
    """Judge the outputs that can be. Of the others, and of the gradients, the findings keep an imprint."""
    answer = oracle.answer
    named = {finding.path for finding in layout}
    misshapen = answer.outputs.keys() | seen.outputs.keys() if None in named else set(filter(None, named))
    rest = [value for path, value in seen.outputs.items() if path in misshapen or answer.invariants]
    # A result that is not unique, such as an eigenvector, may have another sign on another processor.
    rest = [abs(value) if answer.invariants and isinstance(value, np.ndarray) else value for value in rest]
    imprint = imprints.of_values([*rest, *seen.gradients.values()])
    findings, ratio = outputs.check_values(oracle, seen, misshapen)
    findings += [finding for finding in outputs.check_dtypes(oracle, seen) if finding.path not in misshapen]
    if seen.gradient_error:
        findings.append(Finding("gradient-raised", describe(seen.gradient_error)))
    return Verdict([*(replace(finding, imprint=imprint) for finding in layout), *findings], ratio)


def _judge_gradient(oracle: Oracle, seen: Observation, call: Call, path: str, verdict: Verdict) -> None:
    array = call.tensors[path].array
    got = seen.gradients[path]
    # No gradient is Paddle's way of saying zero.
    got = np.zeros_like(array) if got is None else got
    if (got.shape, got.dtype) != (array.shape, array.dtype):
        given, wanted = f"{got.dtype} {list(got.shape)}", f"{array.dtype} {list(array.shape)}"
        text = f"gradient of {path} is {given}, wanted {wanted}"
        verdict.findings.append(Finding("gradient", text, path, None, given, wanted, imprint=imprints.of_values([got])))
        return
    if not array.size:
        return
    try:
        if slopes.applies(oracle, path, seen.upstream):
            findings, at_kinks = slopes.check(oracle, path, got, seen.upstream["output"])
            verdict.behaviour |= {f"gradient of {path} at kinks": at_kinks} if at_kinks else {}
        else:
            check = DirectionalCheck(oracle, path, got, seen.upstream)
            findings = check.findings()
            verdict.unchecked += [f"gradient of {path}: {check.unchecked}"] if check.unchecked else []
    except UNDEFINED as refusal:
        # The input is on the border of what is valid, such as a probability of exactly 1.
        verdict.unchecked.append(f"gradient of {path}: {describe(refusal)}")
        return
    verdict.findings += findings
