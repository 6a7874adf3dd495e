"""How tightly the known deviations hold: python benchmarks/known_results.py RUN_DIR

RUN_DIR is a whole run of the bundled suite. Each of its known results is run again with a fault planted on top of
Paddle's own, and must then fail. Then the script of each cause is run, and must show its fault.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from paddle_conform.environments.builds import Release
from paddle_conform.load import project
from paddle_conform.load.known import read_deviations
from paddle_conform.model.result import GATE_FAILURES
from paddle_conform.model.versions import within
from paddle_conform.record.store import StoredRun

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from fault_scripts import failures_to_show

FAULTS = {
    "zeros": ("outputs", 0),
    "tripled": ("outputs", 3),
    "gradient times 1000": ("gradients", 1000),
    "gradient of zeros": ("gradients", 0),
}


def pytest_configure() -> None:
    """As a plug-in of the runs: spoil what was observed, and mark the results in which that changed something."""
    from paddle_conform.engine import oracles, run

    part, factor = FAULTS[os.environ["KNOWN_RESULTS_FAULT"]]
    observe, conclude = oracles.Trial.observe, run._concluded

    def spoilt(*arguments):
        seen = observe(*arguments)
        values, seen.changed = getattr(seen, part), False
        for path, value in values.items():
            if isinstance(value, np.ndarray) and value.dtype != object:
                with np.errstate(all="ignore"):
                    values[path] = np.asarray(value * factor if factor else np.zeros_like(value)).astype(value.dtype)
                seen.changed |= bool(np.any((values[path] != value) & ((value == value) | (not factor))))
        return seen

    def marked(trial, blank, verdict, excuses, seen):
        verdict.behaviour |= {"planted": "yes"} if getattr(seen, "changed", False) else {}
        return conclude(trial, blank, verdict, excuses, seen)

    oracles.Trial.observe, run._concluded = spoilt, marked


def plant(stored: StoredRun, version: str) -> None:
    known = [result for result in stored.results if result.outcome == "known" and result.mode]
    ids = {result.id for result in known}
    files = sorted({result.test.partition("::")[0] for result in known})
    for fault in FAULTS:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "ids.json").write_text(json.dumps(sorted(ids)))
            Path(folder, "only_known.py").write_text(_ONLY_KNOWN)
            path = os.pathsep.join([str(Path(__file__).parent), folder])
            variables = {"PYTHONPATH": path, "PYTEST_PLUGINS": "known_results,only_known", "KNOWN_RESULTS_FAULT": fault}
            words = ["run", "--paddle", version, "-n", "auto", "--out", f"{folder}/run", *files]
            subprocess.run(
                [sys.executable, "-m", "paddle_conform", *words], env=os.environ | variables, capture_output=True
            )
            planted = [r for r in StoredRun(Path(folder, "run")).results if r.id in ids and "planted" in r.behaviour]
        missed = [result for result in planted if result.outcome not in GATE_FAILURES]
        varying = sum(result.unstable for result in missed)
        print(
            f"{fault}: {len(planted) - len(missed):,} of {len(planted):,} caught; {varying} of the rest vary by nature"
        )
        for names, count in Counter(", ".join(result.known) or "(now right)" for result in missed).most_common():
            example = next(result.id for result in missed if (", ".join(result.known) or "(now right)") == names)
            print(f"    {count} {names}: {example}")


# A command line cannot hold so many ids.
_ONLY_KNOWN = """
import json, pathlib
from paddle_conform.engine.gate import Gate
Gate._ids = set(json.loads(pathlib.Path(__file__).with_name("ids.json").read_text()))
"""


def run_scripts(version: str) -> None:
    causes = {name: entry for file in project.known_files([]) for name, entry in read_deviations(file).items()}
    current = {name for name, entry in causes.items() if any(within(version, e.paddle) for e in entry.expected)}
    examples = [
        (name, line.example)
        for name in sorted(current)
        for line in causes[name].expected
        if line.example and line.example.script and line.example.paddle == version
    ]
    wrong = failures_to_show(Release(version).prepare().python, [example for _, example in examples])
    print(f"scripts: {len(examples) - len(wrong)} of {len(examples)} show their fault")
    print(f"    they are of {len({name for name, _ in examples})} of the {len(current)} causes")
    for name, example in examples:
        if example.id in wrong:
            print(f"    {name}{' (unstable)' * causes[name].unstable}: {example.id}: {wrong[example.id][-100:]!r}")


if __name__ == "__main__":
    whole = StoredRun(Path(sys.argv[1]))
    assert whole.run.environment
    plant(whole, whole.run.environment.paddle)
    run_scripts(whole.run.environment.paddle)
