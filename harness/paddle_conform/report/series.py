"""Runs in a row, oldest first: the columns of a report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path

from packaging.version import Version

from paddle_conform.model.result import GATE_FAILURES
from paddle_conform.model.versions import release
from paddle_conform.record.store import RUN, StoredRun
from paddle_conform.report.changes import Change
from paddle_conform.report.comparison import Comparison, Group, devices_of, grouped
from paddle_conform.report.conduct import cause, conduct, gist, is_judged


@dataclass(frozen=True)
class Column:
    name: str
    stored: StoredRun

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(result.outcome for result in self.stored.results)

    @property
    def release(self) -> str | None:
        """The version, if `matrix` ran it by that name. Any other run may be of a build that only claims it."""
        return self.name if self.name == _version(self.stored) == self.stored.folder.name else None

    @property
    def devices(self) -> str:
        return ", ".join(devices_of(self.stored.run))

    @property
    def gate(self) -> str:
        if not self.stored.run.finished:
            return "unfinished"
        if any(self.counts[outcome] for outcome in GATE_FAILURES):
            return "failed"
        return "passed" if self.counts.total() > self.counts["skipped"] else "untested"

    @cached_property
    def failures(self) -> list[Group]:
        """What fails the gate, as changes from the right answer."""
        return grouped(
            Change("regressed", r.id, r.api, cause(r), None, gist(r), r.form_of, r.mode, r.device, r.dtype, r.outcome)
            for r in self.stored.results
            if r.outcome in GATE_FAILURES
        )

    @cached_property
    def tested(self) -> set[str]:
        return {result.api for result in self.stored.results if result.api and is_judged(result)}

    @cached_property
    def right(self) -> set[str]:
        return {result.id for result in self.stored.results if conduct(result) == "right"}

    @cached_property
    def deviations(self) -> Counter[str]:
        return Counter(name for result in self.stored.results if result.outcome == "known" for name in result.known)


class Series:
    def __init__(self, runs: Sequence[StoredRun], missing: Sequence[str] = ()) -> None:
        self.columns = [Column(name, run) for name, run in zip(_names(runs), runs, strict=True)]
        self.steps = [Comparison(old.stored, new.stored, old.name, new.name) for old, new in pairwise(self.columns)]
        self.missing = missing  # builds that were asked for and gave no run

    def mended_in(self, group: Group, since: Column) -> str | None:
        """Name the run from which on all of a group's results are right again."""
        later = self.columns[self.columns.index(since) + 1 :]
        mended = list(takewhile(lambda column: all(c.id in column.right for c in group.changes), reversed(later)))
        return mended[-1].name if mended else None


def find_runs(folders: Iterable[Path]) -> list[StoredRun]:
    """Take runs in the order given, and those inside a matrix's folder by version."""
    runs = []
    for folder in folders:
        inside = [] if (folder / RUN).exists() else [StoredRun(file.parent) for file in folder.glob(f"*/{RUN}")]
        runs += sorted(inside, key=_age) or [StoredRun(folder)]
    return runs


def _version(stored: StoredRun) -> str | None:
    return stored.run.environment.paddle if stored.run.environment else None


def _age(stored: StoredRun) -> tuple[Version, Version, str, Path]:
    version = _version(stored) or "0"
    return release(version), Version(version), stored.run.started, stored.folder


def _names(runs: Sequence[StoredRun]) -> list[str]:
    """Name runs by their versions; by their folders where versions do not tell them apart."""
    for naming in (
        lambda stored: _version(stored) or stored.folder.name,
        lambda stored: stored.folder.resolve().name,
    ):
        names = [naming(stored) for stored in runs]
        if len(set(names)) == len(names):
            return names
    return [str(stored.folder) for stored in runs]
