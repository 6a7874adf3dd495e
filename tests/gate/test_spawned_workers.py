"""On a build that starts a device at import, nothing forks, and a worker serves for as long as it is sound."""

import pytest

WATCH = """
import os
with open("imports", "a") as log:
    log.write("x")
os.register_at_fork(before=lambda: open("forked", "w").close())
"""
CASE = "api: paddle.{}\ncases:\n  one: {{dtypes: [float32], args: {{x: {{shape: [3]}}}}}}\n"
SEES_NOTHING = """
import os, numpy as np, paddle, helper
def test_sees_nothing():
    assert paddle.in_dynamic_mode() and paddle.get_default_dtype() == "float32"
    assert paddle.to_tensor(-1.0).abs().item() == paddle.abs(paddle.to_tensor(-1.0)).item() == np.abs(-1)
    assert "LEFT" not in os.environ and os.path.exists("imports")
    assert (helper.NAME, helper.calls) == ("b", [])
"""


def test_one_worker_serves_many_apis_and_files_and_nothing_forks(gpu_build):
    gpu_build.plant(WATCH)
    for name in ("abs", "exp", "tanh"):
        gpu_build.write(f"{name}.yaml", CASE.format(name))
        gpu_build.write(f"test_{name}.py", "import paddle\ndef test_it(): paddle.enable_static()")
    ran = gpu_build.run(".")
    assert ran.status == 0 and len({result["test"] for result in ran.results}) == 6
    assert (gpu_build.path / "imports").read_text() == "xx"
    assert not (gpu_build.path / "forked").exists()


@pytest.mark.parametrize(
    "leak",
    [
        "paddle.enable_static(); paddle.set_default_dtype('float64'); helper.calls.append(1)",
        "paddle.abs = paddle.neg = paddle.exp",
        "paddle.Tensor.abs = paddle.Tensor.exp",
        "os.environ['LEFT'] = '1'; os.chdir('a')",
    ],
)
def test_a_python_file_leaves_nothing_to_the_next(gpu_build, leak):
    gpu_build.plant(WATCH)
    for folder in "ab":
        gpu_build.write(f"{folder}/helper.py", f"NAME, calls = {folder!r}, []")
    gpu_build.write("a/test_same.py", f"import os, paddle, helper\n{leak}\ndef test_leaks(): pass")
    gpu_build.write("b/test_same.py", SEES_NOTHING)
    ran = gpu_build.run("a", "b")
    assert [result["outcome"] for result in ran.results] == ["passed", "passed"], ran.text


def test_a_worker_that_cannot_start_fails_its_job(gpu_build):
    gpu_build.plant(WATCH + "if len(open('imports').read()) > 1: os.abort()")
    gpu_build.write("abs.yaml", CASE.format("abs"))
    ran = gpu_build.run("abs.yaml")
    assert (ran.status, list(ran.outcomes.values())) == (1, ["crashed"])


def test_the_authors_tools_spawn_too(gpu_build):
    gpu_build.plant(WATCH)
    for words in (["check", "paddle.clip"], ["explore", "paddle.tanh", "--seconds", "1"]):
        done = gpu_build.python("-c", f"import planted, paddle_conform.cli as c; exit(c.main({words}))")
        assert done.status == 0, done.text
    assert not (gpu_build.path / "forked").exists()
