"""A fault on top of one of Paddle's own turns the gate red."""

import pytest

SCALED = """
import functools

def change(owner, name, forward=1, backward=1):
    real = getattr(owner, name)

    def scaled(y):
        if isinstance(y, (list, tuple)):
            return type(y)([scaled(y[0]), *y[1:]])
        if backward != 1 and not y.stop_gradient:
            y.register_hook(lambda gradient: gradient * backward)
        return y if forward == 1 else y * forward

    setattr(owner, name, functools.wraps(real)(lambda *args, **keywords: scaled(real(*args, **keywords))))
"""
# By what Paddle gets wrong in its known results: an API, and what is planted in it.
FAULTS = {
    "a wrong complex gradient": ("linalg.slogdet", "backward=1000"),
    "a missing output": ("linalg.lstsq", "forward=3"),
    "lost digits": ("erfinv", "forward=0"),
    "a gradient that cancels": ("expm1", "backward=0"),
    "NaN that is lost": ("nn.functional.softshrink", "forward=3"),
    "a wrong shape": ("inner", "forward=3"),
}


def plant_all(workspace):
    changes = [(f"paddle.{api}".rpartition("."), how) for api, how in FAULTS.values()]
    workspace.plant(SCALED + "\n".join(f"change({owner}, {name!r}, {how})" for (owner, _, name), how in changes))


@pytest.fixture(scope="module")
def before_and_after(shared_workspace):
    words = [*(f"--api=paddle.{api}" for api, _ in FAULTS.values()), "--mode=dygraph"]
    before = shared_workspace.run(*words)
    plant_all(shared_workspace)
    return before.results, {result["id"]: result for result in shared_workspace.run(*words).results}


@pytest.mark.parametrize("fault", FAULTS)
def test_no_known_result_that_a_fault_changes_stays_known(before_and_after, fault):
    before, after = before_and_after
    api = f"paddle.{FAULTS[fault][0]}"
    known = [r for r in before if r["api"] == api and r["outcome"] == "known" and r["mode"] and not r.get("unstable")]
    changed = [after[r["id"]] for r in known if after[r["id"]].get("findings") != r["findings"]]
    assert {result["outcome"] for result in changed} == {"failed"}


def test_a_loss_of_precision_excuses_no_gross_error_in_a_recorded_call(workspace):
    calls = [
        f'paddle.{name}(Tensor([50],"{dtype}"))' for name in ("erfinv", "expm1") for dtype in ("float32", "float64")
    ]
    workspace.write("calls.txt", "\n".join(calls))
    assert workspace.run("calls.txt").status == 0
    plant_all(workspace)
    assert [result["outcome"] for result in workspace.run("calls.txt", "--mode=dygraph").results] == ["failed"] * 4


def test_a_fault_that_comes_now_and_then_excuses_no_other_crash(workspace):
    workspace.plant("import os\npaddle.nn.RNN.forward = lambda *args, **keywords: os.abort()")
    ran = workspace.run("--api=paddle.nn.RNN", "--mode=static", "--dtype=float64")
    assert {result["outcome"] for result in ran.results if result["oracle"] == "reference"} == {"crashed"}


def test_a_users_own_case_is_not_failed_for_the_known_faults_of_its_derived_inputs(workspace):
    case = "api: paddle.{}\ncases:\n  mine: {{derive: true, args: {{x: {{shape: [2, 5]}}{}}}}}\n"
    workspace.write("relu.yaml", case.format("nn.functional.relu", ""))
    workspace.write("clip.yaml", case.format("clip", ", min: 0"))
    ran = workspace.run(".")
    assert (ran.status, set(ran.outcomes.values())) == (0, {"passed", "known"}), ran.text
