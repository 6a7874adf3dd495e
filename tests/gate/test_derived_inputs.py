"""`derive: true` on calls that Paddle gets right, and from which a wrong input could easily be derived."""

import pytest

CALLS = {
    "a tuple has no out": ("nonzero", "args: {x: {shape: [3, 4]}, as_tuple: true}", "out"),
    "one axis twice": ("logsumexp", "args: {x: {shape: [3, 4]}, axis: [0, -1]}", "0-d"),
    "bins beyond any memory": ("histogramdd", "args: {x: {shape: [5, 9, 2]}}", "large"),
    "an option by position": ("to_tensor", "args: {data: {shape: [3]}, stop_gradient: false}", "positional"),
    "gradients that are given": (
        "optimizer.SGD",
        "init: {learning_rate: 0.5}, args: {parameters: [{parameter: {shape: [2]}, grad: [{value: [1, 2]}]}]}",
        "single-dim0",
    ),
}


@pytest.mark.parametrize(("api", "call", "derived"), CALLS.values(), ids=CALLS)
def test_a_derived_input_is_sound_or_left_out(workspace, api, call, derived):
    workspace.write("case.yaml", f"api: paddle.{api}\ncases:\n  own: {{derive: true, dtypes: [float32], {call}}}\n")
    results = workspace.run("case.yaml", "--mode", "dygraph").results
    assert "unknown-keyword" in {result.get("input") for result in results}
    wrong = [r for r in results if r["outcome"] == "error" or (r.get("input") == derived and r["outcome"] != "passed")]
    assert wrong == []
