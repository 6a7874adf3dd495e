"""The Python test that is running now, for `APIBase` to report to."""

from dataclasses import dataclass, field
from functools import cache

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.load import project
from paddle_conform.model.result import Result, Selection


@dataclass
class RunningTest:
    id: str
    name: str
    gate: Gate
    journal: Journal | None = None  # None outside a worker
    calls: int = 0
    results: list[Result] = field(default_factory=list)


running: RunningTest | None = None


@cache
def _outside_pytest() -> RunningTest:
    return RunningTest("script", "script", Gate(Selection(), KnownFiles(project.known_files([]))))


def current() -> RunningTest:
    return running or _outside_pytest()
