"""The proof that the gate can fail: faults planted in Paddle itself, through the bundled cases."""

import pytest

WRAP_CLIP = """
real = paddle.clip
def clip(*args, **keywords):
    x = args[0] if args else keywords.get("x", keywords.get("input"))
{}
paddle.clip = clip
"""

CLIP_FAULTS = {
    "values": ("values", "return real(*args, **keywords) * 1.000001"),
    "precision": ("values", "return real(*args, **keywords).astype('float32').astype(x.dtype)"),
    "dtype": ("dtype", "return real(*args, **keywords).astype('float32')"),
    "gradient": ("gradient", "return real(*args, **keywords).detach() + (x - x.detach()) * 0.5"),
    "ignored option": ("values", "keywords.pop('max', None); return real(*args, **keywords)"),
    "mutation": ("mutation", "out = real(*args, **keywords); paddle.assign(out, x.detach()); return out"),
    "swallowed error": (
        "not-raised",
        "try: return real(*args, **keywords)\n    except ValueError: return x.clone()",
    ),
}

TRAINING_FAULTS = {
    "paddle.optimizer.AdamW": (
        "apply_gradients",
        """
        real = paddle.optimizer.AdamW.apply_gradients
        def without_decay(self, pairs):
            self._weight_decay = 0.0
            return real(self, pairs)
        paddle.optimizer.AdamW.apply_gradients = without_decay
        """,
    ),
    "paddle.optimizer.SGD": (
        "own-learning-rate",
        "paddle.optimizer.SGD._create_param_lr = lambda self, pair: self._global_learning_rate()",
    ),
    "paddle.nn.ClipGradByGlobalNorm": (
        "each-below-and-together-above",
        """
        real = paddle.nn.ClipGradByGlobalNorm._dygraph_clip
        one_by_one = lambda self, pairs: [clipped for pair in pairs for clipped in real(self, [pair])]
        paddle.nn.ClipGradByGlobalNorm._dygraph_clip = one_by_one
        """,
    ),
}


# The API, the check and the input that must show it, and the fault.
QUIET_FAULTS = [
    ("clone", "aliasing", "given", "paddle.clone = lambda x, name=None: x"),
    ("Tensor.exp_", "aliasing", "given", "paddle.Tensor.exp_ = after(paddle.Tensor.exp_, lambda y, x: y.clone())"),
    ("floor", "attachment", "given", "paddle.floor = after(paddle.floor, lambda y, x: y.detach())"),
    (
        "zeros_like",
        "attachment",
        "model-wants-grad",
        "paddle.zeros_like = after(paddle.zeros_like, lambda y, x: y + 0 * x if y.dtype == x.dtype else y)",
    ),
    ("linalg.eig", "values", "given", "paddle.linalg.eig = after(paddle.linalg.eig, lambda y, x: (y[0], 2 * y[1]))"),
    ("sin", "special", "kinks", "paddle.sin = after(paddle.sin, lambda y, x: y + 0.0)"),
    (
        "trace",
        "special",
        "all-nan",
        "paddle.trace = after(paddle.trace, lambda y, x: paddle.where(y.isnan(), paddle.ones_like(y), y))",
    ),
    (
        "flip",
        "not-raised",
        "unknown-keyword",
        "paddle.flip = lambda x, axis, real=paddle.flip, **_: real(x, axis)",
    ),
    (
        "nn.Conv1D",
        "structure",
        "given",
        "paddle.nn.Conv1D.__init__ = lambda *a, bias_attr=None, real=paddle.nn.Conv1D.__init__, **k: real(*a, **k)",
    ),
]
AFTER = """
def after(real, change):
    return lambda *args, **keywords: change(real(*args, **keywords), [*args, *keywords.values()][0])
"""


def failures(ran):
    return [result for result in ran.results if result["outcome"] == "failed"]


def test_the_founding_apis_pass_and_show_their_known_faults(workspace):
    apis = ["clip", "optimizer.AdamW", "nn.ClipGradByValue", "nn.utils.clip_grad_norm_"]
    ran = workspace.run(*(f"--api=paddle.{api}" for api in apis))
    assert ran.status == 0, ran.text
    known = {(r["api"], r["dtype"], r["mode"]) for r in ran.results if r["outcome"] == "known"}
    assert known >= {
        ("paddle.clip", "float32", "dygraph"),
        ("paddle.clip", "int32", "dygraph"),
        ("paddle.clip", "int64", "static"),
        ("paddle.clip", "float64", "static"),
        ("paddle.nn.utils.clip_grad_norm_", "float32", "dygraph"),
        ("paddle.nn.ClipGradByValue", "float32", "static"),
        ("paddle.optimizer.AdamW", "float64", "static"),
    }
    assert "known deviations seen" in ran.stdout
    assert all(line.endswith(" cases") or line.startswith("No Paddle") for line in ran.stderr.splitlines())


@pytest.mark.parametrize("fault", CLIP_FAULTS)
def test_a_fault_in_clip_fails_its_own_check(workspace, fault):
    check, body = CLIP_FAULTS[fault]
    workspace.plant(WRAP_CLIP.format(f"    {body}"))
    ran = workspace.run("--api=paddle.clip", "--mode=dygraph", "--dtype=float64")
    assert ran.status == 1
    assert any(result["message"].startswith(f"{check}:") for result in failures(ran))


def test_faults_that_leave_ordinary_values_right_are_found(workspace):
    workspace.plant(AFTER + "\n".join(code for *_, code in QUIET_FAULTS))
    ran = workspace.run(*(f"--api=paddle.{api}" for api, *_ in QUIET_FAULTS), "--mode=dygraph")
    found = {(r["api"], f["check"], r.get("input")) for r in failures(ran) for f in r["findings"]}
    assert [fault for *fault, _ in QUIET_FAULTS if (f"paddle.{fault[0]}", *fault[1:]) not in found] == []


def test_a_fault_in_one_mode_fails_that_mode_alone(workspace):
    workspace.plant(
        WRAP_CLIP.format("    out = real(*args, **keywords)\n    return out if paddle.in_dynamic_mode() else -out")
    )
    ran = workspace.run("--api=paddle.clip", "--dtype=float32")
    assert ran.status == 1
    assert {result["mode"] for result in failures(ran)} == {"static"}


@pytest.mark.parametrize("api", TRAINING_FAULTS)
def test_a_fault_on_one_training_path_is_found(workspace, api):
    place, code = TRAINING_FAULTS[api]
    workspace.plant(code)
    ran = workspace.run(f"--api={api}", "--mode=dygraph", "--dtype=float64")
    assert ran.status == 1
    assert any(place in result["id"] for result in failures(ran))


def test_a_broken_api_fails_no_other(workspace):
    workspace.plant("paddle.sum = paddle.mean = paddle.multiply = paddle.add_n = None")
    ran = workspace.run("--api=paddle.optimizer.SGD", "--api=paddle.add_n", "--dtype=float32", "--mode=dygraph")
    assert {result["outcome"] for result in ran.results if result["api"] == "paddle.optimizer.SGD"} == {"passed"}
    assert {result["api"] for result in failures(ran)} == {"paddle.add_n"}


def test_an_api_that_has_gone_is_a_failure(workspace):
    workspace.plant("del paddle.clamp")
    ran = workspace.run("--api=paddle.clamp", "--dtype=int32")
    assert ran.status == 1
    judged = [result for result in ran.results if result["api"] == "paddle.clamp" and result["outcome"] != "skipped"]
    assert {(result["outcome"], result["message"].partition(":")[0]) for result in judged} == {("failed", "missing")}
