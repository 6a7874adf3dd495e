"""`run` and plain pytest, on a user's own files."""

import shlex
import xml.etree.ElementTree as ElementTree

import pytest

CASES = """
api: paddle.clip
cases:
  both-bounds:
    args:
      x: {shape: [3, 4], range: [-10, 10]}
      min: -5
      max: 5
  literal:
    dtypes: [float64]
    args: {x: {value: [0, 1]}, max: 0.5}
    expect: [0, 0.5]
  min-above-max:
    args: {x: {shape: [3]}, min: 2, max: 1}
    raises: {type: ValueError, match: greater than or equal}
"""

WRONG = """
api: paddle.clip
cases:
  wrong <expectation> & more:
    dtypes: [float64]
    verbatim: true
    args: {x: {value: [0, 1]}, max: 0.5}
    expect: [0, 0.25]
  nothing-raised:
    verbatim: true
    args: {x: {shape: [3]}, min: 1, max: 2}
    raises: {type: ValueError}
  wrong-type:
    verbatim: true
    args: {x: {shape: [3]}, min: 2, max: 1}
    raises: {type: KeyError}
  wrong-text:
    verbatim: true
    args: {x: {shape: [3]}, min: 2, max: 1}
    raises: {type: ValueError, match: something else}
"""

LEAKS = """
import numpy as np
import paddle
from paddle_conform import APIBase, randtool

def test_leaks_everything():
    paddle.enable_static()
    paddle.set_default_dtype("float64")
    paddle.set_flags({"FLAGS_check_nan_inf": True})

def test_sees_none_of_it():
    assert paddle.in_dynamic_mode()
    assert paddle.get_default_dtype() == "float32"
    assert paddle.get_flags("FLAGS_check_nan_inf") == {"FLAGS_check_nan_inf": False}

def test_draws_the_same_every_time():
    APIBase(paddle.exp, types=["float32"]).run(x=randtool("float", -1, 1, [50]))
    APIBase(paddle.clip, types=["float32"]).run(x=randtool("float", -1, 1, [50]), max=0.5)

def test_structure_is_kept():
    def spy(pairs):
        assert type(pairs) is list and [type(pair) for pair in pairs] == [tuple, tuple]
        return pairs[1][0] * 2
    APIBase(spy, types=["float64"]).run(res=np.full(2, 6.0), pairs=[(np.ones(2), None), (np.full(2, 3.0), None)])
"""


def test_results_follow_the_contract(workspace):
    workspace.write("clip.yaml", CASES)
    ran = workspace.run("clip.yaml")
    assert ran.status == 0, ran.text
    assert len(ran.outcomes) == len(ran.results)
    given = [r for r in ran.results if (r["api"], r["case"], r["input"]) == ("paddle.clip", "both-bounds", "given")]
    dtypes = ("float32", "float64", "int32", "int64")
    assert {(r["dtype"], r["mode"]) for r in given} == {(d, m) for d in dtypes for m in ("dygraph", "static")}
    assert {(r["test"], r["device"], r["oracle"]) for r in given} == {("clip.yaml::both-bounds", "cpu", "reference")}
    assert ran.run["finished"] and ran.run["format"] == 1
    suite = ElementTree.parse(ran.folder / "junit.xml").getroot()[0]
    assert (len(suite), suite.get("failures")) == (len(ran.results), "0")


def test_a_failure_says_what_and_how_to_rerun_it(workspace):
    workspace.write("sub/wrong.yaml", WRONG)
    ran = workspace.run("sub")
    assert ran.status == 1
    assert set(ran.outcomes.values()) == {"failed"} and len(ran.results) == 8
    assert "paddle.clip  wrong <expectation> & more  float64  dygraph  cpu" in ran.stdout
    assert "values: output at [1]: got 0.5, wanted 0.25; error 0.25, limit" in ran.stdout
    assert ElementTree.parse(ran.folder / "junit.xml").getroot()[0].get("failures") == "8"
    command = next(line for line in ran.stdout.splitlines() if "rerun:" in line)
    again = workspace.run(*shlex.split(command)[3:])
    assert again.results == ran.results[:1]


def test_results_do_not_depend_on_workers_order_or_company(any_workers):
    workspace = any_workers
    workspace.write("a.yaml", CASES)
    workspace.write("test_leaks.py", LEAKS)
    one = workspace.run("a.yaml", "test_leaks.py")
    assert one.status == 0, one.text
    by_id = {result["id"]: result for result in one.results}
    assert {result["id"]: result for result in workspace.run("test_leaks.py", "a.yaml", "-n", "3").results} == by_id
    alone = workspace.run("test_leaks.py::test_draws_the_same_every_time").results
    assert any(result.get("ratio") for result in alone)
    assert all(result == by_id[result["id"]] for result in alone)


