"""`paddle-conform known`: keep the known deviations true."""

from argparse import Namespace
from pathlib import Path

from paddle_conform.cli.selection import paths_of
from paddle_conform.load import project
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.record.store import StoredRun
from paddle_conform.report.text import printable
from paddle_conform.upkeep.deviations.drafts import drafts
from paddle_conform.upkeep.deviations.fault_list import page
from paddle_conform.upkeep.deviations.ledger import Ledger
from paddle_conform.upkeep.deviations.pinning import Pinner, adopt


def main(options: Namespace) -> int:
    runs = [StoredRun(folder) for folder in options.runs]
    paths = [path for run in runs for path in paths_of(run.run.selection) if path.exists()]
    for file in project.reference_files(paths):
        project.import_references(file)
    ledger = Ledger(runs, project.known_files(paths))
    if options.action == "draft":
        print("\n".join(drafts(ledger)), end="")
    elif options.action == "list":
        print(page(ledger), end="")
    elif options.action == "stale":
        stale = ledger.stale()
        for file, name in stale:
            print(f"{file}: {name} no longer occurs")
        return 1 if stale else 0
    else:
        return _pin(options, runs, ledger)
    return 0


def _pin(options: Namespace, runs: list[StoredRun], ledger: Ledger) -> int:
    files = _files(options.file, ledger)
    selections = [run.run.selection for run in runs]
    partial = [run for run, s in zip(runs, selections, strict=True) if s.apis or s.dtypes or s.ids or s.shard]
    partial += [run for run in runs if not run.run.finished]
    names = {name for file in files for name in ledger.files[file]}
    for name in set(options.cause) - names:
        raise UsageError(f"these files have no deviation named {name}{suggestion(name, names)}")
    if partial and options.file and any(entry.where for file in files for entry in ledger.files[file].values()):
        raise UsageError(f"{partial[0].folder} is unfinished or partial, so narrowing by it would lose entries")
    if options.action == "pin":
        # A cause that keeps its rows gets no expectations, so it can take nothing on.
        causes = {
            (f, name) for f in files for name, entry in ledger.files[f].items() if options.file or not entry.where
        }
        for (_, name), count in sorted(adopt(ledger, causes, options.cause).items()):
            print(printable(f"{name} now explains {count:,} more finding{'s' * (count != 1)}"))
    # A quick run has static mode, but not its situations.
    whole = not partial and not any(selection.paths or selection.modes for selection in selections)
    pinner = Pinner(ledger, whole, keeps_rows=not options.file)
    for file in filter(pinner.pin, files):
        print(f"rewrote {file}")
    for (_, name), result in dict(pinner.disagreements).items():
        print(printable(f"{name} varies from run to run, as in {result}; if Paddle is at fault, mark it unstable"))
    if left := sum(None in sighting.causes for sighting in ledger.sightings()):
        print(f"{left:,} results stay unexplained; `paddle-conform known draft` writes entries for them")
    return 1 if pinner.disagreements or (left and options.action == "pin") else 0


def _files(named: list[Path], ledger: Ledger) -> list[Path]:
    """By default the user's own files, and the bundled ones only for someone who works in their checkout."""
    files = [name.resolve() for name in named]
    for file in [file for file in files if file not in ledger.files]:
        raise UsageError(f"{file} is not among the known deviations of these runs")
    in_checkout = Path.cwd().is_relative_to(project.SUITE)
    return files or [file for file in ledger.files if in_checkout or not file.is_relative_to(project.SUITE)]
