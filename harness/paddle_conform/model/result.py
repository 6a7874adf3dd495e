"""A line of results.jsonl, and run.json. docs/results.md describes both."""

import re
from typing import Any, Literal

import msgspec

FORMAT_VERSION = 1

MODES = ("dygraph", "static", "to_static", "inference")
QUICK_MODES = ("dygraph", "static")  # They have no situations, and are the default for calls from other projects.

_BLOCK_LINES = 250
_SEPARATOR = re.compile(r"::|[\[/]")

Outcome = Literal["passed", "failed", "crashed", "timeout", "known", "fixed", "skipped", "error"]
GATE_FAILURES = ("failed", "crashed", "timeout", "error")

Check = Literal[
    "missing",
    "raised",
    "not-raised",
    "wrong-error",
    "structure",
    "shape",
    "dtype",
    "declared",
    "values",
    "special",
    "distribution",
    "mutation",
    "aliasing",
    "attachment",
    "gradient",
    "gradient-special",
    "gradient-raised",
    "device",
    "crash",
    "timeout",
    "assertion",
]


class Imprint(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A wrong result in a few numbers. judge/imprints.py makes and compares them."""

    digest: str  # of what must be just the same: integers, and where NaN and the infinities are
    sums: tuple[float, ...] = ()  # projections of the errors, and last their norm
    size: float = 0.0  # the logarithm of the largest value that is too small to show in its error
    leeway: float = 0.0  # how far the ordinary tolerance moves the sums
    slack: float = 0.0  # how much further they may move if the fault is itself a rounding error


class Finding(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One check that failed."""

    check: Check
    text: str
    path: str | None = None  # the output, or the input whose gradient or value is wrong
    index: tuple[int, ...] | None = None
    got: str | None = None
    wanted: str | None = None
    limit: float | None = None  # the difference allowed at `index`
    error: float | None = None  # the largest difference, relative to what it was judged against
    wrong: int | None = None  # how many elements
    parts: bool = False  # the values are complex, and the last index is 0 for the real part, 1 for the imaginary
    overall: float | None = None  # the largest difference, relative to the largest right value
    imprint: Imprint | None = None

    def __str__(self) -> str:
        return f"{self.check}: {self.text}"


class Result(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    test: str
    api: str | None
    mode: str | None
    device: str | None
    dtype: str | None
    oracle: str | None
    outcome: Outcome
    message: str
    case: str | None = None
    input: str | None = None
    situation: str | None = None  # left out for the plain call
    form_of: str | None = None  # the API of which `api` is a method, an in-place form, an alias or a layer
    findings: tuple[Finding, ...] = ()
    known: tuple[str, ...] = ()  # the known deviations that explain the findings, or that no longer occur
    ratio: float | None = None  # the worst error of an output, as a share of its limit
    behaviour: dict[str, str] = {}  # what Paddle was free to choose, for `diff` to compare
    fallback: bool = False  # the device has no kernel, and the CPU ran it
    unchecked: tuple[str, ...] = ()  # the checks that could not be made, each with its reason
    unstable: bool = False  # a known deviation says that what happens here varies from run to run
    repro: str | None = None


class Selection(msgspec.Struct, frozen=True):
    paths: tuple[str, ...] = ()
    apis: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    shard: tuple[int, int] | None = None


class Environment(msgspec.Struct, frozen=True):
    paddle: str
    commit: str
    files: str  # a stamp of the installed files, which changes when the build is replaced or edited
    devices: tuple[str, ...]
    python: str
    numpy: str
    platform: str
    flags: dict[str, str] | None = None  # the variables that the user set for Paddle; None if they were not recorded


class Run(msgspec.Struct):
    format: int
    suite: str  # the version of paddle-conform
    started: str
    selection: Selection
    cases: str  # a digest of the case files, references and known deviations
    environment: Environment | None = None
    finished: bool = False
    seconds: float = 0.0
    problem: str | None = None  # why the run is unfinished, when that is known
    counts: dict[str, Any] = {}


def other_flags(one: Environment, other: Environment) -> str:
    """Say in which flags two runs differ, if both recorded theirs."""
    if one.flags is None or other.flags is None:
        return ""
    pairs = {name: (one.flags.get(name), other.flags.get(name)) for name in sorted(one.flags | other.flags)}
    return ", ".join(
        f"{name} {was or 'unset'} against {now or 'unset'}" for name, (was, now) in pairs.items() if was != now
    )


def block_of(line: int) -> str:
    """Name the item that runs a line of recorded calls."""
    first = line - (line - 1) % _BLOCK_LINES
    return f"lines-{first}-{first + _BLOCK_LINES - 1}"


def holders_of(inner: str) -> list[str]:
    """Return an id, and those of the test, the file and the folders that it belongs to, the nearest first."""
    return [inner, *(inner[: found.start()] for found in reversed(list(_SEPARATOR.finditer(inner))))]
