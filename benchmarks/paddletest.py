"""CPU time of PaddleTest's API tests: on its own harness with a process per file, and under `paddle-conform run`.

python benchmarks/paddletest.py path/to/PaddleTest --sample 50
"""

import argparse
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import paddle_conform
from paddle_conform.execute.runtime import SETTINGS
from paddle_conform.model.result import GATE_FAILURES
from paddle_conform.record.store import StoredRun

FOLDERS = ("paddlebase", "nn", "linalg", "fft", "loss", "optimizer")
# Both sides get one thread. PaddleTest's run.sh sets the flag, on whose wording of errors its tests rely.
OURS = {**os.environ, **SETTINGS}
THEIRS = {**OURS, "FLAGS_call_stack_level": "2", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

Test = tuple[str, str]  # a file, such as nn/test_relu.py, and a test's name


def cpu_seconds(*arguments: str | Path, folder: Path, environment: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def files_in(api: Path) -> list[str]:
    return sorted(f"{folder}/{file.name}" for folder in FOLDERS for file in (api / folder).glob("test_*.py"))


@contextmanager
def fresh_copy(checkout: Path, files: list[str]) -> Iterator[Path]:
    """Yield framework/api with no other tests than these. Tests write beside themselves, and so does Python."""
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("api", "utils"):
            if (source := checkout / "framework" / name).is_dir():
                shutil.copytree(source, Path(scratch, "framework", name), ignore=shutil.ignore_patterns("__pycache__"))
        api = Path(scratch, "framework", "api")
        for unwanted in set(files_in(api)) - set(files):
            (api / unwanted).unlink()
        yield api


def run_theirs(api: Path) -> tuple[float, set[Test]]:
    """Return the CPU time, and the tests that passed."""
    seconds, passed = 0.0, set()
    for file in files_in(api):
        path = api / file
        report = path.with_suffix(".xml")
        seconds += cpu_seconds("-m", "pytest", path, f"--junitxml={report}", folder=path.parent, environment=THEIRS)
        cases = ElementTree.parse(report).iter("testcase") if report.exists() else ()
        passed |= {(file, case.attrib["name"]) for case in cases if not len(case)}
    return seconds, passed


def run_ours(api: Path) -> tuple[float, set[Test]]:
    seconds = cpu_seconds("-m", "paddle_conform", "run", *FOLDERS, "--out", "run", folder=api, environment=OURS)
    passed: set[Test] = set()
    failed: set[Test] = set()
    for result in StoredRun(api / "run").results:
        file, *_, name = result.test.split("::") if "::" in result.test else (result.test, "")
        if result.outcome != "skipped":
            (failed if result.outcome in GATE_FAILURES else passed).add(("/".join(Path(file).parts[-2:]), name))
    return seconds, passed - failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, help="the root of a PaddleTest checkout")
    parser.add_argument("--sample", type=int, metavar="N", help="N random files, the same on both sides")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    options = parser.parse_args()
    # The initializers' tests spend their time in their own code.
    every = [file for file in files_in(options.checkout / "framework" / "api") if "/test_initializer_" not in file]
    if not every:
        parser.error(f"{options.checkout} has no tests in framework/api")
    files = random.Random(options.seed).sample(every, min(options.sample or len(every), len(every)))

    subprocess.run([sys.executable, "-m", "compileall", "-q", *paddle_conform.__path__], check=True)
    with fresh_copy(options.checkout, files) as api:
        ours, passed_here = run_ours(api)
    with fresh_copy(options.checkout, files) as api:
        theirs, passed_there = run_theirs(api)

    print(f"{len(files)} of {len(every)} files")
    print(f"PaddleTest {theirs:.1f} CPU s, paddle-conform {ours:.1f} CPU s: {theirs / ours:.1f} times as fast")
    if len(files) < len(every):
        print("A sample understates the ratio, because paddle-conform starts once however many files there are.")
    print(f"Of {len(passed_there)} tests that pass there, {len(passed_there & passed_here)} pass here")
    for file, name in sorted(passed_there - passed_here):
        print(f"    {file}::{name}")


if __name__ == "__main__":
    main()
