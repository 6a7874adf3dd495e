"""`paddle-conform known`: keep the known deviations true."""

from argparse import Namespace

from paddle_conform.cli.selection import paths_of
from paddle_conform.load import project
from paddle_conform.model.errors import UsageError
from paddle_conform.record.store import StoredRun, write_atomically
from paddle_conform.upkeep.deviations import Ledger
from paddle_conform.upkeep.fault_list import page
from paddle_conform.upkeep.places import Evidence


def main(options: Namespace) -> int:
    runs = [StoredRun(folder) for folder in options.runs]
    paths = [path for run in runs for path in paths_of(run.run.selection) if path.exists()]
    for file in project.reference_files(paths):
        project.import_references(file)
    ledger = Ledger(Evidence(runs), project.known_files(paths))
    if options.action == "draft":
        print("\n".join(ledger.drafts()), end="")
    elif options.action == "list":
        print(page(ledger), end="")
    elif options.action == "stale":
        for file, name in ledger.stale():
            print(f"{file}: {name} no longer occurs")
        return 1 if ledger.stale() else 0
    else:
        _narrow(options, runs, ledger)
    return 0


def _narrow(options: Namespace, runs: list[StoredRun], ledger: Ledger) -> None:
    if not options.file:
        raise UsageError("name each file to rewrite with --file")
    for run in runs:
        chosen = run.run.selection
        if not run.run.finished or chosen.apis or chosen.dtypes or chosen.ids or chosen.shard:
            raise UsageError(f"{run.folder} is unfinished or partial, so narrowing by it would lose entries")
    for file in (name.resolve() for name in options.file):
        if file not in ledger.files:
            raise UsageError(f"{file} is not among the known deviations of these runs")
        write_atomically(file, ledger.narrowed(file).encode())
        print(f"rewrote {file}")
