"""The whole suite, on the pinned Paddle."""

import json
from pathlib import Path

import pytest

from paddle_conform.load import project
from paddle_conform.load.known import read_deviations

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
]


def test_the_gate_passes_and_each_known_fault_has_a_script_that_shows_it(workspace):
    ran = workspace.run()
    assert ran.status == 0, ran.text
    results = ran.results
    assert len({result["id"] for result in results}) == len(results)
    assert [result["id"] for result in results if result["outcome"] == "fixed"] == []
    known = [result for result in results if result["outcome"] == "known" and result.get("findings")]
    seen = {(r["api"].removeprefix("paddle."), r["mode"], f["check"]) for r in known for f in r["findings"]}
    assert [fault for fault in REAL_FAULTS if fault not in seen] == []

    deviations = {name: d for file in project.known_files([]) for name, d in read_deviations(file).items()}
    examples = {r["known"][0]: r for r in reversed(known) if r.get("repro") and not deviations[r["known"][0]].unstable}
    workspace.write("scripts.json", json.dumps([result["repro"] for result in examples.values()]))
    workspace.env |= {"MALLOC_PERTURB_": "165", "OMP_NUM_THREADS": "1"}
    endings = json.loads(workspace.python(Path(__file__).with_name("run_scripts.py"), "scripts.json").stdout)
    wrong = [
        (result["id"], output)
        for result, (status, output) in zip(examples.values(), endings, strict=True)
        if not shows_its_fault(result, status, output)
    ]
    assert wrong == []


def shows_its_fault(result, status, output):
    finding = result["findings"][0]
    if "No single element shows this fault" in result["repro"]:
        return status == 0
    if finding["check"] in ("crash", "timeout"):
        return status < 0
    if finding["check"] in ("raised", "gradient-raised"):
        return status == 1 and finding["text"].partition(":")[0] in output
    return status != 0 and ("AssertionError" in output or finding["check"] == "wrong-error")


@pytest.mark.parametrize("file", project.known_files([]), ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_deviation_has_a_name_of_its_own(file):
    others = {name for other in project.known_files([]) if other != file for name in read_deviations(other)}
    assert others.isdisjoint(read_deviations(file))
