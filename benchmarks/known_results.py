"""How tightly the known deviations hold: python benchmarks/known_results.py RUN_DIR [plant|scripts]

RUN_DIR is a whole run of the bundled suite. Each of its known results is judged again with a fault planted on top of
Paddle's own, and must then fail. Then the script of each cause is run, and must show its fault.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from paddle_conform.environments.builds import Release
from paddle_conform.load import project
from paddle_conform.load.known import read_deviations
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
    """As the run's plug-in: select the known results, and judge each again with every fault that changes it."""
    from paddle_conform.engine import gate, run
    from paddle_conform.judge.verdict import judge, judge_error

    gate.Gate._ids = set(json.loads(Path(os.environ["KNOWN_IDS"]).read_text()))  # A command line cannot hold so many.
    conclude = run._concluded

    def with_faults(trial, blank, verdict, excuses, seen):
        for fault, (part, factor) in FAULTS.items():
            if (values := spoilt(getattr(seen, part), factor)) is not None:
                worse, raises = replace(seen, **{part: values}), trial.variant.raises
                oracle = None if raises else trial.oracle(blank.mode, worse)
                found = judge_error(raises, worse) if raises else judge(oracle, worse, trial.request.call)
                verdict.behaviour[fault] = trial.conclude(found.findings, excuses)[0]
        return conclude(trial, blank, verdict, excuses, seen)

    run._concluded = with_faults


@np.errstate(all="ignore")
def spoilt(values: dict, factor: int) -> dict | None:
    """Return the values with their arrays multiplied, or None if that changes none."""
    arrays = {path: v for path, v in values.items() if isinstance(v, np.ndarray) and v.dtype != object}
    changed = {
        path: np.asarray(v * factor if factor else np.zeros_like(v)).astype(v.dtype) for path, v in arrays.items()
    }
    differs = any(np.any((changed[path] != v) & ((v == v) | (not factor))) for path, v in arrays.items())
    return values | changed if differs else None


def plant(stored: StoredRun, version: str) -> None:
    known = [result for result in stored.results if result.outcome == "known" and result.mode]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ids").write_text(json.dumps([result.id for result in known]))
        path = os.pathsep.join([str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")])
        variables = {"PYTHONPATH": path, "PYTEST_PLUGINS": "known_results", "KNOWN_IDS": f"{folder}/ids"}
        files = sorted({result.test.partition("::")[0] for result in known})
        words = ["run", "--paddle", version, "-n", "auto", "--out", f"{folder}/run", *files]
        subprocess.run(
            [sys.executable, "-m", "paddle_conform", *words], env=os.environ | variables, capture_output=True
        )
        results = StoredRun(Path(folder, "run")).results
    for fault in FAULTS:
        planted = [result for result in results if fault in result.behaviour]
        missed = [result for result in planted if result.behaviour[fault] == "known"]
        mended = sum(result.behaviour[fault] in ("passed", "fixed") for result in planted)
        varying = sum(result.unstable for result in missed)
        print(f"{fault}: {len(missed)} of {len(planted):,} stay known ({varying} of them vary); {mended} become right")
        for names, count in Counter(result.known for result in missed).most_common():
            example = next(result for result in missed if result.known == names)
            print(f"    {count} {', '.join(names)}{' (varies)' * example.unstable}: {example.id.rpartition('::')[2]}")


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
    for measure in sys.argv[2:] or ("plant", "scripts"):
        version = whole.run.environment.paddle
        plant(whole, version) if measure == "plant" else run_scripts(version)
