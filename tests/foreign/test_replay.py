import json

import pytest

CALLS = {
    "right": 'paddle.clip(Tensor([2, 3],"float32"), -1, max=0.5, )',
    "corrupt": 'paddle.clip(Tensor([2, 3],"float32"',
    "indices": 'paddle.index_select(Tensor([3, 2],"float32"), Tensor([40],"int64"), )',
    "labels": 'paddle.nn.functional.cross_entropy(Tensor([30, 3],"float32"), Tensor([30],"int64"), )',
    "invalid": 'paddle.add(Tensor([2],"float32"), Tensor([3],"float32"), )',
    "gpu dtype": 'paddle.nn.functional.relu(Tensor([2],"float16"), )',
    "vast result": "paddle.ones(list[100000,100000,], )",
    "no answer": 'paddle.amax(Tensor([0, 2],"float32"), 0, )',
    "sparse gradient": 'paddle.nn.functional.embedding(Tensor([9],"int64"), Tensor([4, 2],"float32"), sparse=True, )',
    "wrong": 'paddle.tanh(Tensor([4],"float64"), )',
    "crash": 'paddle.sinh(Tensor([4],"float64"), )',
    "no reference": 'paddle.incubate.steady(Tensor([4],"float64"), )',
    "random": 'paddle.incubate.noisy(Tensor([4],"float64"), )',
    "modes differ": 'paddle.incubate.moody(Tensor([4],"float64"), )',
}
FAULTS = """
import os

def add(name, function, where=paddle.incubate):
    function.__module__ = "paddle"
    setattr(where, name, function)

add("tanh", lambda x: paddle.sin(x), paddle)
add("sinh", lambda x: os.abort(), paddle)
add("steady", lambda x: x * x)
add("noisy", lambda x: x + paddle.rand([8], "float64")[slice(4) if paddle.in_dynamic_mode() else slice(4, 8)])
add("moody", lambda x: x * (2 if paddle.in_dynamic_mode() else 3))
"""


@pytest.fixture(scope="module")
def ran(shared_workspace):
    shared_workspace.plant(FAULTS)
    shared_workspace.write("calls.txt", "\n".join(CALLS.values()))
    return shared_workspace.run("calls.txt")


@pytest.mark.parametrize(
    ("call", "outcome", "oracle"),
    [
        ("right", "passed", "reference"),
        ("corrupt", "error", None),
        ("indices", "passed", "reference"),
        ("labels", "passed", "reference"),
        ("invalid", "skipped", "reference"),
        ("gpu dtype", "skipped", "reference"),
        ("vast result", "skipped", "reference"),
        ("no answer", "skipped", "reference"),
        ("sparse gradient", "passed", "reference"),
        ("wrong", "failed", "reference"),
        ("crash", "crashed", "reference"),
        ("no reference", "passed", "consistency"),
        ("random", "passed", "consistency"),
        ("modes differ", "failed", "consistency"),
    ],
)
def test_each_line_has_its_own_outcome(ran, by_test, call, outcome, oracle):
    results = by_test(ran)[f"line-{list(CALLS).index(call) + 1}"]
    assert {(result["outcome"], result["oracle"]) for result in results} == {(outcome, oracle)}


def test_the_summary_names_the_corrupt_line(ran):
    assert ran.status == 1
    assert "calls.txt:2: not a call" in ran.stdout


def test_one_result_reruns_by_its_id(ran, shared_workspace):
    failure = next(result for result in ran.results if result["outcome"] == "failed")
    assert shared_workspace.run(failure["id"]).results == [failure]


def test_shards_selection_and_resume_over_several_blocks(workspace, by_test):
    block = [CALLS["right"], CALLS["wrong"], CALLS["right"], *[""] * 247]
    workspace.write("calls.txt", "\n".join(block * 5))
    options = ("calls.txt", "--api", "paddle.clip", "--mode", "dygraph", "--shard", "1/2")
    whole = workspace.run(*options, out="shard")
    expected = whole.results
    assert len(by_test(whole)) == 6
    assert {result["api"] for result in expected} == {"paddle.clip"}

    # As if killed while the second block's results were written.
    workspace.write("shard/results.jsonl", "".join(f"{json.dumps(result)}\n" for result in expected[:3]))
    workspace.write("shard/run.json", json.dumps(whole.run | {"finished": False}))
    resumed = workspace.run(*options, "--resume", out="shard")
    assert (resumed.status, resumed.results) == (0, expected)


def test_a_known_fault_is_recognised_only_if_its_failure_identifies_it(workspace, by_test):
    workspace.plant("""
    exact, sine = paddle.square, paddle.sin
    paddle.square = lambda x: exact(x) * (1 + (1e-9 if x.ndim == 1 else 1e-3))
    paddle.tanh = lambda x: sine(x)
    paddle.square.__module__ = paddle.tanh.__module__ = "paddle"
    """)
    entry = "{0}: {{severity: {1}, reason: r, check: [values, gradient], where: [{2}]}}\n"
    slight = entry.format("slight", "imprecise", "{api: paddle.square, case: other, max_error: 1e-8}")
    workspace.write("known.yaml", slight + entry.format("gross", "wrong", "{api: paddle.tanh, case: b, max_error: 9}"))
    calls = ['square(Tensor([2],"float64"))', 'square(Tensor([2, 2],"float64"))', 'tanh(Tensor([9],"float64"))']
    workspace.write("calls.txt", "".join(f"paddle.{call}\n" for call in calls))
    results = by_test(workspace.run("calls.txt", "--mode", "dygraph"))
    assert [result["outcome"] for (result,) in results.values()] == ["known", "failed", "failed"]
