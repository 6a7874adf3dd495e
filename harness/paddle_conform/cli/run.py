"""`paddle-conform run`: pytest with our plug-in, a recorder, and a summary."""

import contextlib
import io
import json
import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec

from paddle_conform import __version__
from paddle_conform.cli.progress import progress
from paddle_conform.cli.selection import locate, paths_of, selection_of
from paddle_conform.execute import runtime
from paddle_conform.load import project
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.model.result import FORMAT_VERSION, GATE_FAILURES, Result, Run, Selection, holders_of
from paddle_conform.record.store import JUNIT, RUN, RunWriter, write_atomically
from paddle_conform.report.junit import junit
from paddle_conform.report.text import describe_counts, describe_failures, describe_known

_REPORTS = Path("reports")
# Every other plug-in stays out, since one that retries or reorders tests would change the verdict.
_PYTEST = """
    --disable-plugin-autoload -p paddle_conform.plugin -p no:cacheprovider -p no:faulthandler -p no:warnings
    -qq -s --tb=short -o norecursedirs=
"""


def main(options: Namespace) -> int:
    run, results, folder = execute(options)
    return summarise(run, results, folder)


def execute(options: Namespace) -> tuple[Run, list[Result], Path]:
    started = time.monotonic()
    runtime.configure()
    if not options.tx:
        runtime.require_installed()
    selection = selection_of(options)
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    run = Run(FORMAT_VERSION, __version__, now, selection, project.digest(paths_of(selection)))
    writer = RunWriter(options.out or _default_folder(options.resume), run, options.resume, options.overwrite)
    try:
        mistakes, troubles = _run_pytest(options, selection, writer)
        problem = "\n".join(mistakes + troubles) or None
        results = writer.end(problem is None, problem, time.monotonic() - started)
        if writer.begun:
            write_atomically(writer.folder / JUNIT, junit(writer.run, results))
    except OSError as error:
        raise SystemExit(f"error: the run is unfinished: cannot write to {writer.folder}: {error.strerror}") from None
    finally:
        writer.release()
    if mistakes:
        raise UsageError("\n".join(mistakes))
    if not troubles:
        require_results(selection, results, writer.begun)
    return msgspec.structs.replace(writer.run, finished=not troubles, problem=problem), results, writer.folder


def summarise(run: Run, results: Sequence[Result], folder: Path) -> int:
    failures = [result for result in results if result.outcome in GATE_FAILURES]
    if failures:
        print(describe_failures(failures, locate=partial(locate, selection=run.selection)), end="\n\n")
    if run.environment:
        devices = ", ".join(run.selection.devices or run.environment.devices)
        print(f"Paddle {run.environment.paddle} on {devices}, {run.seconds:.1f} s")
        apis = len({result.api for result in results if result.api and result.outcome != "skipped"})
        print(
            f"{describe_counts(results)} ({apis:,} API{'s' * (apis != 1)})",
            *describe_known(results),
            sep="\n",
        )
        if unchecked := sum(bool(result.unchecked) for result in results):
            print(f"In {unchecked:,} results a gradient check was skipped; `unchecked` in results.jsonl says why")
        if fallbacks := sum(result.fallback for result in results):
            print(f"{fallbacks:,} results fell back to the CPU, for want of a kernel on their device")
        print(f"Results: {folder}")
    if not run.finished:
        print(f"UNFINISHED: {run.problem or 'the run was killed'}\nRun the same command with --resume to complete it.")
        return 1
    print("FAILED" if failures else "PASSED")
    return 1 if failures else 0


def latest_run() -> Path | None:
    runs = sorted(_REPORTS.glob(f"*/{RUN}"), key=lambda file: file.stat().st_mtime)
    return runs[-1].parent if runs else None


def _default_folder(resume: bool) -> Path:
    if not resume:
        return _REPORTS / f"{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}"
    if latest := latest_run():
        return latest
    raise UsageError(f"there is no run in {_REPORTS}/ to resume; name its folder with --out")


def _run_pytest(options: Namespace, selection: Selection, writer: RunWriter) -> tuple[list[str], list[str]]:
    """Return the user's mistakes, and what else kept the run from finishing."""
    import pytest

    # Imported before pytest starts, which would otherwise rewrite the plug-in's source on every run.
    import paddle_conform.plugin.session  # noqa: F401
    from paddle_conform.plugin.recorder import Recorder

    paths = paths_of(selection)
    root = Path(os.path.commonpath([project.project_root(p) or (p if p.is_dir() else p.parent) for p in paths]))
    if options.tx and not selection.paths:
        root = Path(root.anchor)  # Each machine has the bundled cases in a place of its own.
    arguments = [
        *_PYTEST.split(),
        *(f"--config-file={os.devnull}", f"--rootdir={root}", f"--confcutdir={root}"),
        f"--conform-gate={json.dumps(msgspec.to_builtins(selection))}",
        f"--conform-timeout={options.timeout}",
        *_distribution(options, selection),
        # pytest-xdist would insist on copying a path to a remote worker, which learns of it from the selection.
        *(() if options.tx else selection.paths),
    ]
    os.environ.pop("PYTEST_ADDOPTS", None)  # A stray -k or -x there would shrink the gate in silence.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    chatter = io.StringIO()
    with progress() as show, contextlib.redirect_stdout(chatter):
        recorder = Recorder(writer, show)
        status = pytest.main(arguments, plugins=[recorder])
    if status == pytest.ExitCode.USAGE_ERROR:
        recorder.mistakes.append("pytest refused the paths, or a conftest.py beside them")
    complete = recorder.finished and status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if not complete and not recorder.mistakes and not recorder.troubles:
        recorder.troubles.append(f"pytest stopped early: {chatter.getvalue().strip()[-2000:]}")
    return recorder.mistakes, recorder.troubles


def _distribution(options: Namespace, selection: Selection) -> list[str]:
    # The bundled cases are known to run side by side; other tests may share files.
    workers = options.workers or ("1" if selection.paths or options.tx else "auto")
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = cores if workers == "auto" else int(workers)
    if not options.tx:
        return [f"--conform-workers={count}"]
    specs = [*options.tx, *["popen"] * (count if count > 1 else 0)]
    # Work stealing keeps a file's cases together, and so in one forked process.
    return [
        "-p",
        "xdist.plugin",
        "--dist=worksteal",
        "--max-worker-restart=0",
        *(f"--tx={spec}" for spec in specs),
    ]


def require_results(selection: Selection, results: Sequence[Result], begun: bool) -> None:
    """A gate that tested nothing of what was asked must not pass. `merge` checks this for shards."""
    if selection.shard and begun:
        return
    ran = [result for result in results if result.outcome != "skipped"]
    tested = {name for result in ran for name in (result.api, result.form_of)}
    for api in [api for api in selection.apis if api not in tested]:
        from paddle_conform.reference import registry

        if not registry.find(api):
            raise UsageError(f"no case tests an API named {api}{suggestion(api, registry.names())}")
        raise UsageError(f"nothing was selected for {api}: no case of it ran with these paths and options")
    present = {holder for result in results for holder in holders_of(result.id)} if selection.ids else set()
    for chosen in selection.ids:
        if chosen not in present:
            raise UsageError(f"nothing was selected for {chosen}: no result has such an id")
    if not ran:
        skipped = f": all {len(results)} results were skipped ({results[0].message})" if results else ""
        raise UsageError(f"nothing was selected{skipped}")
