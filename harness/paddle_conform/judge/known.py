"""Decide whether findings are known deviations. docs/known-deviations.md gives the rules."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from typing import Literal

from paddle_conform.judge import signs
from paddle_conform.model.known import Deviation, Expectation, Names, Place, Sign, Where, place_of, places_of
from paddle_conform.model.result import Finding, Outcome, Result
from paddle_conform.model.versions import within

Conclusion = tuple[Outcome, str, tuple[str, ...]]  # with the message, and the names of the deviations involved
# Whose call it is: of the bundled suite, of a user's own case, or from another project's file.
Origin = Literal["bundled", "own", "foreign"]

_FAILURES: dict[str, Outcome] = {"crash": "crashed", "timeout": "timeout"}
_TOLD_BY_TEXT = {"raised", "gradient-raised", "declared", "dtype"}
# What is converted runs as a static program, with its faults. The bundled cases have each mode on record.
_RUNS_THE_KERNELS_OF = {"to_static": ("static",), "inference": ("static",)}
_MOST_ROUNDING = 1e-4  # of the largest right value
_BEYOND_ANY_ROW = 100  # A gradient's `error` is that of its first wrong element. The whole may be this much worse.
_ROUNDING_SPREAD = 4  # how much larger a rounding error may be at other values


@dataclass(frozen=True)
class Excuse:
    """What one deviation allows in one result."""

    name: str
    deviation: Deviation
    explains: Callable[[Finding], bool]
    checks: Sequence[str]  # those that it may explain
    foretold: bool = True  # it was listed for this very result, so being right is news
    varies: bool = False

    @property
    def may_kill(self) -> bool:
        return self.deviation.unstable or any(check in _FAILURES for check in self.checks)


@dataclass(frozen=True)
class _Pin:
    name: str
    deviation: Deviation
    expected: Expectation
    bundled: bool

    def is_for(self, device: str | None) -> bool:
        return self.deviation.in_python or self.expected.device == device

    def excuse(self, explains: Callable[["_Pin", Finding], bool], foretold: bool) -> Excuse:
        varies = self.expected.varies
        checks = self.deviation.checks if varies else [sign.check for sign in self.expected.signs]
        return Excuse(self.name, self.deviation, partial(explains, self), checks, foretold, varies and foretold)


class Known:
    """The deviations of one API on one release."""

    def __init__(self, api: str, family: Sequence[str], version: str) -> None:
        """`family` has the API that this one is a form of, or else itself, and then that one's forms."""
        self._api, self._base, self._family, self._version = api, family[0], set(family), version
        self._rows: list[tuple[str, Deviation, Where]] = []
        self._at: dict[Place, list[_Pin]] = defaultdict(list)  # without the device
        self._of_family: dict[tuple[str | None, str | None], list[_Pin]] = defaultdict(list)  # by dtype and mode

    def add(self, deviations: Mapping[str, Deviation], bundled: bool = False) -> None:
        for name, deviation in deviations.items():
            self._rows += [(name, deviation, where) for where in deviation.where if self._is_named_by(where)]
            for expected in deviation.expected:
                if expected.api in self._family and within(self._version, expected.paddle):
                    for place in places_of(expected):
                        pin = _Pin(name, deviation, expected, bundled)
                        self._at[place._replace(device=None)].append(pin)
                        self._of_family[place.dtype, place.mode].append(pin)

    def _is_named_by(self, where: Where) -> bool:
        named = is_named(self._api, where.api) or (where.forms and is_named(self._base, where.api))
        return named and within(self._version, where.paddle)

    def excuses(self, result: Result, origin: Origin) -> list[Excuse]:
        if not self._rows and not self._at:
            return []
        place = place_of(result)
        modes = (place.mode, *_RUNS_THE_KERNELS_OF.get(place.mode or "", ()))
        found = [
            # A user's case may share its name with a bundled one, and be another call.
            pin.excuse(_is_recorded, foretold=mode == place.mode and (origin == "bundled" or not pin.bundled))
            for mode in (modes[:1] if origin == "bundled" else modes)
            for pin in self._at.get(place._replace(mode=mode, device=None), ())
            if pin.is_for(place.device)
        ]
        for name, deviation, where in self._rows:
            found += _by_row(name, deviation, where, result, modes, origin)
        for mode in modes if origin != "bundled" else ():
            for pin in self._of_family.get((place.dtype, mode), ()):
                if pin.is_for(place.device) and (pin.bundled or origin == "foreign"):
                    found += _by_likeness(pin, place)
        return found

    def _deviations(self) -> Iterator[tuple[Deviation, Sequence[Sign], float | None]]:
        yield from ((deviation, (), where.max_error) for _, deviation, where in self._rows)
        yield from ((pin.deviation, pin.expected.signs, None) for pins in self._at.values() for pin in pins)

    @property
    def may_kill(self) -> bool:
        return any(d.unstable or _FAILURES.keys() & set(d.checks) for d, _, _ in self._deviations())

    def resembles(self, finding: Finding) -> bool:
        """A loose test for a search, whose calls no deviation can name."""
        return any(
            fits(deviation, finding)
            and (finding.error or 0) <= 10 * (max([bound or 0, *(sign.error or 0 for sign in seen)]) or math.inf)
            for deviation, seen, bound in self._deviations()
        )


def fits(deviation: Deviation, finding: Finding) -> bool:
    """Tell whether a finding is of the kind that a cause describes."""
    # Damaged memory that mostly ends the process now and then hangs it.
    hung_instead = deviation.unstable and finding.check == "timeout" and "crash" in deviation.checks
    return (finding.check in deviation.checks or hung_instead) and bool(re.search(deviation.match or "", finding.text))


