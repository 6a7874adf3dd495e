"""`paddle-conform bisect`: find the first build on which a result is wrong."""

import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from packaging.version import Version

from paddle_conform.cli.elsewhere import folder_names, run_on
from paddle_conform.cli.selection import selection_of
from paddle_conform.environments.builds import Build, Release, build_of
from paddle_conform.environments.installer import InstallError, releases_between
from paddle_conform.model.errors import UsageError
from paddle_conform.record.store import RESULTS, StoredRun
from paddle_conform.report.changes import Change, change_of
from paddle_conform.report.conduct import conduct, gist
from paddle_conform.report.text import printable


def main(options: Namespace) -> int:
    selection_of(Namespace(**vars(options), paths=[options.id]))  # Before anything is installed.
    builds = _candidates([build_of(word) for word in (options.good, *options.later)])
    with tempfile.TemporaryDirectory(prefix="paddle-conform-") as scratch:
        search = _Search(options, builds, Path(scratch))
        good, bad = first_bad(len(builds), search.is_bad)
    if bad - good > 1:
        print(f"The first bad build is one of {', '.join(search.names[good + 1 : bad + 1])}")
        return 1
    change = search.regressions[bad][0]
    print(f"First bad: {search.words[bad]} (last good: {search.words[good]})")
    print(printable(f"    {change.id}\n    {change.new}"))
    return 0


def first_bad(count: int, is_bad: Callable[[int], bool | None]) -> tuple[int, int]:
    """Return the last good position and the first bad. Any between them could not be judged."""
    good, bad, untried = 0, count - 1, list(range(1, count - 1))
    while untried := [position for position in untried if good < position < bad]:
        middle = untried.pop(len(untried) // 2)
        match is_bad(middle):
            case True:
                bad = middle
            case False:
                good = middle
    return good, bad


def _candidates(builds: list[Build]) -> Sequence[Build]:
    match builds:
        case [Release(good) as oldest, Release(bad)]:
            if Version(good) >= Version(bad):
                raise UsageError(f"the good version, {good}, must be older than the bad one, {bad}")
            try:
                between = releases_between(Version(good), Version(bad), oldest.python)
            except InstallError as error:
                raise UsageError(f"cannot list the releases from {good} to {bad}:\n{error}") from None
            return [Release(version) for version in (good, *between, bad)]
    return builds


class _Search:
    """Checks both ends, and then follows the results that are right on the first build and not on the last."""

    def __init__(self, options: Namespace, builds: Sequence[Build], scratch: Path) -> None:
        self.options, self.builds, self.scratch = options, builds, scratch
        self.names = folder_names(builds)
        given = [options.good, *options.later]
        self.words = given if len(given) == len(builds) else self.names
        self.regressions: dict[int, list[Change]] = {}
        first, last = self._run(0), len(builds) - 1
        self.followed = {result.id: result for result in first.results if conduct(result) == "right"}
        if not self.followed:
            raise UsageError(printable(f"{self.words[0]} is not good: {gist(first.results[0])}"))
        print(f"{self.words[0]}: good")
        if not self._judge(last):
            raise UsageError(f"{self.words[last]} is not bad: nothing that is right on {self.words[0]} fails on it")
        self.followed = {change.id: self.followed[change.id] for change in self.regressions[last]}

    def is_bad(self, position: int) -> bool | None:
        try:
            return self._judge(position)
        except UsageError as error:
            print(f"{self.words[position]}: skipped: {error}", file=sys.stderr)
            return None

    def _judge(self, position: int) -> bool:
        results = [result for result in self._run(position).results if result.id in self.followed]
        changes = filter(None, (change_of(self.followed[result.id], result) for result in results))
        self.regressions[position] = [change for change in changes if change.kind == "regressed"]
        bad = bool(self.regressions[position])
        if not bad and not any(conduct(result) == "right" for result in results):
            raise UsageError(f"{self.options.id} could not be judged on {self.words[position]}")
        print(f"{self.words[position]}: {'bad' if bad else 'good'}")
        return bad

    def _run(self, position: int) -> StoredRun:
        stored = StoredRun(self.scratch / self.names[position])
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            run_on(self.builds[position], self.options, [self.options.id], stored.folder, log)
            if (stored.folder / RESULTS).exists() and stored.run.finished and stored.results:
                return stored
            log.seek(0)
            raise UsageError(f"the run on {self.words[position]} gave no result:\n{log.read().strip()}")
