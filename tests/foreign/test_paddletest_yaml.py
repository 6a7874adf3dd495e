import json

import numpy as np
import pytest

from paddle_conform.load import paddletest
from paddle_conform.load.paddletest_yaml import read_cases
from paddle_conform.model.errors import UsageError

CASES = """
clip_0:
  desc: "裁剪"
  enable_backward: false
  paddle:
    api_name: "paddle.clip"
    inputs:
      x: {random: false, type: "Tensor", dtype: "float32", value: [nan, inf, 0.1]}
    params: {min: 0}
    max: 1
  pytorch: {api_name: "torch.clamp"}
Conv1D_0:
  paddle:
    api_name: "paddle.nn.Conv1D"
    inputs:
      data0: {random: true, type: "Tensor", dtype: "float32", shape: [2, 3, 5], range: [1, -3]}
    params: {in_channels: 3, out_channels: 2, kernel_size: !!python/tuple [2]}
concat_0:
  paddle:
    api_name: "paddle.concat"
    inputs:
      x:
        - {random: true, dtype: "int", shape: [2]}
        - {random: true, dtype: "int", shape: [3]}
__rsub___0:
  paddle:
    api_name: "__rsub__"
    inputs: {x: 1.0, y: {random: true, dtype: "float32", shape: [2]}}
searchsorted_0:
  paddle:
    api_name: "paddle.searchsorted"
    inputs:
      sorted_sequence: {random: true, dtype: "float32", shape: [20], range: [-5, 5]}
      values: {random: true, dtype: "float32", shape: [20], range: [-5, 5]}
Normal_0:
  paddle:
    api_name: "paddle.distribution.Normal"
    params: {loc: 0, scale: 1}
    method: {sample: {shape: [2]}}
"""


@pytest.fixture
def cases(workspace):
    return {case.name: case for case in read_cases(workspace.write("theirs.yml", CASES))}


def test_a_function_takes_inputs_params_and_stray_arguments(cases):
    args = cases["clip_0"].call.args
    np.testing.assert_array_equal(args.pop("x").value, np.array([np.nan, np.inf, 0.1], "float32"))
    assert args == {"min": 0, "max": 1}
    assert not cases["clip_0"].gradients


def test_a_class_is_built_from_params_and_called_with_inputs(cases):
    call = cases["Conv1D_0"].call
    assert call.init == {"in_channels": 3, "out_channels": 2, "kernel_size": (2,)}
    assert (call.args[0].shape, call.args[0].range) == ((2, 3, 5), (-3, 1))


def test_a_list_of_tensors_with_the_default_range(cases):
    assert [(tensor.dtype, tensor.range) for tensor in cases["concat_0"].call.args["x"]] == [("int64", (-1, 1))] * 2


def test_a_reflected_operator_gets_its_tensor_first(cases):
    call = cases["__rsub___0"].call
    assert (call.api, call.args[0].shape, call.args[1]) == ("paddle.Tensor.__rsub__", (2,), 1.0)


def test_every_mistake_is_reported_with_its_line(workspace):
    text = """\
    a: {paddle: {api_name: paddle.os.system}}
    b: {desc: no call}
    c: {paddle: {api_name: paddle.abs, inputs: {x: {random: true, dtype: float33, shape: [1]}}}}
    d: {paddle: {api_name: paddle.abs, inputs: {x: {random: true, dtype: float32}}}}
    """
    with pytest.raises(UsageError, match=r"(?s):1: .*public.*:2: .*api_name.*:3: .*float33.*:4: .*shape"):
        read_cases(workspace.write("theirs.yml", text))


def test_our_own_files_are_not_taken_for_theirs(workspace):
    assert paddletest.is_yaml_file(workspace.write("theirs.yml", CASES))
    assert not paddletest.is_yaml_file(workspace.write("ours.yml", "api: paddle.abs\ncases: {}\n# api_name: x"))


def test_an_input_that_a_composite_reference_lacks_leaves_it_to_the_modes(workspace):
    shapes = [[1, 2, 4], [1, 2, 4], [1, 2, 2, 2], [1, 2, 2, 2], [2, 2]]
    inputs = {f"data{number}": {"random": True, "shape": shape} for number, shape in enumerate(shapes)}
    params = {"d_model": 4, "nhead": 2, "dim_feedforward": 4, "dropout": 0}
    keys = {"api_name": "paddle.nn.TransformerDecoderLayer", "inputs": inputs, "params": params}
    workspace.write("theirs.yml", json.dumps({"cached": {"paddle": keys}}))
    assert {result["oracle"] for result in workspace.run("theirs.yml").results} == {"consistency"}


def test_a_comment_in_pythons_style_is_named(workspace):
    with pytest.raises(UsageError, match="Python's style"):
        read_cases(workspace.write("theirs.yml", f'{CASES}\n"""\nto do\n"""\n'))


def test_every_case_gets_a_result(workspace, by_test):
    workspace.write("theirs.yml", CASES.replace("nan, ", ""))
    ran = workspace.run("theirs.yml")
    seen = {name: {(r["outcome"], r["oracle"]) for r in results} for name, results in by_test(ran).items()}
    assert seen.pop("Normal_0") == {("skipped", None)}
    assert list(seen.values()) == [{("passed", "reference")}] * 5
    assert ran.status == 0
