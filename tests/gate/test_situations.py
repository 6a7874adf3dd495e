"""Each situation catches a fault that decides by itself when to show, and that the quick run misses."""

import textwrap

import pytest

CASES = """
api: paddle.multiply
cases:
  mine: {derive: true, dtypes: [float32, float64], args: {x: {shape: [3, 4]}, y: {shape: [3, 4]}}}
---
api: paddle.roll
cases:
  mine: {derive: true, dtypes: [float64], args: {x: {shape: [3, 4]}, shifts: [1, 2], axis: [0, 1]}}
---
api: paddle.nn.functional.softmax
cases:
  mine: {dtypes: [float32], args: {x: {shape: [3, 4]}, axis: 0}}
---
api: paddle.nn.Linear
cases:
  mine: {derive: true, init: {in_features: 3, out_features: 5}, args: [{shape: [2, 3]}]}
"""
TOOLS = """
import functools
import numpy as np

def wrap(owner, name, change):
    real = getattr(owner, name)
    def faulty(*args, **keywords):
        return change(real, *args, **keywords) if paddle.in_dynamic_mode() else real(*args, **keywords)
    setattr(owner, name, functools.wraps(real)(faulty))

def operands(args, keywords):
    return [value for value in (*args, *keywords.values()) if isinstance(value, paddle.Tensor)]

def wrong_if(test, owner=paddle, name="multiply"):
    def change(real, *args, **keywords):
        out, tensors = real(*args, **keywords), operands(args, keywords)
        return out * 2 if tensors and out.size and test(*tensors) else out
    wrap(owner, name, change)

def gradient_wrong_if(test):
    def change(real, *args, **keywords):
        out, x, passes = real(*args, **keywords), operands(args, keywords)[0], []
        if not out.stop_gradient:
            had_gradient = x.is_leaf and x.grad is not None
            out.register_hook(lambda g: passes.append(g) or (g * 2 if test(had_gradient, len(passes)) else g))
        return out
    wrap(paddle, "multiply", change)
"""
# The situation or input that must fail -> the API, and the fault.
FAULTS = {
    "computed-input": ("multiply", "wrong_if(lambda x, *_: not x.is_leaf)"),
    "parameter-input": ("multiply", "wrong_if(lambda x, *_: hasattr(x, 'trainable'))"),
    "offset-view": ("multiply", "wrong_if(lambda x, *_: x.is_contiguous() and x.offset > 0)"),
    "broadcast-view": ("multiply", "wrong_if(lambda x, *_: 0 in x.strides)"),
    "same-tensor": ("multiply", "wrong_if(lambda x, y, *_: x is y)"),
    "rewritten-input": (
        "multiply",
        "wrong_if(lambda x, *_: vars(x).setdefault('sum', float(x.sum())) != float(x.sum()) == float(x.sum()))",
    ),
    "under-no-grad": ("multiply", "wrong_if(lambda *_: not paddle.is_grad_enabled())"),
    "float64-default": ("multiply", "wrong_if(lambda *_: paddle.get_default_dtype() == 'float64')"),
    "walked-twice": ("multiply", "gradient_wrong_if(lambda had_gradient, passes: passes > 1)"),
    "accumulated": ("multiply", "gradient_wrong_if(lambda had_gradient, passes: had_gradient)"),
    "rank-5": ("multiply", "wrong_if(lambda x, *_: x.ndim == 5)"),
    "width-129": ("multiply", "wrong_if(lambda x, *_: x.size == 129)"),
    "second-order": (
        "multiply",
        """
        def bent(real, *args, **keywords):
            out, x = real(*args, **keywords), operands(args, keywords)[0]
            plain = x.shape == [3, 4] and not x.stop_gradient and x.is_contiguous()
            return out + (x - x.detach()) * (x - x.detach()) if plain else out
        wrap(paddle, "multiply", bent)
        """,
    ),
    "strided": (
        "nn.functional.softmax",
        "wrong_if(lambda x: not x.is_contiguous(), paddle.nn.functional, 'softmax')",
    ),
    "short-shifts": (
        "roll",
        """
        def lenient(real, *args, **keywords):
            short = len(keywords.get("shifts", ())) == 1
            return keywords["x"] if short else real(*args, **keywords)
        wrap(paddle, "roll", lenient)
        """,
    ),
    "copied": ("nn.Linear", "paddle.nn.Linear.__deepcopy__ = lambda self, memo: self"),
    "reloaded": ("nn.Linear", "paddle.nn.Linear.set_state_dict = lambda self, state: None"),
    "recast": ("nn.Linear", "paddle.nn.Linear.to = lambda self, dtype: self"),
    "evaluated": (
        "nn.Linear",
        "wrap(paddle.nn.Linear, 'forward', lambda real, self, x: real(self, x) * (1 if self.training else 2))",
    ),
}


