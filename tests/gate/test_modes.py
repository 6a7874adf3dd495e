"""Conversion, export and open dimensions: each catches a fault that no other mode does, and has a script for it."""

import textwrap

import pytest

CASES = """
api: paddle.nn.functional.softsign
cases:
  mine: {derive: true, dtypes: [float32], args: {x: {shape: [2, 3]}}}
---
api: paddle.nn.Bilinear
cases:
  mine:
    derive: true
    dtypes: [float32]
    init: {in1_features: 3, in2_features: 4, out_features: 5}
    args: [{shape: [2, 3]}, {shape: [2, 4]}]
"""
API = "paddle.nn.functional.softsign"
WRAP = """
import functools
def wrap(owner, name, change):
    real = getattr(owner, name)
    setattr(owner, name, functools.wraps(real)(lambda *args, **keywords: change(real, *args, **keywords)))
F = paddle.nn.functional
converting = paddle.base.dygraph.base.in_to_static_mode
"""
# The results that must fail, as modes and situations, and the fault.
FAULTS = {
    "in conversion": (
        {("to_static", None), ("inference", None), ("inference", "loaded")},
        "wrap(F, 'softsign', lambda real, x, *_: real(x) * (2 if converting() else 1))",
    ),
    "in the predictor": (
        {("inference", None), ("inference", "open-first")},
        "wrap(paddle.inference.Predictor, 'run', lambda real, self, inputs: [2 * y for y in real(self, inputs)])",
    ),
    "in loading": (
        {("inference", "loaded")},
        "wrap(paddle.jit, 'load', lambda real, path: lambda *inputs: 2 * real(path)(*inputs))",
    ),
    "an open size taken for a number": (
        {(mode, name) for mode in ("static", "to_static", "inference") for name in ("open-first", "open-all")},
        "wrap(F, 'softsign', lambda real, x, *_: real(x) * (-1 if x.ndim and x.shape[0] == -1 else 1))",
    ),
    "a size kept from the first call": (
        {("to_static", "after-other-shape")},
        """
        def caching(real, function, **options):
            converted, kept = real(function, **options), []
            if "input_spec" in options or isinstance(function, paddle.nn.Layer):
                return converted
            return lambda x: kept.append(x.shape[0]) or converted(x)[: kept[0]]
        wrap(paddle.jit, "to_static", caching)
        """,
    ),
}


def situations(results):
    return {(result["mode"], result.get("situation")) for result in results}


def deployed(workspace, *words):
    workspace.write("c.yaml", CASES)
    ran = workspace.run("c.yaml", *words, quick=False)
    return [result for result in ran.results if result["input"] == "given"]


def test_the_default_run_has_four_modes_and_the_quick_one_no_situation(workspace):
    results = deployed(workspace)
    opened = {
        (mode, f"open-{name}") for mode in ("static", "to_static", "inference") for name in ("first", "last", "all")
    }
    others = {("to_static", name) for name in (None, "partial-graph", "after-other-shape")}
    quick = {("dygraph", None), ("static", None)}
    own = [result for result in results if result["api"] == API]
    assert situations(own) == quick | opened | others | {("inference", None), ("inference", "loaded")}
    assert {result["outcome"] for result in own} == {"passed"}
    # The features are fixed by the weights, so only the batch may be left open.
    layer = {result.get("situation") for result in results if result["api"] == "paddle.nn.Bilinear"}
    assert {name for name in layer if name and name.startswith("open")} == {"open-first"}
    assert "after-no-grad" in layer
    assert situations(workspace.run("c.yaml").results) == quick


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_deployment_is_caught_and_has_a_script(workspace, fault):
    wanted, code = FAULTS[fault]
    workspace.plant(WRAP + textwrap.dedent(code))
    failed = [result for result in deployed(workspace, "--api", API) if result["outcome"] == "failed"]
    assert situations(failed) >= wanted
    assert situations(failed).isdisjoint({("dygraph", None), ("static", None)})
    result = next(result for result in failed if (result["mode"], result.get("situation")) == min(wanted, key=str))
    script = workspace.command("repro", result["id"]).stdout
    assert workspace.python(workspace.write("sound.py", script)).status == 0
    assert "AssertionError" in workspace.python(workspace.write("faulty.py", f"import planted\n{script}")).stderr


def test_a_layers_weights_must_survive_the_export(workspace):
    forgets = """
    def save(real, model, path):
        for parameter in model.parameters():
            parameter.set_value(paddle.zeros_like(parameter))
        real(model, path)
    wrap(paddle.jit, "save", save)
    """
    workspace.plant(WRAP + textwrap.dedent(forgets))
    results = deployed(workspace, "--mode", "inference")
    assert {(result["api"], result["outcome"]) for result in results if "Softsign" not in result["api"]} == {
        (API, "passed"),
        ("paddle.nn.Bilinear", "failed"),
    }


def test_what_cannot_be_exported_is_skipped_with_its_reason(workspace):
    workspace.write("c.yaml", "api: paddle.broadcast_shape\ncases:\n  mine: {args: [[2, 1], [3]]}\n")
    results = {result["mode"]: result for result in workspace.run("c.yaml", quick=False).results}
    assert (results["to_static"]["outcome"], results["inference"]["outcome"]) == ("passed", "skipped")
    assert "tensors alone" in results["inference"]["message"]


def test_a_worker_leaves_no_export_behind(workspace, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("scratch")
    workspace.env["TMPDIR"] = str(scratch)
    workspace.plant("import os\npaddle.inference.create_predictor = lambda config: os.abort()")
    results = deployed(workspace, "--api", API, "--mode", "inference")
    assert ("crashed" in {result["outcome"] for result in results}, list(scratch.iterdir())) == (True, [])
    assert "create_predictor" in next(result["repro"] for result in results if result["outcome"] == "crashed")