def _is_recorded(pin: _Pin, finding: Finding) -> bool:
    expected = pin.expected
    if expected.varies:
        paths = {sign.path for sign in expected.signs} - {None}
        return fits(pin.deviation, finding) and (not paths or finding.path in (None, *paths))
    # A call that damages memory may raise the same error in every recorded run, and still end the process in the next.
    if pin.deviation.unstable and finding.check in _FAILURES:
        return fits(pin.deviation, finding)
    seen, rounding = signs.sign_of(finding), pin.deviation.severity == "imprecise"
    recorded = any(signs.same(sign, seen, rounding) for sign in expected.signs)
    # Only the first line of an assertion is recorded, and that may say little.
    return recorded and (finding.check != "assertion" or fits(pin.deviation, finding))


def _by_likeness(pin: _Pin, place: Place) -> Iterator[Excuse]:
    """In a call that was never recorded, only the failure itself can identify a fault."""
    if pin.expected.input == place.input != "given":
        yield pin.excuse(_is_alike, foretold=False)
    elif not pin.deviation.unstable:
        yield Excuse(pin.name, pin.deviation, partial(_is_told_apart, pin), (), foretold=False)


def _is_alike(pin: _Pin, finding: Finding) -> bool:
    """A derived input is much the same in every case of an API."""
    if pin.expected.varies:
        return _is_recorded(pin, finding)
    seen = signs.sign_of(finding)
    return any(signs.alike(sign, seen) for sign in pin.expected.signs) or _is_told_apart(pin, finding)


def _is_told_apart(pin: _Pin, finding: Finding) -> bool:
    errors = [sign.error or 0.0 for sign in pin.expected.signs if sign.check == finding.check]
    if not errors or not _identifies(pin.deviation, finding):
        return False
    return (finding.error or 0) <= _ROUNDING_SPREAD * max(errors)


def _identifies(deviation: Deviation, finding: Finding) -> bool:
    """An error does by its text, and a loss of precision by being slight."""
    if finding.check in _TOLD_BY_TEXT:
        return deviation.match not in (None, ".") and fits(deviation, finding)
    slight = finding.overall is not None and finding.overall <= _MOST_ROUNDING
    return slight and deviation.severity == "imprecise" and finding.check in deviation.checks


def _by_row(
    name: str, deviation: Deviation, where: Where, result: Result, modes: Sequence[str | None], origin: Origin
) -> Iterator[Excuse]:
    devices = (result.device, str(result.device).partition(":")[0])
    if not (
        is_named(result.dtype, where.dtype)
        and any(is_named(mode, where.mode) for mode in modes)
        and (deviation.in_python or any(is_named(device, where.device) for device in devices))
    ):
        return

    def is_within_bounds(finding: Finding) -> bool:
        return (
            fits(deviation, finding)
            and (finding.error is None or finding.error >= (where.min_error or 0))
            and (finding.error is None or where.max_error is None or finding.error <= where.max_error)
            and (deviation.unstable or (finding.overall or 0) <= _BEYOND_ANY_ROW * max(where.max_error or math.inf, 1))
            and (finding.wrong is None or where.max_wrong is None or finding.wrong <= where.max_wrong)
        )

    inputs = (result.input, result.situation or result.input)
    named = any(is_named(name, where.input) for name in inputs) and is_named(result.case, where.case)
    # A row for every case was not written with another project's calls in mind.
    if named and (origin != "foreign" or where.case != "*" or deviation.severity != "imprecise"):
        foretold = origin != "foreign" or where.case != "*"
        yield Excuse(name, deviation, is_within_bounds, deviation.checks, foretold, deviation.unstable and foretold)
    elif origin == "foreign" and not deviation.unstable:
        yield Excuse(name, deviation, lambda f: is_within_bounds(f) and _identifies(deviation, f), (), foretold=False)


def conclude(findings: Sequence[Finding], excuses: Sequence[Excuse]) -> Conclusion:
    faults = [excuse for excuse in excuses if excuse.foretold and excuse.deviation.severity != "absent"]
    if not findings:
        if varying := [excuse for excuse in faults if excuse.varies]:
            return "known", "right this time, by chance", _names(varying)
        return ("fixed", "a known deviation no longer occurs", _names(faults)) if faults else ("passed", "", ())
    explained = [next((excuse for excuse in excuses if excuse.explains(f)), None) for f in findings]
    used = [excuse for excuse in explained if excuse]
    new = [finding for finding, excuse in zip(findings, explained, strict=True) if not excuse]
    if new:
        message = "\n".join(map(str, new))
        if others := set(_names(faults)) - set(_names(used)):
            message += f"\n(this is not the known deviation listed here: {', '.join(sorted(others))})"
        return _FAILURES.get(new[0].check, "failed"), message, _names(used)
    if absent := next((excuse for excuse in used if excuse.deviation.severity == "absent"), None):
        return "skipped", f"{absent.deviation.reason} ({findings[0]})", _names(used)
    return "known", "\n".join(map(str, findings)), _names(used)


def _names(found: Iterable[Excuse]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(excuse.name for excuse in found))


def is_named(value: str | None, names: Names) -> bool:
    if isinstance(names, str):
        return names in ("*", value) or ("*" in names and fnmatchcase(value or "", names))
    return any(is_named(value, name) for name in names)
