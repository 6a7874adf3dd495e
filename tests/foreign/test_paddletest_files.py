import pytest

from paddle_conform.load import paddletest

THEIR_HARNESS = "class APIBase:\n    raise RuntimeError('their harness was imported')\n"
HEAD = """
import os, sys
import numpy as np, paddle, pytest
from apibase import APIBase, TestWithoutPIR, compare, compare_grad, randtool, sigmoid

class TestAny(APIBase):
    def hook(self):
        self.types = [np.float32, np.float64]

obj = TestAny(paddle.tanh)
x = np.linspace(-1, 1, 300)
"""
TESTS = """
sys.path.append("../../utils")
from shared import NAME

@pytest.mark.api_nn_tanh_vartype
def test_base():
    obj.base(res=np.tanh(x), x=x)

def test_own_delta():
    loose = TestAny(paddle.tanh)
    loose.delta = 1e-2
    loose.run(res=np.tanh(x) + 1e-3, x=x)

def test_wrong_res():
    obj.run(res=np.tanh(x) + 1e-3, x=x)

def test_empty_res():
    obj.run(res=[], x=x)

def test_zero_gradient():
    TestAny(lambda x: paddle.tanh(x.detach()) + 0 * x).run(res=np.tanh(x), x=x)

def test_layer():
    TestAny(paddle.nn.Sigmoid).run(res=sigmoid(x), data=x)

def test_arrays_are_cast():
    whole = TestAny(paddle.abs)
    whole.types = [np.int32]
    whole.run(res=np.array([1, 2]), x=np.array([-1.5, 2.5]))

def test_pasted_random_result():
    paddle.disable_static()
    paddle.seed(100)
    pasted = paddle.rand([3]).numpy()
    rand = TestAny(paddle.rand)
    rand.seed = 100
    rand.run(res=pasted, shape=[3])

def test_without_static_mode():
    eager = TestAny(lambda x: paddle.to_tensor(x.numpy()))
    eager.enable_backward = False
    with TestWithoutPIR(eager):
        eager.run(res=x, x=x)

def test_exception():
    TestAny(paddle.add).exception("InvalidArgumentError", x=np.ones(2), y=np.ones(3))

def test_nothing_raised():
    obj.exception("", x=x)

class OwnException(TestAny):
    def exception(self, kind, **kwargs):
        with pytest.raises(kind):
            self.run(np.zeros(1), **kwargs)

def test_own_exception():
    OwnException(paddle.add).exception(ValueError, x=np.ones(2), y=np.ones(3))

def test_wrong_compare_grad():
    compare_grad({"x": x}, {"x": x + 0.1})
"""
SEQUENCE = """
expected = np.random.RandomState(33).random(3)

def test_first():
    compare(randtool("float", 0, 1, [1]), expected[:1])
    paddle.set_default_dtype("float64")
    obj.run(res=np.tanh(x), x=x)

def test_crash():
    os.abort()

def test_next():
    compare(randtool("float", 0, 1, [2]), expected[1:])
    assert paddle.get_default_dtype() == "float64" and not paddle.in_dynamic_mode()
"""
NEIGHBOUR = """
import paddle
from runner import FOLDER

def test_fresh_in_{0}():
    assert FOLDER == "{0}" and paddle.get_default_dtype() == "float32" and paddle.in_dynamic_mode()
"""


@pytest.fixture(scope="module")
def ran(shared_workspace):
    write = shared_workspace.write
    write("framework/utils/shared.py", "NAME = 1")
    write("framework/api/nn/apibase.py", THEIR_HARNESS)
    write("framework/api/nn/test_all.py", HEAD + TESTS)
    write("framework/api/nn/test_sequence.py", HEAD + SEQUENCE)
    for folder in ("nn", "optimizer"):
        write(f"framework/api/{folder}/runner.py", f"FOLDER = '{folder}'")
        write(f"framework/api/{folder}/test_twin.py", NEIGHBOUR.format(folder))
    return shared_workspace.run("framework/api")


def test_just_the_wrong_tests_fail_and_for_the_right_reasons(ran, by_test):
    checks = {
        name: {finding["check"] for result in results for finding in result.get("findings", ())}
        for name, results in by_test(ran).items()
        if any(result["outcome"] != "passed" for result in results)
    }
    assert checks == {
        "test_wrong_res": {"values"},
        "test_empty_res": {"shape"},
        "test_zero_gradient": {"gradient"},
        "test_nothing_raised": {"not-raised"},
        "test_wrong_compare_grad": {"assertion"},
        "test_crash": {"crash"},
    }
    assert len(by_test(ran)) == (TESTS + SEQUENCE + 2 * NEIGHBOUR).count("def test_")
    assert ran.status == 1


def test_base_tries_every_dtype_in_both_modes(ran, by_test):
    tried = {(result["api"], result["dtype"], result["mode"]) for result in by_test(ran)["test_base"]}
    assert tried == {("paddle.tanh", t, mode) for t in ("float32", "float64") for mode in ("dygraph", "static")}


def test_a_test_run_alone_gets_the_inputs_that_it_had_in_its_file(ran, shared_workspace):
    name = "framework/api/nn/test_sequence.py::test_next"
    assert shared_workspace.run(name).outcomes == {name: "passed"}


def test_which_files_are_paddletests(workspace):
    workspace.write("api/nn/apibase.py", THEIR_HARNESS)
    files = {
        "api/nn/test_plain.py": ("import paddle", True),
        "api/optimizer/test_plain.py": ("import paddle", True),
        "api/nn/test_moved_over.py": ("from paddle_conform import APIBase", False),
        "elsewhere/test_copied_out.py": ("from apibase import APIBase", True),
        "elsewhere/test_plain.py": ("import paddle", False),
    }
    for name, (text, theirs) in files.items():
        assert paddletest.is_python_file(workspace.write(name, text)) == theirs, name
