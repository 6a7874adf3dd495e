"""What Paddle did in one result, whatever the gate made of it."""

from typing import Literal

from paddle_conform.model.result import Finding, Result

# `lucky`: an unstable deviation that was right by chance. `absent`: the release lacks the feature.
Conduct = Literal["right", "wrong", "lucky", "absent", "unjudged"]

_RAISING = {
    "raised": "raises {}",
    "gradient-raised": "the gradient raises {}",
    "wrong-error": "wrong error: {}",
}
_IN_WORDS = {
    "missing": "the API is missing",
    "not-raised": "accepts an invalid call",
    "structure": "wrong outputs",
    "declared": "wrong static shape or dtype",
    "special": "wrong NaN or inf",
    "mutation": "changes an input",
    "gradient-special": "wrong NaN or inf in a gradient",
    "crash": "crashes",
    "timeout": "hangs",
    "assertion": "an assertion fails",
}


def conduct(result: Result) -> Conduct:
    match result.outcome:
        case "passed" | "fixed":
            return "right"
        case "known":
            return "wrong" if result.findings else "lucky"
        case "skipped":
            return "absent" if result.findings else "unjudged"
        case "error":
            return "unjudged"
    return "wrong"


def is_judged(result: Result) -> bool:
    return result.outcome not in ("skipped", "error")


def symptom(result: Result) -> str:
    """Say how a result fails, without the details that differ from one input to the next."""
    return ", ".join(sorted({_symptom(finding) for finding in result.findings})) or result.outcome


def _symptom(finding: Finding) -> str:
    if finding.check in _RAISING:
        return _RAISING[finding.check].format((finding.got or finding.text).partition(":")[0])
    return _IN_WORDS.get(finding.check, f"wrong {finding.check}")


def cause(result: Result) -> str:
    """Name the known deviations behind a failure, or else its symptom."""
    return ", ".join(result.known) if result.known and result.outcome in ("known", "skipped") else symptom(result)


def gist(result: Result) -> str:
    """Say in a line what Paddle did."""
    if conduct(result) == "right":
        return "right"
    text = str(result.findings[0]) if result.findings else result.message or result.outcome
    return text.strip().partition("\n")[0]
