"""`paddle-conform report`: a page, or Markdown, from stored runs."""

import sys
from argparse import Namespace
from pathlib import Path

from paddle_conform.cli.selection import paths_of
from paddle_conform.load import project
from paddle_conform.model.errors import UsageError
from paddle_conform.model.known import Deviation
from paddle_conform.report import markdown
from paddle_conform.report.series import Series, find_runs

PAGE = "report.html"


def main(options: Namespace) -> int:
    series = Series(find_runs(options.runs))
    if not (options.markdown or options.releases):
        write_page(series, options.out or options.runs[-1] / PAGE)
        return 0
    text = markdown.job_summary(series) if options.markdown else markdown.releases(series, _deviations(series))
    if options.out:
        _write(options.out, text)
    else:
        print(text, end="")
    return 0


def write_page(series: Series, file: Path) -> None:
    from paddle_conform.report.page import render

    _write(file / PAGE if file.is_dir() else file, render(series, _deviations(series)))


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {file}: {error.strerror}") from None
    print(f"Report: {file}")


def _deviations(series: Series) -> dict[str, Deviation]:
    """A run names its deviations; their reasons come from the files, as far as this machine has them."""
    from paddle_conform.load.known import read_deviations

    paths = [path for column in series.columns for path in paths_of(column.stored.run.selection) if path.exists()]
    deviations: dict[str, Deviation] = {}
    for file in project.known_files(set(paths)):
        try:
            deviations |= read_deviations(file)
        except UsageError:
            print(f"warning: {file} does not load, so the report lacks its reasons", file=sys.stderr)
    return deviations
