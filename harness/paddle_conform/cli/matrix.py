"""`paddle-conform matrix`: a run on each of several builds, and the page that compares them."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from paddle_conform.cli.elsewhere import folder_names, run_on
from paddle_conform.cli.report import PAGE, write_page
from paddle_conform.cli.selection import selection_of
from paddle_conform.environments.builds import Build, find_build
from paddle_conform.model.errors import UsageError
from paddle_conform.record.store import RUN, StoredRun
from paddle_conform.report.series import Series
from paddle_conform.report.text import describe_counts


def main(options: Namespace) -> int:
    builds, paths = _builds_and_paths(options)
    if options.resume and not options.out:
        raise UsageError("name the matrix to resume with --out")
    out = options.out or Path("reports", f"matrix-{datetime.now():%Y%m%d-%H%M%S}")
    statuses, runs, missing = [], [], []
    for build, name in zip(builds, folder_names(builds), strict=True):
        print(f"== Paddle {name}", flush=True)
        before = _last_written(out / name)
        try:
            statuses.append(run_on(build, options, paths, out / name))
        except UsageError as error:
            print(f"error: {error}", file=sys.stderr)
            statuses.append(2)
        # What an earlier matrix left there must not pass for this one's.
        if _last_written(out / name) in (None, before):
            missing.append(name)
        else:
            runs.append(StoredRun(out / name))
        print()
    series = Series(runs, missing)
    _summarise(series)
    if runs:
        write_page(series, out / PAGE)
    return max(statuses)


def _builds_and_paths(options: Namespace) -> tuple[list[Build], list[str]]:
    found = [(word, find_build(word)) for word in options.builds]
    builds, paths = [build for _, build in found if build], [word for word, build in found if not build]
    try:
        selection_of(Namespace(**vars(options), paths=paths))  # Before anything is installed.
    except UsageError as error:
        hint = "; nor is it a Paddle version, a wheel or a Python" if "no such file" in str(error) else ""
        raise UsageError(f"{error}{hint}") from None
    if not builds:
        raise UsageError("name at least one Paddle version, wheel or Python")
    return builds, paths


def _last_written(folder: Path) -> int | None:
    return (folder / RUN).stat().st_mtime_ns if (folder / RUN).is_file() else None


def _summarise(series: Series) -> None:
    for column in series.columns:
        print(f"{column.name}  {column.gate.upper()}  {describe_counts(column.stored.results)}")
    for name in series.missing:
        print(f"{name}  NOT RUN  see the error above")
    for step in series.steps:
        print(f"{step.old_name} → {step.new_name}: {step.counts}")
        print(*(f"    not comparable: {caveat}\n" for caveat in step.caveats), sep="", end="")