def run(workspace, api, *words):
    workspace.write("c.yaml", CASES)
    return workspace.run("c.yaml", "--api", f"paddle.{api}", *words)


def names(results, outcome):
    return {result.get("situation") or result["input"] for result in results if result["outcome"] == outcome}


def test_a_sound_paddle_passes_in_every_situation(workspace):
    workspace.write("c.yaml", CASES)
    ran = workspace.run("c.yaml", "--mode", "dygraph")
    assert ran.status == 0, ran.text
    assert names(ran.results, "passed") >= FAULTS.keys()


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_shows_in_its_situation_and_has_a_script(workspace, name):
    api, code = FAULTS[name]
    workspace.plant(TOOLS + textwrap.dedent(code))
    results = run(workspace, api, "--mode", "dygraph").results
    assert name in names(results, "failed")
    assert "given" not in names(results, "failed")
    script = next(r["repro"] for r in results if r["outcome"] == "failed" and names([r], "failed") == {name})
    assert workspace.python(workspace.write("faulty.py", f"import planted\n{script}")).status == 1
    assert workspace.python(workspace.write("sound.py", script)).status == 0


def test_a_parameter_that_is_not_registered_is_found(workspace):
    workspace.plant(
        TOOLS + "wrap(paddle.nn.Linear, '__init__', lambda real, self, *a, **k: real(self, *a, **k) or "
        "setattr(self, 'extra', [self.create_parameter([1])]))"
    )
    failed = [r for r in run(workspace, "nn.Linear", "--mode", "dygraph").results if r["outcome"] == "failed"]
    assert [(r["situation"], "extra.0" in r["message"]) for r in failed] == [("reloaded", True)]


def test_a_second_derivative_that_is_refused_is_a_skip_and_losing_one_a_regression(workspace):
    before = run(workspace, "multiply", "--mode", "dygraph")
    refusal = """
    def grad(real, *args, create_graph=False, **keywords):
        if create_graph:
            raise RuntimeError("The Op multiply_grad doesn't have any grad op.")
        return real(*args, **keywords)
    wrap(paddle, "grad", grad)
    """
    workspace.plant(TOOLS + textwrap.dedent(refusal))
    after = run(workspace, "multiply", "--mode", "dygraph")
    assert (after.status, names(after.results, "skipped")) == (0, {"second-order", "second-order-of-first"})
    compared = workspace.command("diff", before.folder, after.folder)
    assert (compared.status, "the second derivative is gone" in compared.stdout) == (1, True)


def test_a_dtype_that_only_the_kernel_registers_is_judged(workspace):
    workspace.write("c.yaml", "api: paddle.flip\ncases:\n  mine: {derive: true, args: {x: {shape: [3]}, axis: [0]}}\n")
    workspace.plant(TOOLS + "wrong_if(lambda x: x.dtype == paddle.complex64, paddle, 'flip')")
    results = workspace.run("c.yaml", "--mode", "dygraph", "--api", "paddle.flip").results
    assert {result["dtype"] for result in results if result["outcome"] == "failed"} == {"complex64"}
