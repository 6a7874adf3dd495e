from collections import Counter

import pytest

DEADLY_CLIP = """
import ctypes, os, signal
real = paddle.clip
def clip(x, min=None, max=None):
    if min == 1 and paddle.in_dynamic_mode():
        {
            2: lambda: ctypes.string_at(0),
            3: os.abort,
            4: lambda: os._exit(0),
            5: lambda: os.kill(os.getpid(), signal.SIGKILL),
            6: lambda: ctypes.PyDLL(None).sleep(1000),
        }[max]()
    return real(x, min, max)
paddle.clip = clip
"""


def case_file(bounds):
    line = "  case{}: {{verbatim: true, dtypes: [float32], args: {{x: {{shape: [3]}}, min: {}, max: {}}}}}\n"
    return "api: paddle.clip\ncases:\n" + "".join(line.format(i, *pair) for i, pair in enumerate(bounds))


@pytest.mark.parametrize(
    ("build", "count", "workers"), [("workspace", 100, 1), ("workspace", 100, 2), ("gpu_build", 4, 2)]
)
def test_each_crash_costs_one_result(request, build, count, workers):
    workspace = request.getfixturevalue(build)
    workspace.plant(DEADLY_CLIP)
    workspace.write("c.yaml", case_file([pair for i in range(count) for pair in ((1, 2 + i % 4), (0, 1))]))
    ran = workspace.run("c.yaml", "-n", workers)
    assert ran.status == 1 and ran.run["finished"]
    assert len(ran.outcomes) == len(ran.results) == 4 * count
    assert Counter(ran.outcomes.values()) == {"crashed": count, "passed": 3 * count}
    message = {result["id"]: result["message"] for result in ran.results}
    assert "SIGSEGV" in message["c.yaml::case0[float32,dygraph,cpu]"]
    assert "planted.py" in message["c.yaml::case0[float32,dygraph,cpu]"]
    assert "SIGABRT" in message["c.yaml::case2[float32,dygraph,cpu]"]
    assert "exited with status 0" in message["c.yaml::case4[float32,dygraph,cpu]"]
    assert "SIGKILL" in message["c.yaml::case6[float32,dygraph,cpu]"]


def test_a_hang_in_c_costs_one_result(any_workers):
    workspace = any_workers
    workspace.plant(DEADLY_CLIP)
    workspace.write("c.yaml", case_file([(1, 6), (0, 1)]))
    ran = workspace.run("c.yaml", "--timeout", "3")
    assert [result["outcome"] for result in ran.results] == ["timeout", "passed", "passed", "passed"]
    assert "planted.py" in ran.results[0]["message"]


def test_python_tests_that_die_cost_one_result_each(any_workers):
    workspace = any_workers
    workspace.plant(DEADLY_CLIP)
    tests = """
    import os, numpy as np, paddle
    from paddle_conform import APIBase
    def test_before(): pass
    def test_exits(): os._exit(0)
    def test_call(): APIBase(paddle.clip, types=["int32"]).run(x=np.ones(2), min=1, max=2)
    def test_after(): pass
    """
    workspace.write("test_a.py", tests)
    workspace.write("test_b.py", "import os; os.abort()")
    workspace.write("test_c.py", "import no_such_module")
    assert workspace.run(".").outcomes == {
        "test_a.py::test_before": "passed",
        "test_a.py::test_exits": "crashed",
        "test_a.py::test_call[1,int32,dygraph,cpu]": "crashed",
        "test_a.py::test_call[1,int32,static,cpu]": "passed",
        "test_a.py::test_after": "passed",
        "test_b.py": "crashed",
        "test_c.py": "error",
    }


def test_listed_crashes_and_hangs_pass_the_gate_without_the_wait(any_workers):
    workspace = any_workers
    workspace.plant(DEADLY_CLIP)
    workspace.write("c.yaml", case_file([(1, 2), (1, 6)]))
    known = """
    segfault: {severity: crash, reason: planted, check: crash, match: SIGSEGV,
               where: [{api: paddle.clip, case: case0, mode: dygraph}]}
    hang: {severity: crash, reason: planted, check: timeout, where: [{api: paddle.clip, case: case1, mode: dygraph}]}
    """
    workspace.write("known.yaml", known)
    ran = workspace.run("c.yaml", "--timeout", "500")
    assert ran.status == 0
    assert Counter(ran.outcomes.values()) == {"known": 2, "passed": 2}
    assert "no answer in 1 s" in ran.results[2]["message"]
    workspace.write("c.yaml", case_file([(1, 3)]))
    assert workspace.run("c.yaml").results[0]["outcome"] == "crashed"


def test_a_worker_is_replaced_after_a_cuda_error(any_workers):
    workspace = any_workers
    sticky = """
    real, poisoned = paddle.clip, []
    def clip(x, min, max):
        if poisoned or min == 1:
            poisoned.append(True)
            raise OSError("(External) CUDA error(700), an illegal memory access was encountered.")
        return real(x, min, max)
    paddle.clip = clip
    """
    workspace.plant(sticky)
    workspace.write("c.yaml", case_file([(1, 2), (0, 1)]))
    assert list(workspace.run("c.yaml").outcomes.values()) == ["failed", "failed", "passed", "passed"]
