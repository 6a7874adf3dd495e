"""`paddle-conform check`: a reviewer's questions about the tests of one API."""

import tempfile
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from paddle_conform.execute import runtime
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.model.result import GATE_FAILURES
from paddle_conform.report.text import describe_counts, describe_failures

if TYPE_CHECKING:
    from paddle_conform.upkeep.inventory import Inventory


def main(options: Namespace) -> int:
    runtime.start()
    from paddle_conform.execute.kernels import public_cpu_dtypes
    from paddle_conform.reference import registry
    from paddle_conform.upkeep import python_cases, strength
    from paddle_conform.upkeep.inventory import Inventory, unset_parameters

    api, inventory = options.api, Inventory()
    record = registry.find(api)
    if record is None:
        hint = suggestion(api, registry.names()) or f"; start one with: paddle-conform new {api}"
        raise UsageError(f"{api} has no reference{hint}")
    if not _passes(api, inventory):
        return 1
    cases = inventory.cases(api) + python_cases.collect(inventory.python_files(api), api, inventory.gate)
    measured, usage = strength.measure(record, cases, inventory.gate), inventory.usage(api)[api]
    supported = {*record.dtypes, *public_cpu_dtypes(api)} if measured.dtypes != {"None"} else set()
    gaps = {
        "planted faults that survive": measured.survivors,
        "parameters that no case sets": unset_parameters(api, usage),
        "dtypes that no case uses": sorted(supported - measured.dtypes),
    }
    print(f"planted faults caught: {len(measured.caught)} of {len(measured.caught) + len(measured.survivors)}")
    for question, names in gaps.items():
        print(f"{question}: {'; '.join(names) or 'none'}")
    print(f"an invalid call is covered: {'yes' if usage.invalid else 'no; add a case with `raises`'}")
    if measured.survivors and not any(case.derive for case in cases):
        print("hint: `derive: true` on a case adds empty, large and non-contiguous inputs, NaN and more")
    strong = usage.invalid and not any(gaps.values())
    print("STRONG" if strong else "WEAK")
    return 0 if strong else 1


def _passes(api: str, inventory: "Inventory") -> bool:
    from paddle_conform.cli.options import build_parser
    from paddle_conform.cli.run import execute
    from paddle_conform.cli.selection import locate

    with tempfile.TemporaryDirectory() as folder:
        words = ["run", *map(str, inventory.paths), "--api", api, "--device", "cpu", "--out", str(Path(folder))]
        run, results, _ = execute(build_parser().parse_args(words))
    print(describe_counts(results))
    failures = [result for result in results if result.outcome in GATE_FAILURES]
    if failures or not run.finished:
        print(describe_failures(failures, locate=partial(locate, selection=run.selection)) or run.problem)
        print("FAILED: mend the case or the reference, or list Paddle's fault (`paddle-conform known --help`)")
    return run.finished and not failures
