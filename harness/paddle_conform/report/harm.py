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
    if not old.findings or not new.findings:
        return None
    was, now = (max(map(_harm, result.findings)) for result in (old, new))
    if was != _SLIGHT and _vary_as_listed(old, new):
        return None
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


def _vary_as_listed(old: Result, new: Result) -> bool:
    """Two sightings of an unstable deviation differ by chance."""
    listed = old.outcome == new.outcome == "known" and not set(old.known).isdisjoint(new.known)
    return listed and (old.unstable or new.unstable)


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
