"""`paddle-conform repro`: print a script that shows a result's fault."""

import tempfile
from argparse import Namespace
from pathlib import Path

from paddle_conform.cli.options import build_parser
from paddle_conform.cli.run import execute, latest_run
from paddle_conform.model.errors import UsageError
from paddle_conform.model.result import Result
from paddle_conform.record.store import StoredRun
from paddle_conform.report.text import rerun_command


def main(options: Namespace) -> int:
    result = _stored(options.id, options.run) if options.run else _fresh(options.id)
    if result.repro:
        print(result.repro, end="")
        return 0
    if not result.findings:
        raise UsageError(f"there is no fault to show: the outcome is {result.outcome}")
    raise UsageError(f"this case runs Python code of its own, so it has no script; use: {rerun_command(result)}")


def _stored(result_id: str, folder: Path) -> Result:
    for result in StoredRun(folder).results:
        if result.id == result_id:
            return result
    raise UsageError(f"{folder} has no result {result_id}")


def _fresh(result_id: str) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        try:
            _, results, _ = execute(build_parser().parse_args(["run", "--out", folder, "--", result_id]))
        except UsageError:
            # The id's file is not to be found from here, but the last run knew it.
            if latest := latest_run():
                return _stored(result_id, latest)
            raise
    # The id of a whole case stands for its first fault.
    return min(results, key=lambda result: result.repro is None)
