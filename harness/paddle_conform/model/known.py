"""A known deviation: a cause that a person writes, and the expectations that pin it. See docs/known-deviations.md."""

from typing import Literal, NamedTuple

import msgspec

from paddle_conform.model.result import Check, Imprint, Result

EXPECTATIONS_FORMAT = 1

# Worst first. `strict` breaks no promise of the documentation. `absent` is no fault: that version lacks the feature.
Severity = Literal["crash", "wrong", "raises", "unchecked", "imprecise", "strict", "absent"]

Names = str | list[str]


class _Strict(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Where(_Strict, frozen=True):
    """Results that match every field given. A name may hold `*`."""

    api: Names
    forms: bool = True  # `api` stands for its methods, in-place forms, aliases and layers too
    case: Names = "*"
    input: Names = "*"
    dtype: Names = "*"
    mode: Names = "*"
    device: Names = "*"
    paddle: str | None = None
    min_error: float | None = None
    max_error: float | None = None
    max_wrong: int | None = None


class Sign(_Strict, frozen=True):
    """What stays the same in a finding from one run to the next."""

    check: Check
    path: str | None = None
    text: str | None = None
    error: float | None = None
    wrong: int | None = None
    imprint: Imprint | None = None


class Example(_Strict, frozen=True):
    id: str
    paddle: str
    text: str
    script: str | None = None


class Expectation(_Strict, frozen=True, kw_only=True):
    """What Paddle did in one result, in some modes and releases."""

    cause: str = ""  # its deviation's name, where the file does not give that otherwise
    api: str
    case: str | None = None
    input: str | None = None
    dtype: str | None = None
    modes: tuple[str | None, ...]
    device: str | None = None  # the kind
    paddle: str | None = None
    varies: bool = False  # runs disagree, so `signs` only say which checks of which outputs were seen to fail
    signs: tuple[Sign, ...] = ()
    example: Example | None = None


class Header(_Strict, frozen=True):
    """The first line of a file of expectations."""

    format: int
    releases: dict[str, list[str]]  # by kind of device: those that the version ranges were worked out from


class Deviation(_Strict, frozen=True, kw_only=True):
    severity: Severity
    reason: str
    link: str | None = None
    check: Check | list[Check]
    match: str | None = None  # a regular expression that the finding's text must contain
    unstable: bool = False  # Paddle reads memory that it does not own, so what happens varies
    in_python: bool = False  # the cause lies in Paddle's Python code, so it shows on every kind of device
    where: list[Where] = []
    expected: list[Expectation] = []

    @property
    def checks(self) -> list[Check]:
        return [self.check] if isinstance(self.check, str) else self.check

    @property
    def apis(self) -> set[str]:
        return {name for where in self.where for name in as_list(where.api)} | {e.api for e in self.expected}


class Place(NamedTuple):
    """A result, whatever file holds its case and whichever card ran it."""

    api: str
    case: str | None
    input: str | None  # or the situation, which always has the given input
    dtype: str | None
    mode: str | None
    device: str | None


def place_of(result: Result) -> Place:
    kind = result.device and result.device.partition(":")[0]
    return Place(str(result.api), result.case, result.situation or result.input, result.dtype, result.mode, kind)


def places_of(expected: Expectation) -> list[Place]:
    return [
        Place(expected.api, expected.case, expected.input, expected.dtype, m, expected.device) for m in expected.modes
    ]


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else names
