"""The bundled suite, on the pinned Paddle."""

import pytest
from fault_scripts import failures_to_show

from paddle_conform.load import project
from paddle_conform.load.known import read_deviations
from paddle_conform.model.known import Example

# Faults that a run must show: the API, the mode, and the check that shows it.
REAL_FAULTS = [
    ("clip", "dygraph", "special"),
    ("clip", "static", "values"),
    ("nn.utils.clip_grad_norm_", "dygraph", "values"),
    ("nn.ClipGradByValue", "static", "raised"),
    ("optimizer.AdamW", "static", "values"),
    ("optimizer.Adam", "dygraph", "values"),
    ("optimizer.lr.CosineAnnealingDecay", "dygraph", "values"),
    ("nn.functional.relu", "static", "special"),
    ("nn.functional.softshrink", "static", "special"),
    ("nn.functional.log_softmax", "static", "values"),
    ("exp", "dygraph", "special"),
    ("pow", "dygraph", "timeout"),
    ("linalg.norm", "dygraph", "values"),
    ("arange", "static", "shape"),
    ("prod", "static", "gradient-special"),
    ("expm1", "static", "gradient"),
    ("linalg.triangular_solve", "static", "gradient"),
    ("Tensor.__getitem__", "static", "raised"),
    ("linalg.matrix_rank", "static", "declared"),
    ("nn.functional.interpolate", "inference", "raised"),
    ("nn.functional.softplus", "inference", "values"),
    ("nn.functional.rnnt_loss", "static", "values"),
    ("signbit", "static", "raised"),
    ("isposinf", "static", "raised"),
    ("nn.Linear", "to_static", "gradient"),
]
# A function with in-place forms, a decomposition, a random API, a layer with buffers, an optimizer and a scheduler.
OTHER_KINDS = ["tril", "linalg.qr", "bernoulli", "nn.BatchNorm1D", "optimizer.SGD", "optimizer.lr.StepDecay"]


def faults_among(results):
    known = (result for result in results if result["outcome"] == "known")
    return {(r["api"].removeprefix("paddle."), r["mode"], f["check"]) for r in known for f in r.get("findings", ())}


def examples_among(results):
    """One script for each steady cause, as this run wrote it."""
    unstable = {name for file in project.known_files([]) for name, d in read_deviations(file).items() if d.unstable}
    examples = {
        r["known"][0]: Example(r["id"], "", f"{r['findings'][0]['check']}: {r['findings'][0]['text']}", r["repro"])
        for r in reversed(results)
        if r["outcome"] == "known" and any(word in r.get("repro", "") for word in ("assert", "fault is gone"))
    }
    return [example for name, example in examples.items() if name not in unstable]


def passing_results(ran, fewest_scripts, workspace):
    assert ran.status == 0, ran.text
    results = ran.results
    assert len({result["id"] for result in results}) == len(results)
    assert [result["id"] for result in results if result["outcome"] == "fixed"] == []
    examples = examples_among(results)
    assert len(examples) >= fewest_scripts
    assert failures_to_show(workspace.paddle_python, examples) == {}
    return results


def test_a_shard_of_the_quick_gate_passes_and_its_faults_have_scripts_that_show_them(workspace):
    """On a slow machine the whole gate would take all the time that CI has."""
    assert len(passing_results(workspace.run("--shard=1/8"), 50, workspace)) > 5000


def test_real_faults_show_in_every_mode_and_have_scripts(workspace):
    apis = [f"--api=paddle.{api}" for api in (*(fault[0] for fault in REAL_FAULTS), *OTHER_KINDS)]
    results = passing_results(workspace.run(*apis, quick=False), 30, workspace)
    assert set(REAL_FAULTS) - faults_among(results) == set()


def test_every_bundled_fault_is_pinned_and_none_speaks_of_another_device():
    entries = {name: entry for file in project.known_files([]) for name, entry in read_deviations(file).items()}
    assert len(entries) > 500
    assert [name for name, entry in entries.items() if not entry.expected and not entry.where] == []
    assert [name for name, entry in entries.items() if entry.where and entry.severity != "absent"] == []
    # A plain test's result has no device.
    by_device = {name: e for name, e in entries.items() if not e.in_python and e.checks != ["assertion"]}
    assert [name for name, entry in by_device.items() for row in entry.where if row.device != "cpu"] == []


@pytest.mark.parametrize("file", project.known_files([]), ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_deviation_has_a_name_of_its_own(file):
    others = {name for other in project.known_files([]) if other != file for name in read_deviations(other)}
    assert others.isdisjoint(read_deviations(file))
