"""Which deviation explains each finding of some runs, by the files as they stand now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.load.known import read_deviations
from paddle_conform.model.known import Deviation, Place, place_of
from paddle_conform.model.result import GATE_FAILURES, Finding, Result
from paddle_conform.model.versions import release
from paddle_conform.record.store import StoredRun

Cause = tuple[Path, str]


@dataclass
class Sighting:
    """One result of one run."""

    release: str
    result: Result
    causes: list[Cause | None]  # of each finding
    listed: set[Cause]  # those that foretell a failure here

    def findings_of(self, cause: Cause | None) -> list[Finding]:
        return [finding for finding, its in zip(self.result.findings, self.causes, strict=True) if its == cause]

    @property
    def family(self) -> str:
        return self.result.form_of or str(self.result.api)


class Ledger:
    def __init__(self, runs: Iterable[StoredRun], files: list[Path]) -> None:
        self.files = {file: read_deviations(file) for file in files}
        self.releases: dict[str | None, set[str]] = defaultdict(set)  # by kind of device
        self.judged: dict[tuple[str, Place], list[Sighting]] = defaultdict(list)  # by release and place
        known = KnownFiles(files)
        causes = {id(entry): (file, name) for file, entries in self.files.items() for name, entry in entries.items()}
        for stored in runs:
            version = str(release(stored.run.environment.paddle)) if stored.run.environment else ""
            for result in stored.results:
                if not result.api or (result.outcome in ("error", "skipped") and not result.findings):
                    continue
                place, excuses = place_of(result), known.excuses(result, version)
                explaining = [next((e for e in excuses if e.explains(f)), None) for f in result.findings]
                # A run does not say which calls came from other projects. Those are excused by likeness alone.
                if None in explaining and result.outcome not in GATE_FAILURES and _is_foreign(known, result, version):
                    continue
                # What is excused without being listed here stays so, and is not pinned.
                if explaining and all(excuse and not excuse.foretold for excuse in explaining):
                    continue
                explained = [causes[id(excuse.deviation)] if excuse else None for excuse in explaining]
                listed = {causes[id(excuse.deviation)] for excuse in excuses if excuse.foretold}
                self.releases[place.device].add(version)
                self.judged[version, place].append(Sighting(version, result, explained, listed))

    def deviation(self, cause: Cause) -> Deviation:
        return self.files[cause[0]][cause[1]]

    def sightings(self) -> Iterator[Sighting]:
        return (sighting for sightings in self.judged.values() for sighting in sightings)

    def stale(self) -> list[Cause]:
        """Return the deviations that the runs were to show, and do not. An unstable one may, by chance."""
        listed = {cause for sighting in self.sightings() for cause in sighting.listed}
        seen = {cause for sighting in self.sightings() for cause in sighting.causes}
        return sorted(cause for cause in listed - seen if not self.deviation(cause).unstable)


def _is_foreign(known: KnownFiles, result: Result, version: str) -> bool:
    if known.is_bundled(result):
        return False
    excuses = known.excuses(result, version, foreign=True)
    return all(any(excuse.explains(finding) for excuse in excuses) for finding in result.findings)
