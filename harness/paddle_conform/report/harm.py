"""Tell whether one wrong result is worse than another."""

from collections.abc import Sequence

from paddle_conform.model.result import GATE_FAILURES, Finding, Result
from paddle_conform.report.conduct import cause, symptom

_SLIGHT, _ACCEPTS, _RAISES, _WRONG, _KILLS = range(5)
_HARM = {
    "not-raised": _ACCEPTS,
    "wrong-error": _SLIGHT,
    "missing": _RAISES,
    "raised": _RAISES,
    "gradient-raised": _RAISES,
    "crash": _KILLS,
    "timeout": _KILLS,
}
_ROUNDING = 1e-4  # of the largest right value
_GROWTH = 10


def worsening(old: Result, new: Result) -> str | None:
    """Say how `new` is worse, if it is."""
    if not old.findings or not new.findings or _as_listed_in_both(old, new):
        return None
    was, now = (max(map(_harm, result.findings)) for result in (old, new))
    if now != was:
        return f"worse: {symptom(old)} → {symptom(new)}" if now > was else None
    before = {(finding.check, finding.path) for finding in old.findings}
    if before < {(finding.check, finding.path) for finding in new.findings}:
        return f"worse: {symptom(old)} → {symptom(new)}"
    if any(_grew(old.findings, finding) for finding in new.findings):
        return f"worse: {symptom(new)}, by far more"
    if old.outcome == "known" and new.outcome in GATE_FAILURES and old.findings != new.findings:
        return None if all(_grew(new.findings, f) for f in old.findings) else f"worse: no longer {cause(old)}"
    return None


def _as_listed_in_both(old: Result, new: Result) -> bool:
    """Two sightings of an unstable deviation differ by chance."""
    unmarked = not any(finding.imprint for finding in (*old.findings, *new.findings))  # as 0.1.0 stored them
    varies = old.unstable or new.unstable or (unmarked and old.known == new.known)
    return old.outcome == new.outcome == "known" and varies and not set(old.known).isdisjoint(new.known)


def _harm(finding: Finding) -> int:
    size = finding.error if finding.overall is None else finding.overall
    return _HARM.get(finding.check, _SLIGHT if size is not None and size <= _ROUNDING else _WRONG)


def _grew(earlier: Sequence[Finding], finding: Finding) -> bool:
    """Tell whether a finding is far larger, or in far more elements, than the earlier ones of its check."""
    twins = [other for other in earlier if (other.check, other.path) == (finding.check, finding.path)]
    # How many elements miss a limit by a rounding error is chance.
    for measure in ("error", "overall", *(("wrong",) if _harm(finding) != _SLIGHT else ())):
        sizes = [getattr(other, measure) for other in twins]
        if sizes and all(sizes) and (getattr(finding, measure) or 0) >= _GROWTH * max(sizes):
            return True
    return False
