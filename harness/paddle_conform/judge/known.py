"""Decide whether findings are the known deviations that cover a result."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from paddle_conform.model.known import Deviation, Names, Where
from paddle_conform.model.result import Finding, Outcome, Result
from paddle_conform.model.versions import within

Conclusion = tuple[Outcome, str, tuple[str, ...]]  # with the message, and the names of the deviations involved

_FAILURES: dict[str, Outcome] = {"crash": "crashed", "timeout": "timeout"}
_TOLD_BY_TEXT = {"raised", "gradient-raised", "declared", "dtype"}


@dataclass(frozen=True)
class Listing:
    """One place of one deviation."""

    name: str
    deviation: Deviation
    where: Where

    def covers(self, result: Result, foreign: bool = False) -> bool:
        where = self.where
        named = _named(result.input, where.input) and _named(result.case, where.case)
        return (
            (named or (foreign and self._is_recognisable))
            and _named(result.dtype, where.dtype)
            # A traced function runs as a static program, with its faults.
            and (_named(result.mode, where.mode) or (result.mode == "to_static" and _named("static", where.mode)))
            and (_named(result.device, where.device) or _named(str(result.device).partition(":")[0], where.device))
        )

    @property
    def _is_recognisable(self) -> bool:
        """The failure alone tells this fault from others, so it is known in cases that no entry could name."""
        deviation = self.deviation
        # "." fits any error, so such an entry is told from others by its case and input alone.
        by_text = deviation.match not in (None, ".") and set(deviation.checks) <= _TOLD_BY_TEXT
        return not self.may_kill and (by_text or deviation.severity == "imprecise")

    def explains(self, finding: Finding) -> bool:
        deviation, where = self.deviation, self.where
        # Damaged memory that mostly ends the process now and then hangs it.
        hung_instead = deviation.unstable and finding.check == "timeout" and "crash" in deviation.checks
        return (
            (finding.check in deviation.checks or hung_instead)
            and (deviation.match is None or re.search(deviation.match, finding.text) is not None)
            and (finding.error is None or finding.error >= (where.min_error or 0))
            and (finding.error is None or where.max_error is None or finding.error <= where.max_error)
            and (finding.wrong is None or where.max_wrong is None or finding.wrong <= where.max_wrong)
        )

    @property
    def may_kill(self) -> bool:
        return self.deviation.unstable or bool(_FAILURES.keys() & set(self.deviation.checks))


def listings(deviations: Mapping[str, Deviation], api: str | None, form_of: str | None, version: str) -> list[Listing]:
    return [
        Listing(name, deviation, where)
        for name, deviation in deviations.items()
        for where in deviation.where
        if (_named(api, where.api) or (where.forms and form_of is not None and _named(form_of, where.api)))
        and within(version, where.paddle)
    ]


def conclude(findings: Sequence[Finding], covering: Sequence[Listing]) -> Conclusion:
    faults = [listing for listing in covering if listing.deviation.severity != "absent"]
    if not findings:
        unstable = [listing for listing in covering if listing.deviation.unstable]
        if unstable:
            return "known", "right this time, by chance", _names(unstable)
        return ("fixed", "a known deviation no longer occurs", _names(faults)) if faults else ("passed", "", ())
    explained = [next((listing for listing in covering if listing.explains(f)), None) for f in findings]
    used = [listing for listing in explained if listing]
    new = [finding for finding, listing in zip(findings, explained, strict=True) if not listing]
    if new:
        message = "\n".join(map(str, new))
        if others := set(_names(faults)) - set(_names(used)):
            message += f"\n(this is not the known deviation listed here: {', '.join(sorted(others))})"
        return _FAILURES.get(new[0].check, "failed"), message, _names(used)
    if absent := next((listing for listing in used if listing.deviation.severity == "absent"), None):
        return "skipped", f"{absent.deviation.reason} ({findings[0]})", _names(used)
    return "known", "\n".join(map(str, findings)), _names(used)


def _names(found: Iterable[Listing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(listing.name for listing in found))


def _named(value: str | None, names: Names) -> bool:
    if isinstance(names, str):
        return names in ("*", value) or ("*" in names and fnmatchcase(value or "", names))
    return any(_named(value, name) for name in names)
