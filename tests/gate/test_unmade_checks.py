"""A check that was not made is never a pass."""

import pytest

LOSE_KERNELS = """
def gone(name):
    def refuse(*args, **keywords):
        raise RuntimeError(f"(NotFound) {TEXT.format(name)}")
    refuse.__module__ = "paddle"
    setattr(paddle, name, refuse)
gone("gather"), gone("zeros")
"""


@pytest.mark.parametrize(
    "text",
    [
        "The kernel with key (CPU, Undefined(AnyLayout), float32) of kernel `{}` is not registered.",
        "{} has no kernel for this data type",
    ],
)
def test_a_recorded_call_whose_kernel_has_gone_fails(workspace, text):
    workspace.plant(f"TEXT = {text!r}" + LOSE_KERNELS)
    gathers = [f'paddle.gather(Tensor([4, 2],"float32"), Tensor([3],"{dtype}"))' for dtype in ("int32", "int64")]
    zeros = [f'paddle.zeros({shape}, "float32")' for shape in ("list[2,3,]", 'Tensor([2],"int32")')]
    workspace.write("calls.txt", "\n".join([*gathers, *zeros, "paddle.zeros(list[2,])"]))
    assert [result["outcome"] for result in workspace.run("calls.txt", "--mode=dygraph").results] == ["failed"] * 5


def test_one_nan_in_an_output_leaves_the_gradient_checked(workspace):
    case = "{verbatim: true, args: {x: {value: [[.nan, 1, 2], [1, 2, 4]]}, axis: 1}}"
    workspace.write("c.yaml", f"api: paddle.logsumexp\ncases:\n  mine: {case}\n")
    assert set(workspace.run("c.yaml").outcomes.values()) == {"passed"}
    workspace.plant("real = paddle.logsumexp\npaddle.logsumexp = lambda x, axis: real(2 * x - x.detach(), axis)")
    assert {result["message"].partition(":")[0] for result in workspace.run("c.yaml").results} == {"gradient"}


def test_only_an_error_of_the_api_satisfies_raises(workspace):
    cases = """
    api: paddle.Tensor.clip
    cases:
      no-receiver: {args: [], raises: {}}
      receiver-is-no-tensor: {args: [3], raises: {}}
    ---
    api: paddle.optimizer.SGD
    cases:
      argument-cannot-be-built:
        init: {learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 1.0, step_size: x}}}
        args: {parameters: [{parameter: {shape: [2]}}]}
        raises: {type: TypeError}
    """
    workspace.write("c.yaml", cases)
    results = workspace.run("c.yaml", "--mode=dygraph").results
    assert [(r["outcome"], "not from the call under test" in r["message"]) for r in results] == [("failed", True)] * 3


def test_a_gradient_that_cannot_be_judged_is_counted(workspace):
    workspace.write("calls.txt", 'paddle.tanh(Tensor([1100, 1000],"float32"))')
    ran = workspace.run("calls.txt", "--mode=dygraph")
    assert "over the limit" in ran.results[0]["unchecked"][0]
    assert "a gradient check was skipped" in ran.stdout