def test_plain_pytest(any_workers):
    workspace = any_workers
    workspace.write("good.yaml", CASES)
    workspace.write("dist/wrong.yaml", WRONG)
    workspace.write("test_leaks.py", LEAKS)
    workspace.write("settings.yaml", "api: of some other program\n")
    everything = workspace.pytest("-n", "2")
    assert "4 failed, 7 passed" in everything.stdout
    assert "paddle-conform: " in everything.stdout
    chosen = workspace.pytest("good.yaml", "-k", "literal or above")
    assert chosen.status == 0 and "2 passed, 1 deselected" in chosen.stdout


def test_a_swallowed_failure_still_fails_the_gate(workspace):
    test = """
    import numpy as np, paddle
    from paddle_conform import APIBase
    def test_hides():
        try:
            APIBase(paddle.clip).exception("InvalidArgument", x=np.ones(2), min=0)
        except AssertionError:
            pass
    """
    workspace.write("test_hides.py", test)
    assert workspace.run("test_hides.py").status == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--api", "paddle.clipp"], "did you mean paddle.clip?"),
        (["--api", "paddle.clip", "--api", "paddle.clipp", "--dtype", "int32"], "paddle.clipp"),
        (["clip.yaml", "--device", "gpu:0"], "device gpu:0 is absent"),
        (["clip.yaml", "--dtype", "complex64"], "nothing was selected"),
        (["clip.yaml", "--dtype", "flaot32"], "did you mean float32?"),
        (["clip.yaml::no-such-case"], "nothing was selected"),
        (["clip.yaml::literal", "clip.yaml::no-such-case"], "nothing was selected for clip.yaml::no-such-case"),
        (["empty"], "nothing was selected"),
        (["absent.yaml"], "no such file"),
        (["clip.yaml.bak"], "clip.yaml.bak is no case file"),
        (["clip.yaml", "bad.yaml", "-n", "2"], "bad.yaml:3: unknown key arg; did you mean args?"),
    ],
)
def test_a_wrong_call_exits_2_with_its_cause(workspace, words, cause):
    workspace.write("clip.yaml", CASES)
    workspace.write("clip.yaml.bak", CASES)
    workspace.write("bad.yaml", "api: paddle.clip\ncases:\n  one: {arg: {}}\n")
    (workspace.path / "empty").mkdir()
    ran = workspace.run(*words)
    assert ran.status == 2
    assert cause in ran.stderr and "Traceback" not in ran.text


def test_a_suffix_may_be_in_capitals(workspace):
    workspace.write("own/ABS.YAML", "api: paddle.abs\ncases:\n  one: {args: {x: {shape: [2]}}, verbatim: true}\n")
    workspace.write("CALLS.TXT", 'paddle.tanh(Tensor([2],"float32"))')
    ran = workspace.run("own", "CALLS.TXT")
    assert (ran.status, {result["api"] for result in ran.results}) == (0, {"paddle.abs", "paddle.tanh"})


def test_no_folder_is_passed_over_or_refused_for_its_name(workspace):
    names = ["a[1]/c.yaml", "a[1]/dist/c.yaml", "a[1]/build/test_b.py", "a[1]/venv/c.yaml"]
    for name in [*names, "a[1]/.hidden/c.yaml", "a[1]/env/c.yaml", "a[2]/c.yaml"]:
        workspace.write(name, "def test_b(): pass" if name.endswith(".py") else CASES)
    workspace.write("a[1]/env/pyvenv.cfg", "")
    ran = workspace.run("a[1]", "--dtype", "float64")
    assert (ran.status, {result["test"].partition("::")[0] for result in ran.results}) == (0, set(names))
    assert list(workspace.run(ran.results[0]["id"]).outcomes) == [ran.results[0]["id"]]


def test_a_named_python_file_runs_once_whatever_its_name(workspace):
    files = [workspace.write(name, "def test_it(): pass") for name in ("checks.py", "test_a.py", "sub/more.py")]
    workspace.write("test_unnamed.py", "def test_it(): pass")
    assert sorted(result["id"] for result in workspace.run(*files).results) == [
        f"{name}::test_it" for name in ("checks.py", "sub/more.py", "test_a.py")
    ]
